import type {Box, Candidate} from '../../engine/fleet/candidates.ts';
import {shareOf} from '../../engine/fleet/quotas.ts';
import type {CellSet} from '../../engine/location.ts';
import type {Constraints} from './constraints.ts';

/** A skyline says how far down each column is blocked. It takes four bits a column, in two integers. */
export const columnsInWord = 8;
export const columnBits = 4;
export const columnMask = 15;

/** A candidate that the sweep may place at the cell of its bow. */
export type SweepChoice = {
	readonly candidate: number;
	/**
	 * A state packs the ships left in every group, and what is left of every quota, into one integer. These are
	 * what this candidate takes off that, and the mask of its group.
	 */
	readonly takes: number;
	readonly groupMask: number;
	/** How many of its cells have not been hit. */
	readonly spare: number;
	/**
	 * For each half of the skyline: the columns that must be clear, and how far down the ship then blocks
	 * them.
	 */
	readonly needsLow: number;
	readonly needsHigh: number;
	readonly addsLow: number;
	readonly addsHigh: number;
};

/** A cell that the sweep must look at. */
export type SweepStep = {
	readonly column: number;
	readonly isHit: boolean;
	readonly choices: readonly SweepChoice[];
	/**
	 * The masks of the ship groups and quotas that have no candidate after this cell, and so must be down to 0 by
	 * now. It also has the bit above each quota, which is set if that is overdrawn.
	 */
	readonly mustBePlaced: number;
};

/** Whether two steps do the same to every state. Their candidates may be numbered differently. */
export function isSameStep(step: SweepStep, other: SweepStep | undefined): boolean {
	const fields = ['takes', 'groupMask', 'spare', 'needsLow', 'needsHigh', 'addsLow', 'addsHigh'] as const;
	return (
		step.column === other?.column &&
		step.isHit === other.isHit &&
		step.mustBePlaced === other.mustBePlaced &&
		step.choices.length === other.choices.length &&
		step.choices.every((choice, index) =>
			fields.every((field) => choice[field] === other.choices[index]?.[field]),
		)
	);
}

/** Some bits of a state, and the last cell at which a candidate can take anything off them. */
type Field = {readonly unit: number; readonly mask: number; lastBow: number};

type Words = [low: number, high: number];

function addTo(words: Words, column: number, value: number): void {
	(words[column < columnsInWord ? 0 : 1] as number) += value << (columnBits * (column % columnsInWord));
}

/** The columns that a box needs clear, and how many of the visited cells after its bow it blocks in each. */
function skylineOf(
	{top, left, bottom, right}: Box,
	visited: CellSet,
	columns: number,
): {needs: Words; adds: Words} {
	const needs: Words = [0, 0];
	const adds: Words = [0, 0];
	for (let column = left; column <= right; column++) {
		addTo(needs, column, columnMask);
		for (let row = column === left ? top + 1 : top; row <= bottom; row++) {
			addTo(adds, column, visited.has(row * columns + column) ? 1 : 0);
		}
	}

	return {needs, adds};
}

/**
 * Lists the cells that the sweep must visit, in reading order, and packs the number of ships in each group.
 * Ships that keep apart are made one cell larger, down and to the right, so that they need only not
 * overlap. Returns nothing if the quotas are too many to pack.
 */
export function planSweep(constraints: Constraints): {steps: SweepStep[]; fleet: number} | undefined {
	const {rules, margin, shipGroups, candidates, quotas} = constraints;
	// A narrow board has fewer skylines.
	const isTurned = rules.columns > rules.rows;
	const [rows, columns] = isTurned ? [rules.columns, rules.rows] : [rules.rows, rules.columns];
	const boxes = candidates.map(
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
	let nextUnit = 1;
	const fieldOf = (amount: number): Field => {
		const size = 1 << (32 - Math.clz32(amount));
		const field = {unit: nextUnit, mask: nextUnit * (size - 1), lastBow: -1};
		fleet += nextUnit * amount;
		nextUnit *= size;
		return field;
	};
	const groupFields = shipGroups.map(({ships}) => fieldOf(ships.length));
	let overdrawn = 0;
	const quotaFields = quotas.map((quota) => {
		const field = fieldOf(quota.left);
		overdrawn += nextUnit;
		nextUnit *= 2;
		return {quota, field};
	});
	if (nextUnit > 2 ** 31) {
		return undefined;
	}

	const fields = [...groupFields, ...quotaFields.map(({field}) => field)];
	const choicesAt = Array.from({length: rows * columns}, (): SweepChoice[] => []);
	for (const [candidate, box] of boxes.entries()) {
		const {top, left} = box;
		const {needs, adds} = skylineOf(box, cells, columns);
		const {shipGroup, cells: own, hits: ownHits} = candidates[candidate] as Candidate;
		const group = groupFields[shipGroup] as Field;
		const shares = quotaFields.map(({quota, field}) => ({field, share: shareOf(quota, own)}));
		let takes = 0;
		for (const {field, share} of [{field: group, share: 1}, ...shares.filter(({share}) => share > 0)]) {
			field.lastBow = Math.max(field.lastBow, top * columns + left);
			takes += field.unit * share;
		}

		choicesAt[top * columns + left]?.push({
			candidate,
			takes,
			groupMask: group.mask,
			spare: own.length - ownHits.length,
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
			choices: choicesAt[cell] ?? [],
			mustBePlaced: fields.reduce(
				(mustBePlaced, {mask, lastBow}) => (lastBow <= cell ? mustBePlaced | mask : mustBePlaced),
				overdrawn,
			),
		}));
	return {steps, fleet};
}
