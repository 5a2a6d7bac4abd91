import {listShips} from '../../client/text/status.ts';
import {describeSoundings} from '../../client/text/weapons.ts';
import {cellsOf, type Fleet} from '../../engine/fleet/fleet.ts';
import {liveMarks} from '../../engine/game/marks.ts';
import type {Note} from '../../engine/game/record.ts';
import type {WatersView} from '../../engine/game/view.ts';
import {cellIndex, type Location, sameLocation} from '../../engine/location.ts';
import {count, printRow, printSpan} from '../../engine/notation/notation.ts';
import type {Numbering} from '../../engine/notation/numbering.ts';
import type {BoardSize} from '../../engine/rules/rules.ts';

export function printGrid(
	board: BoardSize & Numbering,
	width: number,
	print: (cell: Location) => string,
): string[] {
	const line = (label: string, cell: (column: number) => string): string =>
		label + Array.from({length: board.columns}, (_, column) => cell(column).padStart(width)).join('');
	return [
		line(' ', (column) => String(column + (board.firstColumn ?? 1))),
		...Array.from({length: board.rows}, (_, row) => line(printRow(row), (column) => print({row, column}))),
	];
}

function printAfloat({rules, sunk}: WatersView): string {
	const afloat = rules.fleet.filter((_, ship) => !sunk[ship]);
	const isUntold =
		rules.sinking === 'silent' && rules.fleet.some(({length}) => length > 1) && afloat.length > 0;
	if (isUntold) {
		return `Fleet: ${listShips(afloat)}`;
	}

	return `Afloat: ${rules.sinking === 'silent' || afloat.length === 0 ? count(afloat.length, 'ship') : listShips(afloat)}`;
}

const noteSymbols: Record<Note['kind'], string> = {water: '_', suspect: '?'};

/** The board, what is left of the fleet, and the counters. */
export function printWaters(waters: WatersView, notes: readonly Note[] = []): string[] {
	const {fired, hits, misses, hitRate} = waters.counters;
	const marks = liveMarks(waters);
	const print = (cell: Location): string => {
		const mark = marks[cellIndex(waters.rules, cell)];
		const note = mark?.kind === 'water' ? notes.find((other) => sameLocation(other.cell, cell)) : undefined;
		return note ? noteSymbols[note.kind] : (mark?.symbol ?? '');
	};

	return [
		...printGrid(waters.rules, 3, print),
		printAfloat(waters),
		...describeSoundings(waters.soundings),
		`Fired ${fired}  Hits ${hits}  Misses ${misses}  Accuracy ${Math.round(hitRate)}%`,
	];
}

export function describeFleet(fleet: Fleet): string {
	return `The fleet was: ${fleet.map((ship) => `${ship.name} ${printSpan(cellsOf(ship))}`).join(', ')}.`;
}
