import {deploy, type Fleet, layoutProblem} from '../engine/fleet.ts';
import {
	type Contestant,
	type GameEvent,
	type GameRecord,
	type MatchTerms,
	placeEvent,
} from '../engine/record.ts';
import {type Refusal, refuse} from '../engine/refusal.ts';
import {otherSide, type Side, sides} from '../engine/rules.ts';
import {MatchClock} from './match-clock.ts';
import {Referee} from './referee.ts';
import {type RoomView, type Seat, takeSeat} from './seat.ts';
import type {World} from './services.ts';

/** Somebody in the lobby. All connections with one key share a token; each guest has their own. */
export type Visitor = {readonly token: string | symbol; readonly contestant: Contestant};

export type MatchOptions = {
	readonly visitors: readonly Visitor[];
	readonly isSaved: boolean;
	/** Starts the same players' next game. */
	startRematch(previous: Match): Match | Refusal;
	onFault(error: unknown): void;
};

/** A duel between two people: who is present, their clocks, and the offer of a rematch. */
export class Match {
	readonly referee: Referee;
	readonly visitors: readonly Visitor[];
	readonly terms: MatchTerms;
	readonly #options: MatchOptions;
	readonly #clock: MatchClock;
	readonly #drafts: Fleet[];
	/** By side: how many connections are seated. */
	readonly #present = [0, 0];
	readonly #rematchAnswers: (((answer: Seat | Refusal) => void) | undefined)[] = [undefined, undefined];

	constructor(record: GameRecord & {match: MatchTerms}, world: World, options: MatchOptions) {
		this.referee = new Referee(record, world, {isSaved: options.isSaved, isHosted: true});
		this.visitors = options.visitors;
		this.terms = record.match;
		this.#options = options;
		this.#drafts = sides.map(() => deploy(record.rules, world.random));
		this.#clock = new MatchClock(this.referee, {
			clock: world.clock,
			turnSeconds: record.match.turnSeconds,
			onFault: options.onFault,
			placeDraft: (side: Side): GameEvent => placeEvent(side, this.#drafts[side] ?? []),
		});
	}

	sideOf(visitor: Visitor): Side | undefined {
		return sides.find((side) => this.visitors[side]?.token === visitor.token);
	}

	sit(side: Side): Seat {
		this.#countPresence(side, 1);
		return takeSeat(this.referee, side, {
			view: (): RoomView => ({...this.#publicView(), draft: this.#drafts[side]}),
			arrange: (fleet: Fleet): void => {
				if (!layoutProblem(this.referee.record.rules, fleet)) {
					this.#drafts[side] = fleet;
				}
			},
			rematch: (): Promise<Seat | Refusal> => this.#askRematch(side),
			leave: (): void => this.#countPresence(side, -1),
		});
	}

	watch(): Seat {
		return takeSeat(this.referee, undefined, {view: (): RoomView => this.#publicView()});
	}

	stop(): void {
		this.#clock.stop();
	}

	#publicView(): RoomView {
		return {
			deadline: this.#clock.deadline,
			awayUntil: [...this.#clock.awayUntil],
			wantsRematch: this.#rematchAnswers.map(Boolean),
		};
	}

	#countPresence(side: Side, change: number): void {
		const present = (this.#present[side] ?? 0) + change;
		this.#present[side] = present;
		if (present > 0) {
			this.#clock.arrive(side);
		} else {
			this.#clock.depart(side);
			this.#answerRematch(() => this.#hasLeft(side));
		}

		this.referee.changes.announce();
	}

	#hasLeft(side: Side): Refusal {
		return refuse(`${this.visitors[side]?.contestant.name} has left`);
	}

	async #askRematch(side: Side): Promise<Seat | Refusal> {
		const opponent = otherSide(side);
		if (this.#present[opponent] === 0) {
			return this.#hasLeft(opponent);
		}

		if (this.#rematchAnswers[side]) {
			return refuse('You have offered a rematch already');
		}

		const answer = new Promise<Seat | Refusal>((resolve) => {
			this.#rematchAnswers[side] = resolve;
		});
		if (this.#rematchAnswers[opponent]) {
			const next = this.#options.startRematch(this);
			this.#answerRematch((asker) => (next instanceof Match ? next.sit(asker) : next));
		}

		this.referee.changes.announce();
		return answer;
	}

	#answerRematch(answerFor: (side: Side) => Seat | Refusal): void {
		for (const side of sides) {
			this.#rematchAnswers[side]?.(answerFor(side));
			this.#rematchAnswers[side] = undefined;
		}
	}
}
