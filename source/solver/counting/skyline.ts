import {type Constraints, type Solutions, spareCells} from './constraints.ts';
import {columnBits, columnMask, columnsInWord, type Move, planSweep, type SweepStep} from './sweep-plan.ts';

/** The most states at one stop. */
const widest = 1 << 15;
const slots = 2 * widest;
/** A state is the skyline's two words, the fleet word, and the cells not yet hit that are still to be laid. */
const stateWords = 4;
const noHull = -1;
/** The sweep gives up early if the stops to come, at this share of the present width, would be too many. */
const outlook = 0.5;

/**
 * Counts any constraints exactly, cell by cell. A state holds how far down each column is blocked and which
 * ships are left, and the ways to reach it. A pass backwards gives the ways to finish from each state, and
 * so each hull's tally. It holds working memory, and nothing that outlasts a count.
 */
export class Skyline {
	readonly #mostSteps: number;
	/** For each step: the state that it leaves, the one that it reaches, and the hull that it lays. */
	readonly #steps: Int32Array;
	readonly #waysIn: Float64Array;
	readonly #waysOut: Float64Array;
	/** A hash table of state numbers, where any from before the present stop count as empty. */
	readonly #table = new Int32Array(slots);
	#states = new Int32Array(stateWords * widest);
	#reached = new Int32Array(stateWords * widest);
	#stepCount = 0;
	#stateCount = 0;
	#firstReached = 0;
	#due = 0;
	#isFull = false;

	constructor(mostSteps: number) {
		this.#mostSteps = mostSteps;
		this.#steps = new Int32Array(3 * mostSteps);
		this.#waysIn = new Float64Array(mostSteps + 1);
		this.#waysOut = new Float64Array(mostSteps + 1);
	}

	/** How many steps the latest count took, whether or not it finished. */
	get stepsTaken(): number {
		return this.#stepCount;
	}

	/** Gives nothing if the count would take too many steps. */
	count(constraints: Constraints): Solutions | undefined {
		const {steps, fleet} = planSweep(constraints);
		this.#table.fill(-1);
		this.#reached.set([0, 0, fleet, spareCells(constraints)]);
		this.#waysIn[0] = 1;
		this.#stepCount = 0;
		this.#stateCount = 1;
		this.#firstReached = 0;
		this.#isFull = false;
		for (const [index, step] of steps.entries()) {
			this.#pass(step);
			const foreseen = outlook * (this.#stateCount - this.#firstReached) * (steps.length - index - 1);
			if (this.#isFull || this.#stepCount + foreseen > this.#mostSteps) {
				return undefined;
			}
		}

		return this.#tally(constraints.hulls.length);
	}

	#pass({column, isHit, moves, due}: SweepStep): void {
		const states = this.#reached;
		this.#reached = this.#states;
		this.#states = states;
		const first = this.#firstReached;
		const end = this.#stateCount;
		this.#firstReached = end;
		this.#due = due;
		const shift = columnBits * (column % columnsInWord);
		const oneLow = column < columnsInWord ? 1 << shift : 0;
		const oneHigh = column < columnsInWord ? 0 : 1 << shift;
		for (let state = first, at = 0; state < end; state++, at += stateWords) {
			const low = states[at] as number;
			const high = states[at + 1] as number;
			const fleet = states[at + 2] as number;
			const spare = states[at + 3] as number;
			if ((((oneLow === 0 ? high : low) >>> shift) & columnMask) !== 0) {
				this.#step(state, noHull, (low - oneLow) | 0, (high - oneHigh) | 0, fleet, spare);
				continue;
			}

			if (!isHit || fleet === 0) {
				this.#step(state, noHull, low, high, fleet, spare);
			}

			for (let index = 0; index < moves.length; index++) {
				const move = moves[index] as Move;
				if (
					(fleet & move.field) !== 0 &&
					((low & move.needsLow) | (high & move.needsHigh)) === 0 &&
					move.spare <= spare
				) {
					// A whole fleet within its spare cells has covered every hit, so its skyline no longer matters.
					const kept = fleet === move.unit ? 0 : -1;
					this.#step(
						state,
						move.hull,
						(low | move.addsLow) & kept,
						(high | move.addsHigh) & kept,
						fleet - move.unit,
						spare - move.spare,
					);
				}
			}
		}
	}

	#step(from: number, hull: number, low: number, high: number, fleet: number, spare: number): void {
		const first = this.#firstReached;
		if ((fleet & this.#due) !== 0) {
			return;
		}

		if (this.#stepCount === this.#mostSteps || this.#stateCount - first === widest) {
			this.#isFull = true;
			return;
		}

		const table = this.#table;
		const reached = this.#reached;
		const hash =
			Math.imul(low ^ (low >>> 15), 0x2c1b3c6d) ^ Math.imul(high ^ (high >>> 13), 0x297a2d39) ^ fleet;
		let slot = Math.imul(hash ^ (hash >>> 16), 0x45d9f3b5) >>> 16;
		let to = table[slot] as number;
		while (to >= first) {
			const at = stateWords * (to - first);
			if (reached[at] === low && reached[at + 1] === high && reached[at + 2] === fleet) {
				break;
			}

			slot = (slot + 1) & (slots - 1);
			to = table[slot] as number;
		}

		if (to < first) {
			to = this.#stateCount++;
			table[slot] = to;
			const at = stateWords * (to - first);
			reached[at] = low;
			reached[at + 1] = high;
			reached[at + 2] = fleet;
			reached[at + 3] = spare;
			this.#waysIn[to] = 0;
		}

		(this.#waysIn[to] as number) += this.#waysIn[from] as number;
		const step = 3 * this.#stepCount++;
		this.#steps[step] = from;
		this.#steps[step + 1] = to;
		this.#steps[step + 2] = hull;
	}

	#tally(hulls: number): Solutions {
		const steps = this.#steps;
		const waysIn = this.#waysIn;
		const waysOut = this.#waysOut
			.fill(0, 0, this.#firstReached)
			.fill(1, this.#firstReached, this.#stateCount);
		const tallies = new Float64Array(hulls);
		for (let step = 3 * (this.#stepCount - 1); step >= 0; step -= 3) {
			const from = steps[step] as number;
			const ways = waysOut[steps[step + 1] as number] as number;
			const hull = steps[step + 2] as number;
			(waysOut[from] as number) += ways;
			if (hull !== noHull) {
				(tallies[hull] as number) += (waysIn[from] as number) * ways;
			}
		}

		return {layouts: waysOut[0] as number, tallies};
	}
}
