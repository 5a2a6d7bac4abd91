import {cellIndex, includesLocation, type Location} from '../engine/location.ts';
import {liveMarks, marksOf} from '../engine/marks.ts';
import {count, printLocation, printRow} from '../engine/notation.ts';
import type {BoardSize} from '../engine/rules.ts';
import type {Evidence} from '../engine/shot.ts';
import {viewEvidence, type WatersView} from '../engine/view.ts';
import {chanceAt, type Odds, printChance} from '../play/analysis.ts';

function printGrid(board: BoardSize, width: number, print: (cell: Location) => string): string[] {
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

export function printBest(board: BoardSize, odds: Odds): string {
	return odds.best
		? `${printLocation(odds.best)} (${printChance(chanceAt(board, odds, odds.best))})`
		: 'none, every ship is sunk';
}

/** Each cell's chance in percent, or its mark if it has been fired at. */
export function printOdds(evidence: Evidence, odds: Odds): string[] {
	const {rules, shots} = evidence;
	const marks = marksOf(viewEvidence(evidence));
	const fired = shots.map((shot) => shot.location);
	const print = (cell: Location): string =>
		includesLocation(fired, cell)
			? (marks[cellIndex(rules, cell)]?.symbol ?? '')
			: (chanceAt(rules, odds, cell) * 100).toFixed(1);
	return [
		`Chance of a ship in percent, over ${count(odds.layouts, 'layout')}:`,
		...printGrid(rules, 6, print),
		`Best shot: ${printBest(rules, odds)}`,
	];
}
