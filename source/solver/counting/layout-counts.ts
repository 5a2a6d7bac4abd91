import type {BoardSize} from '../../engine/rules/rules.ts';
import {type Berth, bowOf, strideOf} from '../position/placement-id.ts';

export type ShipCensus = {
	readonly length: number;
	/** The berths that the ship has in at least one layout. */
	readonly berths: readonly Berth[];
	/** In how many layouts it has each, indexed by berth. */
	readonly tally: Float64Array;
};

/** The layouts that fit a position, counted by where each ship lies. */
export type Census = {
	/** In an estimate, only the proportions of the figures below mean anything. */
	readonly exact: boolean;
	readonly layouts: number;
	/** How many layouts with the ships told apart each of `layouts` stands for. */
	readonly orders: number;
	/** How many layouts cover each cell. */
	readonly counts: readonly number[];
	readonly ships: readonly ShipCensus[];
};

export function cellCounts(board: BoardSize, ships: readonly ShipCensus[]): number[] {
	const counts = new Array<number>(board.rows * board.columns).fill(0);
	for (const {length, berths, tally} of ships) {
		for (const berth of berths) {
			const stride = strideOf(board, berth);
			for (let step = 0, cell = bowOf(berth); step < length; step++, cell += stride) {
				(counts[cell] as number) += tally[berth] as number;
			}
		}
	}

	return counts;
}

/** The layouts of a census that are not in a part of it. Both must be exact, and count the ships alike. */
export function censusWithout(board: BoardSize, whole: Census, part: Census): Census {
	const ships = whole.ships.map(({length, berths, tally}, ship) => {
		const rest = tally.slice();
		for (const berth of berths) {
			(rest[berth] as number) -= part.ships[ship]?.tally[berth] ?? 0;
		}

		return {length, berths: berths.filter((berth) => rest[berth] !== 0), tally: rest};
	});
	return {...whole, layouts: whole.layouts - part.layouts, counts: cellCounts(board, ships), ships};
}
