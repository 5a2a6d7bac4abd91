import type {Box, Constraints, Hull} from './constraints.ts';

/** A skyline has four bits for each column, in two words. */
export const columnsInWord = 8;
export const columnBits = 4;
export const columnMask = 15;

/** Laying a ship whose bow is at a stop. */
export type Move = {
	readonly hull: number;
	/** Where the ships left of its ship group are kept in a state's fleet word, and how many bits they take. */
	readonly unit: number;
	readonly field: number;
	/** Its cells that have not been hit. */
	readonly spare: number;
	/** In each word of the skyline: the columns that must be clear, and how far down it then blocks them. */
	readonly needsLow: number;
	readonly needsHigh: number;
	readonly addsLow: number;
	readonly addsHigh: number;
};

/** A cell that the sweep must look at. */
export type SweepStep = {
	readonly column: number;
	readonly isHit: boolean;
	readonly moves: readonly Move[];
	/** The fields of the ship groups that have no placement beyond this stop. */
	readonly due: number;
};

type Words = [low: number, high: number];

function addTo(words: Words, column: number, value: number): void {
	(words[column < columnsInWord ? 0 : 1] as number) += value << (columnBits * (column % columnsInWord));
}

/**
 * The constraints' cells in reading order, without those that decide nothing, and the fleet word to start with.
 * Ships that keep apart are made one cell larger, down and to the right, and then need only not overlap.
 */
export function planSweep(constraints: Constraints): {steps: SweepStep[]; fleet: number} {
	const {rules, margin, shipGroups, hulls} = constraints;
	// A narrow board has fewer skylines.
	const isTurned = rules.columns > rules.rows;
	const [rows, columns] = isTurned ? [rules.columns, rules.rows] : [rules.rows, rules.columns];
	const boxes = hulls.map(
		({top, left, bottom, right}): Box => ({
			top: isTurned ? left : top,
			left: isTurned ? top : left,
			bottom: Math.min(rows - 1, (isTurned ? right : bottom) + margin),
			right: Math.min(columns - 1, (isTurned ? bottom : right) + margin),
		}),
	);
	const hits = constraints.hits.map((hit) =>
		isTurned ? (hit % rows) * columns + Math.floor(hit / rows) : hit,
	);
	const cells = new Set(hits);
	for (const {top, left, right} of boxes) {
		for (let column = left; column <= right; column++) {
			cells.add(top * columns + column);
		}
	}

	let fleet = 0;
	let unit = 1;
	const fields = shipGroups.map(({ships}) => {
		const size = 1 << (32 - Math.clz32(ships.length));
		const place = {unit, field: unit * (size - 1), lastBow: -1};
		fleet += unit * ships.length;
		unit *= size;
		return place;
	});

	const movesAt = Array.from({length: rows * columns}, (): Move[] => []);
	for (const [hull, {top, left, bottom, right}] of boxes.entries()) {
		const needs: Words = [0, 0];
		const adds: Words = [0, 0];
		for (let column = left; column <= right; column++) {
			addTo(needs, column, columnMask);
			for (let row = column === left ? top + 1 : top; row <= bottom; row++) {
				addTo(adds, column, cells.has(row * columns + column) ? 1 : 0);
			}
		}

		const {shipGroup, cells: own, hits: struck} = hulls[hull] as Hull;
		const place = fields[shipGroup] as (typeof fields)[number];
		place.lastBow = Math.max(place.lastBow, top * columns + left);
		movesAt[top * columns + left]?.push({
			hull,
			unit: place.unit,
			field: place.field,
			spare: own.length - struck.length,
			needsLow: needs[0] | 0,
			needsHigh: needs[1] | 0,
			addsLow: adds[0] | 0,
			addsHigh: adds[1] | 0,
		});
	}

	const steps = [...cells]
		.sort((a, b) => a - b)
		.map((cell) => ({
			column: cell % columns,
			isHit: hits.includes(cell),
			moves: movesAt[cell] ?? [],
			due: fields.reduce((due, {field, lastBow}) => (lastBow <= cell ? due | field : due), 0),
		}));
	return {steps, fleet};
}
