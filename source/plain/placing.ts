import {
	arrange,
	deploy,
	type Fleet,
	layoutProblem,
	type Placement,
	placementProblem,
	type Ship,
} from '../engine/fleet.ts';
import {parsePlacement} from '../engine/notation.ts';
import type {Random} from '../engine/random.ts';
import {isRefusal, type Refusal, refuse} from '../engine/refusal.ts';
import type {Rules} from '../engine/rules.ts';

/** A fleet that is being placed a line at a time. */
export class Shipyard {
	readonly #rules: Rules;
	readonly #placed = new Map<number, Ship>();

	constructor(rules: Rules) {
		this.#rules = rules;
	}

	get stillToPlace(): string {
		const missing = this.#rules.fleet.filter((_, index) => !this.#placed.has(index));
		return missing.map(({name, length}) => `${name} (${length})`).join(', ');
	}

	/** Places a ship, or moves one already placed. Gives the fleet once it is whole. */
	place(line: string): Fleet | Refusal | undefined {
		const rules = this.#rules;
		const placement = parsePlacement(rules, line);
		if (isRefusal(placement)) {
			return placement;
		}

		const {index, ship} = placement;
		const others = [...this.#placed].flatMap(([at, other]) => (at === index ? [] : other));
		const problem = placementProblem(rules, ship, others);
		if (problem) {
			return refuse(problem);
		}

		this.#placed.set(index, ship);
		return this.#placed.size === rules.fleet.length ? this.#over([]) : undefined;
	}

	/** The ships placed so far, and the rest as in `draft`, or drawn again until they fit. */
	fill(draft: Fleet, random: Random): Fleet {
		let fleet = this.#over(draft);
		while (layoutProblem(this.#rules, fleet)) {
			fleet = this.#over(deploy(this.#rules, random));
		}

		return fleet;
	}

	#over(rest: readonly Placement[]): Fleet {
		return arrange(
			this.#rules,
			this.#rules.fleet.flatMap((_, index) => this.#placed.get(index) ?? rest[index] ?? []),
		);
	}
}
