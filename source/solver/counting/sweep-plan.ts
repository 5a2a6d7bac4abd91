import type {Box, Candidate} from '../../engine/fleet/candidates.ts';
import {type Quota, shareOf} from '../../engine/fleet/quotas.ts';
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
export function isSameStep(step: SweepStep, other: SweepStep): boolean {
	return (
		step.column === other.column &&
		step.isHit === other.isHit &&
		step.mustBePlaced === other.mustBePlaced &&
		step.choices.length === other.choices.length &&
		step.choices.every((choice, index) => isSameChoice(choice, other.choices[index] as SweepChoice))
	);
}

function isSameChoice(choice: SweepChoice, other: SweepChoice): boolean {
	return (
		choice.takes === other.takes &&
		choice.groupMask === other.groupMask &&
		choice.spare === other.spare &&
		choice.needsLow === other.needsLow &&
		choice.needsHigh === other.needsHigh &&
		choice.addsLow === other.addsLow &&
		choice.addsHigh === other.addsHigh
	);
}

/** Some bits of a state, and the last cell at which a candidate can take anything off them. */
type Field = {readonly unit: number; readonly mask: number; lastBow: number};

/** The board as the sweep sees it, and by cell whether the sweep visits it. */
type Grid = {readonly columns: number; readonly visited: Uint8Array};

/** The columns of one half of the skyline that a box needs clear. */
function needsOf({left, right}: Box, firstColumn: number): number {
	let needs = 0;
	const last = Math.min(right, firstColumn + columnsInWord - 1);
	for (let column = Math.max(left, firstColumn); column <= last; column++) {
		needs |= columnMask << (columnBits * (column - firstColumn));
	}

	return needs;
}

/** In each column of one half of the skyline: how many of the visited cells after its bow a box blocks. */
function addsOf({top, left, bottom, right}: Box, firstColumn: number, {columns, visited}: Grid): number {
	let adds = 0;
	const last = Math.min(right, firstColumn + columnsInWord - 1);
	for (let column = Math.max(left, firstColumn); column <= last; column++) {
		for (let row = column === left ? top + 1 : top; row <= bottom; row++) {
			adds =
				(adds + ((visited[row * columns + column] as number) << (columnBits * (column - firstColumn)))) | 0;
		}
	}

	return adds;
}

type Packing = {
	readonly fleet: number;
	readonly overdrawn: number;
	readonly groupFields: readonly Field[];
	readonly quotaFields: readonly Field[];
};

/** Packs the ships in each group, and each quota, into one integer. Returns nothing if they do not fit. */
function packingOf({shipGroups, quotas}: Constraints): Packing | undefined {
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
	const quotaFields = quotas.map(({left}) => {
		const field = fieldOf(left);
		overdrawn += nextUnit;
		nextUnit *= 2;
		return field;
	});
	return nextUnit > 2 ** 31 ? undefined : {fleet, overdrawn, groupFields, quotaFields};
}

/** What a candidate takes off a state. The fields that it takes from must then stay open as far as its bow. */
function take(
	{shipGroup, cells}: Candidate,
	bow: number,
	quotas: readonly Quota[],
	packing: Packing,
): number {
	const group = packing.groupFields[shipGroup] as Field;
	group.lastBow = Math.max(group.lastBow, bow);
	let takes = group.unit;
	for (let index = 0; index < quotas.length; index++) {
		const field = packing.quotaFields[index] as Field;
		const share = shareOf(quotas[index] as Quota, cells);
		if (share > 0) {
			field.lastBow = Math.max(field.lastBow, bow);
			takes += field.unit * share;
		}
	}

	return takes;
}

export type SweepPlan = {
	/** The ships in each group, and the quotas, packed. */
	readonly fleet: number;
	readonly stepCount: number;
	/** A step is worked out only when it is asked for, since a hopeless sweep ends in the first rows. */
	stepAt(index: number): SweepStep;
};

/**
 * Lists the cells that the sweep must visit, in reading order. Ships that keep apart are made one cell larger,
 * down and to the right, so that they need only not overlap. Returns nothing if the quotas are too many to pack.
 */
export function planSweep(constraints: Constraints): SweepPlan | undefined {
	const {rules, margin, candidates, quotas} = constraints;
	const packing = packingOf(constraints);
	if (!packing) {
		return undefined;
	}

	// A narrow board has fewer skylines.
	const isTurned = rules.columns > rules.rows;
	const rows = isTurned ? rules.columns : rules.rows;
	const columns = isTurned ? rules.rows : rules.columns;
	const grid = {columns, visited: new Uint8Array(rows * columns)};
	const boxOf = ({top, left, bottom, right}: Candidate): Box => ({
		top: isTurned ? left : top,
		left: isTurned ? top : left,
		bottom: Math.min(rows - 1, (isTurned ? right : bottom) + margin),
		right: Math.min(columns - 1, (isTurned ? bottom : right) + margin),
	});
	const hits = constraints.hits.map((hit) =>
		isTurned ? (hit % rows) * columns + Math.floor(hit / rows) : hit,
	);
	hits.forEach((hit) => {
		grid.visited[hit] = 1;
	});
	const takes = new Int32Array(candidates.length);
	const bowsAt = Array.from(grid.visited, (): number[] => []);
	candidates.forEach((candidate, index) => {
		const {top, left, right} = boxOf(candidate);
		const bow = top * columns + left;
		for (let cell = bow; cell <= bow + right - left; cell++) {
			grid.visited[cell] = 1;
		}

		takes[index] = take(candidate, bow, quotas, packing);
		bowsAt[bow]?.push(index);
	});

	const choiceOf = (index: number): SweepChoice => {
		const candidate = candidates[index] as Candidate;
		const box = boxOf(candidate);
		return {
			candidate: index,
			takes: takes[index] as number,
			groupMask: (packing.groupFields[candidate.shipGroup] as Field).mask,
			spare: candidate.cells.length - candidate.hits.length,
			needsLow: needsOf(box, 0),
			needsHigh: needsOf(box, columnsInWord),
			addsLow: addsOf(box, 0, grid),
			addsHigh: addsOf(box, columnsInWord, grid),
		};
	};

	const fields = [...packing.groupFields, ...packing.quotaFields];
	const cells = [...grid.visited.keys()].filter((cell) => grid.visited[cell] === 1);
	const stepAt = (index: number): SweepStep => {
		const cell = cells[index] as number;
		return {
			column: cell % columns,
			isHit: hits.includes(cell),
			choices: Array.from(bowsAt[cell] as number[], choiceOf),
			mustBePlaced: fields.reduce(
				(mustBePlaced, {mask, lastBow}) => (lastBow <= cell ? mustBePlaced | mask : mustBePlaced),
				packing.overdrawn,
			),
		};
	};

	return {fleet: packing.fleet, stepCount: cells.length, stepAt};
}
