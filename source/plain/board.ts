import {cellIndex, type Location} from '../engine/location.ts';
import {liveMarks} from '../engine/marks.ts';
import {count, printRow} from '../engine/notation.ts';
import type {BoardSize} from '../engine/rules.ts';
import type {WatersView} from '../engine/view.ts';

export function printGrid(board: BoardSize, width: number, print: (cell: Location) => string): string[] {
	const line = (label: string, cell: (column: number) => string): string =>
		label + Array.from({length: board.columns}, (_, column) => cell(column).padStart(width)).join('');
	return [
		line(' ', (column) => String(column + 1)),
		...Array.from({length: board.rows}, (_, row) => line(printRow(row), (column) => print({row, column}))),
	];
}

function printAfloat({rules, sunk}: WatersView): string {
	const afloat = rules.fleet.filter((_, ship) => !sunk[ship]);
	const names = afloat.map(({name, length}) => `${name} (${length})`).join(', ');
	return `Afloat: ${rules.sinking === 'silent' || afloat.length === 0 ? count(afloat.length, 'ship') : names}`;
}

/** The board, what is left of the fleet, and the counters. */
export function printWaters(waters: WatersView): string[] {
	const {fired, hits, misses, accuracy} = waters.counters;
	const marks = liveMarks(waters);
	return [
		...printGrid(waters.rules, 3, (cell) => marks[cellIndex(waters.rules, cell)]?.symbol ?? ''),
		printAfloat(waters),
		`Fired ${fired}  Hits ${hits}  Misses ${misses}  Accuracy ${Math.round(accuracy)}%`,
	];
}
