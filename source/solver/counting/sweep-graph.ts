import type {Solutions} from './constraints.ts';
import {columnBits, columnMask, columnsInWord, type SweepChoice, type SweepStep} from './sweep-plan.ts';

/** The most states that one step may reach. */
const mostStates = 1 << 15;
const slots = 2 * mostStates;
/**
 * The integers in a state: two for the skyline, one for the ships left, and one for their cells that lie
 * off the hits.
 */
const stateWords = 4;
/** A move is the state that it reaches, then the number of the one that it leaves, and the candidate that it places. */
const moveWords = 6;
/** Moves are listed for this many states at a time, and then merged. Two short loops outrun one long one. */
const statesAtOnce = 128;
/** A state may place no ship, or one of any group in either direction. */
const mostMoves = statesAtOnce * 32;
const noCandidate = -1;

const halfWords = stateWords * mostStates;

/** A sweep is never interrupted, so all share this. V8 reads a constant array three times as fast as another. */
const memory = {
	/** A hash table of state numbers. Entries from earlier steps count as empty, so a sweep never clears it. */
	table: new Int32Array(slots),
	moves: new Int32Array(moveWords * mostMoves),
	states: new Int32Array(2 * halfWords),
};

/** The states that a sweep has reached, and the transitions between them. */
export class SweepGraph {
	transitions = 0;
	readonly #mostTransitions: number;
	/** For each transition: the state that it leaves, the one that it reaches, and the candidate that it places. */
	readonly #entries: Int32Array;
	readonly #waysIn: Float64Array;
	readonly #waysOut: Float64Array;
	/** Where in `states` those of the latest step begin. The step before has the other half. */
	#half = 0;
	#stateCount = 0;
	#firstReached = 0;

	constructor(mostTransitions: number) {
		this.#mostTransitions = mostTransitions;
		this.#entries = new Int32Array(3 * mostTransitions);
		this.#waysIn = new Float64Array(mostTransitions + 1);
		this.#waysOut = new Float64Array(mostTransitions + 1);
	}

	/** How many states the latest step reached. */
	get latestStates(): number {
		return this.#stateCount - this.#firstReached;
	}

	begin(fleet: number, spare: number): void {
		memory.table.fill(-1);
		memory.states.set([0, 0, fleet, spare], this.#half);
		this.transitions = 0;
		this.#stateCount = 1;
		this.#firstReached = 0;
	}

	/** Returns false if there is no room for all of the step's transitions or states. */
	visit(step: SweepStep): boolean {
		const first = this.#firstReached;
		const end = this.#stateCount;
		const origin = this.#half - stateWords * first;
		this.#half ^= halfWords;
		this.#firstReached = end;
		for (let state = first; state < end; state += statesAtOnce) {
			const size = listMoves(step, origin, state, Math.min(end, state + statesAtOnce));
			if (!this.#merge(size, step.mustBePlaced)) {
				return false;
			}
		}

		return true;
	}

	/** The ways to reach each state, times the ways to finish from the next, give each candidate's tally. */
	tally(candidates: number): Solutions {
		const waysIn = this.#waysIn.fill(0, 0, this.#stateCount).fill(1, 0, 1);
		const waysOut = this.#waysOut
			.fill(0, 0, this.#firstReached)
			.fill(1, this.#firstReached, this.#stateCount);
		const tallies = new Float64Array(candidates);
		countForwards(this.#entries, this.transitions, waysIn);
		countBackwards(this.#entries, this.transitions, waysIn, waysOut, tallies);
		return {layouts: waysOut[0] as number, tallies};
	}

	/** Makes a transition of each move, to a new state unless an earlier move has reached the same. */
	#merge(size: number, mustBePlaced: number): boolean {
		const {table, moves, states} = memory;
		const entries = this.#entries;
		const first = this.#firstReached | 0;
		const origin = (this.#half - stateWords * first) | 0;
		const stateLimit = (first + mostStates) | 0;
		const entryLimit = (3 * this.#mostTransitions) | 0;
		let stateCount = this.#stateCount | 0;
		let entry = (3 * this.transitions) | 0;
		let move = 0;
		for (; move < size; move = (move + moveWords) | 0) {
			const low = moves[move] as number;
			const high = moves[(move + 1) | 0] as number;
			const fleet = moves[(move + 2) | 0] as number;
			if ((fleet & mustBePlaced) !== 0) {
				continue;
			}

			if (entry === entryLimit || stateCount === stateLimit) {
				break;
			}

			const slot = slotOf(origin, first, low, high, fleet);
			let to = table[slot] as number;
			if (to < first) {
				to = stateCount++;
				table[slot] = to;
				const at = (origin + Math.imul(stateWords, to)) | 0;
				states[at] = low;
				states[at | 1] = high;
				states[at | 2] = fleet;
				states[at | 3] = moves[(move + 3) | 0] as number;
			}

			entries[entry] = moves[(move + 4) | 0] as number;
			entries[(entry + 1) | 0] = to;
			entries[(entry + 2) | 0] = moves[(move + 5) | 0] as number;
			entry = (entry + 3) | 0;
		}

		this.#stateCount = stateCount;
		this.transitions = (entry / 3) | 0;
		return move === size;
	}
}

/** Lists the moves of the states from `start` to `end`, and returns the words that they take. `origin` is where state 0 would be. */
function listMoves({column, isHit, choices}: SweepStep, origin: number, start: number, end: number): number {
	const {states} = memory;
	const one = 1 << (columnBits * (column % columnsInWord));
	const oneLow = column < columnsInWord ? one : 0;
	const oneHigh = one ^ oneLow;
	const maskLow = Math.imul(oneLow, columnMask);
	const maskHigh = Math.imul(oneHigh, columnMask);
	let size = 0;
	for (let state = start; state < end; state++) {
		const at = (origin + Math.imul(stateWords, state)) | 0;
		const low = states[at] as number;
		const high = states[at | 1] as number;
		const fleet = states[at | 2] as number;
		const spare = states[at | 3] as number;
		if (((low & maskLow) | (high & maskHigh)) !== 0) {
			size = addMove(size, low - oneLow, high - oneHigh, fleet, spare, state, noCandidate);
			continue;
		}

		if (fleet === 0 || !isHit) {
			size = addMove(size, low, high, fleet, spare, state, noCandidate);
		}

		size = placeShips(size, choices, low, high, fleet, spare, state);
	}

	return size;
}

function addMove(
	at: number,
	low: number,
	high: number,
	fleet: number,
	spare: number,
	from: number,
	candidate: number,
): number {
	const {moves} = memory;
	moves[at] = low;
	moves[(at + 1) | 0] = high;
	moves[(at + 2) | 0] = fleet;
	moves[(at + 3) | 0] = spare;
	moves[(at + 4) | 0] = from;
	moves[(at + 5) | 0] = candidate;
	return (at + moveWords) | 0;
}

/** Adds a move for each of the choices that a state has a ship and the room for. */
function placeShips(
	start: number,
	choices: readonly SweepChoice[],
	low: number,
	high: number,
	fleet: number,
	spare: number,
	state: number,
): number {
	let size = start;
	for (let index = 0; index < choices.length; index++) {
		const choice = choices[index] as SweepChoice;
		if (
			(fleet & choice.groupMask) !== 0 &&
			((low & choice.needsLow) | (high & choice.needsHigh)) === 0 &&
			choice.spare <= spare
		) {
			// Once the last ship is placed every hit is covered, so all such states can be merged.
			const kept = fleet === choice.takes ? 0 : -1;
			size = addMove(
				size,
				(low | choice.addsLow) & kept,
				(high | choice.addsHigh) & kept,
				fleet - choice.takes,
				spare - choice.spare,
				state,
				choice.candidate,
			);
		}
	}

	return size;
}

/** The slot of the table that holds a state, or else the empty one where it belongs. */
function slotOf(origin: number, first: number, low: number, high: number, fleet: number): number {
	const {table, states} = memory;
	const hash =
		Math.imul(low ^ (low >>> 15), 0x2c1b3c6d) ^ Math.imul(high ^ (high >>> 13), 0x297a2d39) ^ fleet;
	let slot = Math.imul(hash ^ (hash >>> 16), 0x45d9f3b5) >>> 16;
	for (let state = table[slot] as number; state >= first; state = table[slot] as number) {
		const at = (origin + Math.imul(stateWords, state)) | 0;
		if (states[at] === low && states[at | 1] === high && states[at | 2] === fleet) {
			break;
		}

		slot = (slot + 1) & (slots - 1);
	}

	return slot;
}

function countForwards(entries: Int32Array, transitions: number, waysIn: Float64Array): void {
	for (let at = 0; at < 3 * transitions; at += 3) {
		(waysIn[entries[at + 1] as number] as number) += waysIn[entries[at] as number] as number;
	}
}

function countBackwards(
	entries: Int32Array,
	transitions: number,
	waysIn: Float64Array,
	waysOut: Float64Array,
	tallies: Float64Array,
): void {
	for (let at = 3 * (transitions - 1); at >= 0; at -= 3) {
		const from = entries[at] as number;
		const ways = waysOut[entries[at + 1] as number] as number;
		const candidate = entries[at + 2] as number;
		(waysOut[from] as number) += ways;
		if (candidate !== noCandidate) {
			(tallies[candidate] as number) += (waysIn[from] as number) * ways;
		}
	}
}
