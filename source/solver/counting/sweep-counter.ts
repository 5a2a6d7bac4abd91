import {spareCells} from '../../engine/fleet/layout-search.ts';
import type {Constraints, Solutions} from './constraints.ts';
import {
	columnBits,
	columnMask,
	columnsInWord,
	isSameStep,
	planSweep,
	type SweepChoice,
	type SweepStep,
} from './sweep-plan.ts';

/** The most states that one step may reach. */
const mostStates = 1 << 15;
const slots = 2 * mostStates;
/**
 * The integers in a state: two for the skyline, one for the ships left, and one for their cells that lie
 * off the hits.
 */
const stateWords = 4;
const noCandidate = -1;
/**
 * To give up early, the sweep supposes that each later step will have this share of the present step's
 * states.
 */
const forecastShare = 0.5;

/** A step that was made, with the transitions so far and the states that it reached. */
type Trace = {readonly step: SweepStep; readonly transitions: number; readonly states: number};

/**
 * Counts layouts exactly by any rules, in one sweep over the cells in reading order.
 *
 * Partial layouts that leave the same choices for the rest of the board are merged into one state. A state
 * holds the ships left and the skyline, which is how far down each column is blocked. The sweep counts the
 * ways to reach each state, and a pass backwards the ways to finish from it. Their product gives each
 * candidate's tally. The class keeps only working memory.
 */
export class SweepCounter {
	readonly #mostTransitions: number;
	/**
	 * For each transition: the state that it leaves, the one that it reaches, and the candidate that it
	 * places.
	 */
	readonly #transitions: Int32Array;
	readonly #waysIn: Float64Array;
	readonly #waysOut: Float64Array;
	/**
	 * A hash table of state numbers. Entries from earlier steps count as empty, so it is never cleared during
	 * a count.
	 */
	readonly #table = new Int32Array(slots);
	#states = new Int32Array(stateWords * mostStates);
	#reached = new Int32Array(stateWords * mostStates);
	#transitionCount = 0;
	#stateCount = 0;
	#firstReached = 0;
	#mustBePlaced = 0;
	#isFull = false;
	/** How the latest count that was made began. */
	#latest = {fleet: 0, spare: 0, traces: [] as Trace[]};

	constructor(mostTransitions: number) {
		this.#mostTransitions = mostTransitions;
		this.#transitions = new Int32Array(3 * mostTransitions);
		this.#waysIn = new Float64Array(mostTransitions + 1);
		this.#waysOut = new Float64Array(mostTransitions + 1);
	}

	/** How many transitions the latest count made, whether or not it finished. */
	get transitionsMade(): number {
		return this.#transitionCount;
	}

	/** Returns nothing if the count would take too many transitions. */
	count(constraints: Constraints): Solutions | undefined {
		const plan = planSweep(constraints);
		this.#transitionCount = 0;
		if (!plan) {
			return undefined;
		}

		const {steps, fleet} = plan;
		const spare = spareCells(constraints);
		if (this.#failsAgain(steps, fleet, spare)) {
			return undefined;
		}

		this.#latest = {fleet, spare, traces: []};
		this.#table.fill(-1);
		this.#reached.set([0, 0, fleet, spare]);
		this.#waysIn[0] = 1;
		this.#stateCount = 1;
		this.#firstReached = 0;
		this.#isFull = false;
		for (const [index, step] of steps.entries()) {
			this.#visit(step);
			const trace = {step, transitions: this.#transitionCount, states: this.#stateCount - this.#firstReached};
			this.#latest.traces.push(trace);
			if (this.#isFull || this.#isHopeless(trace, steps.length - index - 1)) {
				return undefined;
			}
		}

		return this.#tally(constraints.candidates.length);
	}

	#isHopeless({transitions, states}: Trace, stepsLeft: number): boolean {
		return transitions + forecastShare * states * stepsLeft > this.#mostTransitions;
	}

	/**
	 * Whether this count would begin just as the latest did, and give up before they differ. A hopeless count ends in
	 * the first rows, which most shots leave as they were.
	 */
	#failsAgain(steps: readonly SweepStep[], fleet: number, spare: number): boolean {
		const latest = this.#latest;
		if (fleet !== latest.fleet || spare !== latest.spare) {
			return false;
		}

		for (const [index, trace] of latest.traces.entries()) {
			if (!isSameStep(trace.step, steps[index])) {
				return false;
			}

			if (this.#isHopeless(trace, steps.length - index - 1)) {
				this.#transitionCount = trace.transitions;
				return true;
			}
		}

		return false;
	}

	#visit({column, isHit, choices, mustBePlaced}: SweepStep): void {
		const states = this.#reached;
		this.#reached = this.#states;
		this.#states = states;
		const first = this.#firstReached;
		const end = this.#stateCount;
		this.#firstReached = end;
		this.#mustBePlaced = mustBePlaced;
		const shift = columnBits * (column % columnsInWord);
		const oneLow = column < columnsInWord ? 1 << shift : 0;
		const oneHigh = column < columnsInWord ? 0 : 1 << shift;
		for (let state = first, at = 0; state < end; state++, at += stateWords) {
			const low = states[at] as number;
			const high = states[at + 1] as number;
			const fleet = states[at + 2] as number;
			const spare = states[at + 3] as number;
			if ((((oneLow === 0 ? high : low) >>> shift) & columnMask) !== 0) {
				this.#addTransition(state, noCandidate, (low - oneLow) | 0, (high - oneHigh) | 0, fleet, spare);
				continue;
			}

			if (!isHit || fleet === 0) {
				this.#addTransition(state, noCandidate, low, high, fleet, spare);
			}

			this.#placeShips(state, choices, low, high, fleet, spare);
		}
	}

	/** Adds a transition for each of the choices that a state has a ship and the room for. */
	#placeShips(
		state: number,
		choices: readonly SweepChoice[],
		low: number,
		high: number,
		fleet: number,
		spare: number,
	): void {
		for (let index = 0; index < choices.length; index++) {
			const choice = choices[index] as SweepChoice;
			if (
				(fleet & choice.groupMask) !== 0 &&
				((low & choice.needsLow) | (high & choice.needsHigh)) === 0 &&
				choice.spare <= spare
			) {
				// Once the last ship is placed every hit is covered, so all such states can be merged.
				const kept = fleet === choice.takes ? 0 : -1;
				this.#addTransition(
					state,
					choice.candidate,
					(low | choice.addsLow) & kept,
					(high | choice.addsHigh) & kept,
					fleet - choice.takes,
					spare - choice.spare,
				);
			}
		}
	}

	#addTransition(
		from: number,
		candidate: number,
		low: number,
		high: number,
		fleet: number,
		spare: number,
	): void {
		const first = this.#firstReached;
		if ((fleet & this.#mustBePlaced) !== 0) {
			return;
		}

		if (this.#transitionCount === this.#mostTransitions || this.#stateCount - first === mostStates) {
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
		const entry = 3 * this.#transitionCount++;
		this.#transitions[entry] = from;
		this.#transitions[entry + 1] = to;
		this.#transitions[entry + 2] = candidate;
	}

	#tally(candidates: number): Solutions {
		const transitions = this.#transitions;
		const waysIn = this.#waysIn;
		const waysOut = this.#waysOut
			.fill(0, 0, this.#firstReached)
			.fill(1, this.#firstReached, this.#stateCount);
		const tallies = new Float64Array(candidates);
		for (let at = 3 * (this.#transitionCount - 1); at >= 0; at -= 3) {
			const from = transitions[at] as number;
			const ways = waysOut[transitions[at + 1] as number] as number;
			const candidate = transitions[at + 2] as number;
			(waysOut[from] as number) += ways;
			if (candidate !== noCandidate) {
				(tallies[candidate] as number) += (waysIn[from] as number) * ways;
			}
		}

		return {layouts: waysOut[0] as number, tallies};
	}
}
