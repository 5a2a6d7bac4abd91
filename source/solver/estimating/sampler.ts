import {shareOf} from '../../engine/fleet/quotas.ts';
import type {Constraints} from '../counting/constraints.ts';
import {candidateShift} from './candidate-bits.ts';
import {blockSize, draws, shipSlots} from './draws.ts';
import type {HitCover} from './hit-cover.ts';
import type {OpenWater} from './open-water.ts';

/** Layouts are drawn in batches of this much effort. How the batches differ gives the standard error. */
const batchEffort = 1_000_000;
const drawEffort = 20;

/** A quota, with the cells that each candidate has in it. */
type QuotaTable = {readonly left: number; readonly shares: Int32Array};

/** Draws layouts a batch at a time, and tallies them by their weights. */
export class Sampler {
	/** Of all batches so far. */
	effort = 0;
	readonly #cover: HitCover;
	readonly #water: OpenWater;
	readonly #quotas: readonly QuotaTable[];
	/** The first draw of the block that no batch has taken. */
	#next = blockSize;
	/** The weight of the present batch so far. As a plain field, it would take new memory for every draw. */
	readonly #layouts = new Float64Array(1);

	constructor({shipGroups, quotas, candidates}: Constraints, cover: HitCover, water: OpenWater) {
		this.#cover = cover;
		this.#water = water;
		draws.reset(shipGroups.map(({ships}) => ships.length));
		this.#quotas = quotas.map((quota) => ({
			left: quota.left,
			shares: Int32Array.from(candidates, ({cells}) => shareOf(quota, cells)),
		}));
	}

	/** Adds a batch to the tallies, and returns its weight. */
	drawBatch(tallies: Float64Array): number {
		const end = this.effort + batchEffort;
		this.#layouts[0] = 0;
		while (this.effort < end) {
			if (this.#next === blockSize) {
				this.#drawBlock();
			}

			this.#take(tallies, end);
		}

		return this.#layouts[0] as number;
	}

	#drawBlock(): void {
		draws.nextBlock();
		this.#cover.lay();
		this.#water.lay();
		for (let quota = 0; quota < this.#quotas.length; quota++) {
			dropMisfits(this.#quotas[quota] as QuotaTable);
		}

		this.#next = 0;
	}

	/** Tallies the block's draws until the effort reaches `end`. */
	#take(tallies: Float64Array, end: number): void {
		const {ships, laid, efforts, coverWeights, waterWeights} = draws;
		while (this.#next < blockSize && this.effort < end) {
			const draw = this.#next++;
			const weight = (coverWeights[draw] as number) * (waterWeights[draw] as number);
			this.effort += (efforts[draw] as number) + drawEffort;
			(this.#layouts[0] as number) += weight;
			const last = draw * shipSlots + (laid[draw] as number);
			for (let slot = draw * shipSlots; slot < last; slot++) {
				(tallies[(ships[slot] as number) >> candidateShift] as number) += weight;
			}
		}
	}
}

/** Layouts are drawn without regard to the quotas, and those that fail one get no weight. */
function dropMisfits({left, shares}: QuotaTable): void {
	const {ships, laid, waterWeights} = draws;
	for (let draw = 0; draw < blockSize; draw++) {
		let found = 0;
		for (let ship = 0; ship < (laid[draw] as number); ship++) {
			found += shares[(ships[draw * shipSlots + ship] as number) >> candidateShift] as number;
		}

		if (found !== left) {
			waterWeights[draw] = 0;
		}
	}
}
