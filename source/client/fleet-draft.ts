import {placementProblem, type Ship} from '../engine/fleet/fleet.ts';
import {parsePlacement} from '../engine/notation/placement-line.ts';
import {isRefusal, type Refusal, refuse} from '../engine/refusal.ts';
import type {Rules, ShipKind} from '../engine/rules/rules.ts';
import type {GameView} from '../protocol/games/views.ts';
import type {GameStore} from './game-store.ts';

/** A fleet that is placed a line at a time. The host hears of each ship, so that a timeout keeps them. */
export class FleetDraft {
	readonly #session: GameStore;
	readonly #game: string;
	readonly #rules: Rules;
	#ships: (Ship | null)[];

	constructor(session: GameStore, {id, rules}: GameView) {
		this.#session = session;
		this.#game = id;
		this.#rules = rules;
		this.#ships = rules.fleet.map(() => null);
	}

	get missing(): ShipKind[] {
		return this.#rules.fleet.filter((_, index) => !this.#ships[index]);
	}

	/** Places a ship, or moves the last of its name. The fleet is handed in once it is whole. */
	async place(line: string): Promise<Refusal | undefined> {
		const ship = parsePlacement(this.#rules, line);
		if (isRefusal(ship)) {
			return ship;
		}

		const namesakes = [...this.#rules.fleet.keys()].filter(
			(index) => this.#rules.fleet[index]?.name === ship.name,
		);
		const index = namesakes.find((at) => !this.#ships[at]) ?? namesakes.at(-1) ?? 0;
		const others = this.#ships.flatMap((other, at) => (other && at !== index ? other : []));
		const problem = placementProblem(this.#rules, ship, others);
		if (problem) {
			return refuse(problem);
		}

		const ships = this.#ships.with(index, ship);
		const draft = await this.#session.send({type: 'arrange', game: this.#game, ships});
		this.#ships = ships;
		// In a crowded fleet the player may see room for the rest where a random search finds none.
		if (this.missing.length > 0) {
			return undefined;
		}

		return isRefusal(draft) ? draft : this.handIn(draft);
	}

	/** Hands in the ships placed so far, with the rest at random. */
	async finish(): Promise<Refusal | undefined> {
		const draft = await this.#session.send({type: 'arrange', game: this.#game, ships: this.#ships});
		return isRefusal(draft) ? draft : this.handIn(draft);
	}

	handIn(ships: readonly Ship[]): Promise<Refusal | undefined> {
		return this.#session.send({type: 'place', game: this.#game, ships});
	}
}
