import {chanceAt, type Odds} from '../../client/text/analysis.ts';
import {marksOf} from '../../engine/game/marks.ts';
import type {Evidence} from '../../engine/game/shot.ts';
import {locationsFiredAt} from '../../engine/game/shot.ts';
import {viewEvidence} from '../../engine/game/view.ts';
import {cellIndex, includesLocation, type Location} from '../../engine/location.ts';
import {count} from '../../engine/notation/notation.ts';
import {type Numbering, printCell} from '../../engine/notation/numbering.ts';
import {printIslands} from '../../engine/notation/weapon-line.ts';
import type {BoardSize, Rules} from '../../engine/rules/rules.ts';
import {printGrid} from '../game/board.ts';

const sinkingPhrases: Readonly<Record<Rules['sinking'], string>> = {
	wreck: 'wrecks are shown',
	name: 'sinkings are told',
	silent: 'sinkings are not told',
};

/** `Cruiser 3, Destroyer 2 (x3)` */
export function printLengths({fleet}: Rules): string {
	const ships = fleet.map(({name, length}) => `${name} ${length}`);
	return [...new Set(ships)]
		.map((ship) => {
			const alike = ships.filter((other) => other === ship).length;
			return alike > 1 ? `${ship} (x${alike})` : ship;
		})
		.join(', ');
}

/** Somebody with a real board may have other ships under the same names, so the lengths are spelled out. */
export function printAssumptions(rules: Rules): string[] {
	const {rows, columns, apart, sinking} = rules;
	return [
		`Board assumed: ${rows}x${columns}; ships may ${apart ? 'not ' : ''}touch; ${sinkingPhrases[sinking]}`,
		`Fleet assumed, with lengths: ${printLengths(rules)}`,
		...(rules.islands ? [`Islands assumed: ${printIslands(rules)}`] : []),
	];
}

/** In percent. An estimate is never rounded to a certainty. */
function printFigure(board: BoardSize, odds: Odds, cell: Location): string {
	const percent = chanceAt(board, odds, cell) * 100;
	const isDoubtful = !odds.exact && percent > 0 && percent < 100;
	return (isDoubtful ? Math.min(99.9, Math.max(0.1, percent)) : percent).toFixed(1);
}

/** `E5 (21.0%)` */
export function printTarget(board: BoardSize & Numbering, odds: Odds, cell: Location): string {
	return `${printCell(board, cell)} (${printFigure(board, odds, cell)}%${odds.exact ? '' : ', estimated'})`;
}

function printBest(board: BoardSize & Numbering, odds: Odds): string {
	return odds.best ? printTarget(board, odds, odds.best) : 'none, every ship is sunk';
}

function printBasis({exact, layouts}: Odds): string {
	if (!exact) {
		return 'estimated';
	}

	return layouts === undefined ? 'over every layout' : `over ${count(layouts, 'layout')}`;
}

/** Each cell's chance in percent, or its mark if it has been fired at. */
export function printMap(evidence: Evidence, odds: Odds, firstColumn = 1): string[] {
	const {rules, shots} = evidence;
	const marks = marksOf(viewEvidence(evidence));
	const wrecked = shots.filter(({charted}) => charted === 'wreck').map(({location}) => location);
	const fired = [...locationsFiredAt(shots), ...(rules.islands ?? [])];
	const markAt = (cell: Location): string =>
		includesLocation(wrecked, cell) ? '#' : (marks[cellIndex(rules, cell)]?.symbol ?? '');
	const print = (cell: Location): string =>
		includesLocation(fired, cell) ? markAt(cell) : printFigure(rules, odds, cell);
	return [
		`Chance of a ship in percent, ${printBasis(odds)}:`,
		...printGrid({...rules, firstColumn}, 6, print),
	];
}

export function printOdds(evidence: Evidence, odds: Odds, firstColumn = 1): string[] {
	return [
		...printMap(evidence, odds, firstColumn),
		`Best shot: ${printBest({...evidence.rules, firstColumn}, odds)}`,
	];
}
