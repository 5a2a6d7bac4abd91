import type {Fleet} from '../fleet/fleet.ts';
import {arrange, cellsOf} from '../fleet/fleet.ts';
import type {Placement} from '../fleet/placement.ts';
import type {Location} from '../location.ts';
import type {BoardSize, Rules} from '../rules/rules.ts';
import type {WeaponUse} from '../rules/weapons.ts';
import type {Evidence} from './shot.ts';

/** How many ways there are to turn or mirror the board onto itself. The first, 0, leaves it alone. */
export function symmetryCount({rows, columns}: BoardSize): number {
	return rows === columns ? 8 : 4;
}

/** The symmetry is from 0 to 7. An oblong board keeps its shape, so there 4 to 7 are 0 to 3 again. */
export function turnLocation(board: BoardSize, from: Location, symmetry: number): Location {
	const flips = symmetry % symmetryCount(board);
	const row = flips & 1 ? board.rows - 1 - from.row : from.row;
	const column = flips & 2 ? board.columns - 1 - from.column : from.column;
	return flips & 4 ? {row: column, column: row} : {row, column};
}

/** A ship's cells, again from its top or left end. */
function turnCells(board: BoardSize, cells: readonly Location[], symmetry: number): Location[] {
	return cells
		.map((cell) => turnLocation(board, cell, symmetry))
		.sort((a, b) => a.row - b.row || a.column - b.column);
}

function turnUse(board: BoardSize, use: WeaponUse, symmetry: number): WeaponUse {
	const cell = turnLocation(board, use.cell, symmetry);
	const swapsRowsAndColumns = symmetry % symmetryCount(board) >= 4;
	return use.direction && swapsRowsAndColumns
		? {...use, cell, direction: use.direction === 'down' ? 'across' : 'down'}
		: {...use, cell};
}

export function turnEvidence(evidence: Evidence, symmetry: number): Evidence {
	const {rules} = evidence;
	const shots = evidence.shots.map((shot) => ({
		...shot,
		location: turnLocation(rules, shot.location, symmetry),
		...(shot.wreck && {wreck: turnCells(rules, shot.wreck, symmetry)}),
		...(shot.use && {use: turnUse(rules, shot.use, symmetry)}),
	}));
	const islands = rules.islands && turnCells(rules, rules.islands, symmetry);
	return {...evidence, rules: islands ? {...rules, islands} : rules, shots};
}

/** The fleet, unharmed, as it lies on the turned board. */
export function turnFleet(rules: Rules, fleet: Fleet, symmetry: number): Fleet {
	const placements = fleet.map((ship): Placement => {
		const [bow = ship.bow, next = bow] = turnCells(rules, cellsOf(ship), symmetry);
		return {bow, direction: next.row === bow.row ? 'across' : 'down'};
	});
	return arrange(rules, placements);
}
