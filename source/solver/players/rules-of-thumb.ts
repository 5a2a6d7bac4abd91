import {placementCells} from '../../engine/fleet/placement.ts';
import type {CellSet} from '../../engine/location.ts';
import {cellIndex, isOnBoard, locationAt} from '../../engine/location.ts';
import {cellsMarked, openQuotas, type Position, struck} from '../position/position.ts';

// The cadet and the captain go by rules of thumb. Each returns the cells that it likes best, all equally.

type Heading = readonly [rows: number, columns: number];

const headings: readonly Heading[] = [
	[-1, 0],
	[0, 1],
	[1, 0],
	[0, -1],
];

/** Anywhere beside a damaged ship, else where a sonar has heard one, or else anywhere. */
export function cadetTargets(position: Position, open: readonly number[]): readonly number[] {
	return firstNonEmpty(besideHits(position, open, liveHits(position), 1), heardCells(position, open), open);
}

/**
 * The end of a line of hits, else beside a hit, else the checkerboard colour of the opening shot. It looks first
 * where a sonar has heard a ship, and never where one has heard none.
 */
export function captainTargets(
	position: Position,
	allOpen: readonly number[],
	opening: number | undefined,
): readonly number[] {
	const colourOf = (cell: number): number => {
		const {row, column} = locationAt(position.rules, cell);
		return (row + column) % 2;
	};

	const silent = position.quotas.filter(({left}) => left === 0);
	const open = allOpen.filter((cell) => !silent.some(({cells}) => cells.has(cell)));
	const hits = liveHits(position);
	const checkerboard =
		opening !== undefined && lengthsAfloat(position).every((length) => length > 1)
			? open.filter((cell) => colourOf(cell) === colourOf(opening))
			: [];
	return firstNonEmpty(
		besideHits(position, open, hits, 2),
		besideHits(position, open, hits, 1),
		heardCells(position, checkerboard),
		heardCells(position, open),
		checkerboard,
		open,
		allOpen,
	);
}

function heardCells(position: Position, open: readonly number[]): number[] {
	return openQuotas(position).flatMap(({cells}) => open.filter((cell) => cells.has(cell)));
}

function firstNonEmpty(...lists: (readonly number[])[]): readonly number[] {
	return lists.find((list) => list.length > 0) ?? [];
}

function lengthsAfloat({rules, wrecks}: Position): number[] {
	return rules.fleet.filter((_, ship) => !wrecks[ship]).map((kind) => kind.length);
}

/** The hits that may belong to a ship still afloat. */
export function liveHits(position: Position): CellSet {
	const {rules, wrecks} = position;
	const hits = new Set(cellsMarked(position, struck));
	const sunkCells = rules.fleet.reduce((sum, kind, ship) => sum + (wrecks[ship] ? kind.length : 0), 0);
	if (hits.size === sunkCells || lengthsAfloat(position).every((length) => length === 1)) {
		return new Set();
	}

	for (const [ship, {length}] of rules.fleet.entries()) {
		const possible = (wrecks[ship] ?? []).map((placement) => placementCells(rules, placement, length));
		for (const cell of possible[0] ?? []) {
			if (possible.every((cells) => cells.includes(cell))) {
				hits.delete(cell);
			}
		}
	}

	return hits;
}

/** The open cells that would extend a straight run of at least `run` hits. */
function besideHits({rules}: Position, open: readonly number[], hits: CellSet, run: number): number[] {
	if (hits.size < run) {
		return [];
	}

	return open.filter((cell) => {
		const {row, column} = locationAt(rules, cell);
		return headings.some(([rows, columns]) => {
			for (let step = 1; step <= run; step++) {
				const location = {row: row + step * rows, column: column + step * columns};
				if (!isOnBoard(rules, location) || !hits.has(cellIndex(rules, location))) {
					return false;
				}
			}

			return true;
		});
	});
}
