import type {CellSet} from '../location.ts';
import type {BoardSize} from '../rules/rules.ts';
import {bowOf, type PlacementId, placementCells, strideOf} from './placement.ts';

/** A rectangle of cells, with all four edges included. */
export type Box = {
	readonly top: number;
	readonly left: number;
	readonly bottom: number;
	readonly right: number;
};

/** A placement that a ship of one group may still take, with the cells and the hits that it covers. */
export type Candidate = Box & {
	readonly placement: PlacementId;
	readonly shipGroup: number;
	readonly cells: readonly number[];
	readonly hits: readonly number[];
};

export function boxOf(board: BoardSize, placement: PlacementId, length: number): Box {
	const {columns} = board;
	const bow = bowOf(placement);
	const stern = bow + (length - 1) * strideOf(board, placement);
	return {
		top: Math.floor(bow / columns),
		left: bow % columns,
		bottom: Math.floor(stern / columns),
		right: stern % columns,
	};
}

/** The candidates of ships that are grouped by their length and their placements. */
export function candidatesOf(
	board: BoardSize,
	shipGroups: readonly {readonly length: number; readonly placements: readonly PlacementId[]}[],
	hits: CellSet,
): Candidate[] {
	const isHit = new Uint8Array(board.rows * board.columns);
	for (const hit of hits) {
		isHit[hit] = 1;
	}

	const candidates: Candidate[] = [];
	for (const [shipGroup, {length, placements}] of shipGroups.entries()) {
		for (const placement of placements) {
			const {top, left, bottom, right} = boxOf(board, placement, length);
			const cells = placementCells(board, placement, length);
			const own = cells.filter((cell) => isHit[cell] === 1);
			candidates.push({top, left, bottom, right, placement, shipGroup, cells, hits: own});
		}
	}

	return candidates;
}

export function overlaps(a: Box, b: Box): boolean {
	return a.top <= b.bottom && b.top <= a.bottom && a.left <= b.right && b.left <= a.right;
}

/**
 * The box that a ship overlaps exactly when it clashes with every one of the candidates. Where they lie far
 * apart its edges cross over, and `overlaps` still gives the right answer.
 */
export function clashZone(candidates: readonly Box[], margin: number): Box {
	let [top, left, bottom, right] = [0, 0, 0xff, 0xff];
	for (const candidate of candidates) {
		top = Math.max(top, candidate.top - margin);
		left = Math.max(left, candidate.left - margin);
		bottom = Math.min(bottom, candidate.bottom + margin);
		right = Math.min(right, candidate.right + margin);
	}

	return {top, left, bottom, right};
}
