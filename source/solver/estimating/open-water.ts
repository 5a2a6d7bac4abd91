import type {Constraints} from '../counting/constraints.ts';
import {chooseBit, clearOf, fractionBits, runningCounts, type Spans} from './candidate-bits.ts';
import type {Decks} from './decks.ts';
import {blockSize, draws, shipSlots, strides} from './draws.ts';

/** The effort of placing a ship, and what each earlier ship adds to it. */
const choiceEffort = 30;
const lookEffort = 3;

function effortOf(ships: number): number {
	return ships * (choiceEffort + lookEffort * ships);
}

/** More than the decks of the largest fleet take. */
const mostWords = 2048;
const mostSpans = 256;
/** The decks in use. They are copied to constant arrays for the same reason as `draws` is one. */
const inUse = {
	candidateAt: new Int32Array(32 * mostWords),
	rarity: new Float64Array(32 * mostWords),
	all: new Int32Array(mostWords),
	clear: new Int32Array(mostSpans * mostWords),
};

/**
 * The second half of drawing a layout: places the ships that cover no hit, longest first. Each ship has a deck of
 * candidates, and is chosen from only one word of it, whose open candidates are a fair sample of them all. Only
 * the latest one made can be used.
 */
export class OpenWater {
	readonly #starts: Int32Array;
	readonly #spanCount: number;
	/** By ship group. */
	readonly #ships: Int32Array;

	constructor({shipGroups}: Constraints, spans: Spans, decks: Decks) {
		inUse.candidateAt.set(decks.bits.candidateAt);
		inUse.rarity.set(decks.rarity);
		inUse.all.set(decks.bits.all);
		inUse.clear.set(decks.bits.clear);
		this.#starts = decks.bits.starts;
		this.#spanCount = spans.before.length;
		this.#ships = Int32Array.from(shipGroups, ({ships}) => ships.length);
	}

	/** Places the remaining ships of each draw that has covered the hits. */
	lay(): void {
		begin();
		for (let shipGroup = 0, first = 0; shipGroup < this.#ships.length; shipGroup++) {
			const ships = this.#ships[shipGroup] as number;
			for (let more = ships - 1; more >= 0; more--) {
				this.#layShip(shipGroup, more, first + more);
			}

			first += ships;
		}

		end();
	}

	/** Most of an estimate's time is spent here, which is why it keeps its sums to 32 bits. */
	#layShip(shipGroup: number, more: number, deck: number): void {
		const {ships, laid, left, waterWeights} = draws;
		const {candidateAt, rarity, all, clear} = inUse;
		const first = draws.first | 0;
		const starts = this.#starts;
		const width = this.#spanCount | 0;
		const start = starts[deck] as number;
		const words = ((starts[deck + 1] as number) - start) | 0;
		const stride = strides[deck] as number;
		for (let draw = 0; draw < blockSize; draw++) {
			const slots = Math.imul(draw, shipSlots);
			const weight = waterWeights[draw] as number;
			if (weight === 0 || (left[(slots + shipGroup) | 0] as number) <= more) {
				continue;
			}

			const point = Math.imul(Math.imul((first + draw) | 0, stride) >>> (32 - fractionBits), words);
			const word = (start + (point >>> fractionBits)) | 0;
			const row = Math.imul(word, width);
			const count = laid[draw] as number;
			const next = (slots + count) | 0;
			let open = all[word] as number;
			for (let slot = slots; slot < next; slot = (slot + 1) | 0) {
				open &= clearOf(clear, row, ships[slot] as number);
			}

			if (open === 0) {
				waterWeights[draw] = 0;
				continue;
			}

			const counts = runningCounts(open);
			const card = (word << 5) | chooseBit(open, counts, point);
			ships[next] = candidateAt[card] as number;
			laid[draw] = count + 1;
			waterWeights[draw] = weight * ((counts >>> 24) * (rarity[card] as number));
		}
	}
}

function begin(): void {
	const {laid, efforts, coverWeights, waterWeights} = draws;
	for (let draw = 0; draw < blockSize; draw++) {
		waterWeights[draw] = coverWeights[draw] === 0 ? 0 : 1;
		(efforts[draw] as number) -= effortOf(laid[draw] as number);
	}
}

function end(): void {
	const {laid, efforts} = draws;
	for (let draw = 0; draw < blockSize; draw++) {
		(efforts[draw] as number) += effortOf(laid[draw] as number);
	}
}
