import {bowOf, type PlacementId, runsDown} from '../../engine/fleet/placement.ts';
import type {ShipCounts} from '../counting/layout-counts.ts';
import {type Position, unfired} from '../position/position.ts';

/** The placements in which ships may lie without having been hit, listed by cell. */
export class HidingPlaces {
	count = 0;
	/** By cell: the weight of all the places that cover it. */
	readonly appeal: Float64Array;
	/** By ship: the chance of all its places. */
	readonly hidden: Float64Array;
	readonly #marks: Uint8Array;
	readonly #columns: number;
	/** By place. */
	readonly #ships: Uint8Array;
	readonly #placements: Uint16Array;
	readonly #chances: Float64Array;
	/** By ship. A place's weight is its chance times its ship's worth. */
	readonly #lengths: Int32Array;
	readonly #worths: Float64Array;
	/** By cell: its places, in a row of this width, and how many there are. */
	readonly #width: number;
	readonly #placesAt: Uint16Array;
	readonly #countAt: Int32Array;

	constructor({rules, marks}: Position, ships: readonly ShipCounts[]) {
		this.appeal = new Float64Array(marks.length);
		this.hidden = new Float64Array(ships.length);
		this.#marks = new Uint8Array(marks);
		this.#columns = rules.columns;
		const most = ships.reduce((sum, {placements}) => sum + placements.length, 0);
		this.#ships = new Uint8Array(most);
		this.#placements = new Uint16Array(most);
		this.#chances = new Float64Array(most);
		this.#lengths = Int32Array.from(ships, ({length}) => length);
		this.#worths = new Float64Array(ships.length);
		this.#width = ships.reduce((sum, {length}) => sum + 2 * length, 0);
		this.#placesAt = new Uint16Array(marks.length * this.#width);
		this.#countAt = new Int32Array(marks.length);
	}

	add(ship: number, {placements, tally}: ShipCounts, layouts: number, worth: number): void {
		this.#worths[ship] = worth;
		placements.forEach((placement) => {
			this.#addIfUnfired(ship, placement, (tally[placement] as number) / layouts);
		});
	}

	/** Takes the places over a cell out of a search's figures, unless they are marked as searched already. */
	miss(cell: number, appeal: Float64Array, hidden: Float64Array, searched: Uint8Array): void {
		const end = cell * this.#width + (this.#countAt[cell] as number);
		for (let at = cell * this.#width; at < end; at++) {
			const place = this.#placesAt[at] as number;
			if (searched[place] === 0) {
				const ship = this.#ships[place] as number;
				const chance = this.#chances[place] as number;
				searched[place] = 1;
				(hidden[ship] as number) -= chance;
				this.#addAlong(appeal, ship, this.#placements[place] as number, -chance);
			}
		}
	}

	#addIfUnfired(ship: number, placement: PlacementId, chance: number): void {
		const stride = runsDown(placement) ? this.#columns : 1;
		const end = bowOf(placement) + stride * (this.#lengths[ship] as number);
		for (let cell = bowOf(placement); cell < end; cell += stride) {
			if (this.#marks[cell] !== unfired) {
				return;
			}
		}

		for (let cell = bowOf(placement); cell < end; cell += stride) {
			this.#placesAt[cell * this.#width + (this.#countAt[cell] as number)++] = this.count;
		}

		this.#ships[this.count] = ship;
		this.#placements[this.count] = placement;
		this.#chances[this.count++] = chance;
		(this.hidden[ship] as number) += chance;
		this.#addAlong(this.appeal, ship, placement, chance);
	}

	#addAlong(appeal: Float64Array, ship: number, placement: PlacementId, chance: number): void {
		const weight = chance * (this.#worths[ship] as number);
		const stride = runsDown(placement) ? this.#columns : 1;
		const end = bowOf(placement) + stride * (this.#lengths[ship] as number);
		for (let cell = bowOf(placement); cell < end; cell += stride) {
			(appeal[cell] as number) += weight;
		}
	}
}
