import {bowOf, type PlacementId, strideOf} from '../../engine/fleet/placement.ts';
import type {BoardSize} from '../../engine/rules/rules.ts';

/** The placements that one ship may take. Counting adds to `tally` how many layouts use each. */
export type ShipChoices = {
	readonly length: number;
	readonly placements: readonly PlacementId[];
	/** Indexed by placement. */
	readonly tally: Float64Array;
};

export type ShipCounts = {
	readonly length: number;
	/** The placements that the ship has in at least one layout. */
	readonly placements: readonly PlacementId[];
	/** How many layouts use each placement, indexed by placement. */
	readonly tally: Float64Array;
};

/** The layouts that fit a position, counted by where each ship lies. */
export type LayoutCounts = {
	/** In an estimate, only the proportions of the figures below mean anything. */
	readonly exact: boolean;
	/** Given for an estimate that met no fitting layout, and only supposes that there is one. */
	readonly isUnproven?: true;
	readonly layouts: number;
	/** Multiply `layouts` by this to count as different the layouts that only swap like ships. */
	readonly orderings: number;
	/** How many layouts cover each cell. */
	readonly counts: readonly number[];
	readonly ships: readonly ShipCounts[];
};

export function cellCounts(board: BoardSize, ships: readonly ShipCounts[]): number[] {
	const counts = new Array<number>(board.rows * board.columns).fill(0);
	for (const {length, placements, tally} of ships) {
		for (const placement of placements) {
			const stride = strideOf(board, placement);
			for (let step = 0, cell = bowOf(placement); step < length; step++, cell += stride) {
				(counts[cell] as number) += tally[placement] as number;
			}
		}
	}

	return counts;
}

/** Subtracts some of the layouts from all of them. Both counts must be exact, with the same `orderings`. */
export function countsWithout(board: BoardSize, whole: LayoutCounts, part: LayoutCounts): LayoutCounts {
	const ships = whole.ships.map(({length, placements, tally}, ship) => {
		const rest = tally.slice();
		for (const placement of placements) {
			(rest[placement] as number) -= part.ships[ship]?.tally[placement] ?? 0;
		}

		return {length, placements: placements.filter((placement) => rest[placement] !== 0), tally: rest};
	});
	return {...whole, layouts: whole.layouts - part.layouts, counts: cellCounts(board, ships), ships};
}
