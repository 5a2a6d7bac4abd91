import {printRow} from '../../../engine/notation/notation.ts';
import {printName} from '../../../plain/io/line-io.ts';
import {type Cell, cellsOfLine, linesOf, type Size} from '../rules/puzzle.ts';
import {markOf} from '../rules/record.ts';
import type {CountView} from '../rules/view.ts';
import {cellName, lineName} from '../rules/words.ts';
import {describePuzzleBest, describePuzzleScore, nextHintPress, puzzleShareLines} from '../text.ts';
import {type HintView, type OpenPuzzleView, supposedMarks} from '../views.ts';

const countSigns: Record<CountView['state'], string> = {open: ' ', met: '=', passed: '!', short: '!'};

export const puzzleLegend =
	'. unknown, ~ water, # ship, o a ship of one cell, < > ^ v an end, + a middle. A count with = is met, and one with ! is broken.';

function printCount({count, state}: CountView, showsBroken: boolean): string {
	return `${String(count ?? '?').padStart(2)}${countSigns[state === 'short' && !showsBroken ? 'open' : state]}`;
}

export function printFleetFound({board: {fleet}}: OpenPuzzleView): string {
	const lengths = (isFound: boolean): string =>
		fleet.flatMap(({length, cells}) => ((cells !== undefined) === isFound ? length : [])).join(' ') || 'none';
	return `To find: ${lengths(false)}. Found: ${lengths(true)}.`;
}

export function printPuzzleBoard(view: OpenPuzzleView, trial?: HintView['trial']): string[] {
	const {board, size, showsBroken} = view;
	const supposed = supposedMarks(trial);
	const textOf = (symbol: string, cell: Cell): string => {
		const mark = supposed.get(cell);
		return mark ? `${mark.label}${mark.isShip ? '#' : '~'}` : symbol;
	};

	const cells = (texts: readonly (string | number)[]): string =>
		texts.map((text) => String(text).padStart(2).padEnd(3)).join('');
	return [
		`  ${cells(board.columns.map((_, column) => column + 1))}`,
		...board.grid.map(
			(symbols, row) =>
				`${printRow(row)} ${cells([...symbols].map((symbol, column) => textOf(symbol, row * size.columns + column)))} ${printCount(board.rows[row] as CountView, showsBroken)}`,
		),
		`  ${board.columns.map((count) => printCount(count, showsBroken)).join('')}`,
		printFleetFound(view),
	].map((line) => line.trimEnd());
}

export function printBroken({board}: OpenPuzzleView): string[] {
	return board.broken.map(({message}) => `Broken: ${message}.`);
}

/** `ship B3 B4, water C1`: what has changed, in the words that would have done it. */
export function describeChange(before: OpenPuzzleView, after: OpenPuzzleView): string {
	const old = before.marks;
	const marks = [...after.marks].map(markOf);
	const parts = ['ship', 'water', 'clear'].flatMap((mark) => {
		const names = marks.flatMap((now, cell) =>
			now === mark && markOf(old[cell]) !== mark ? cellName(after.size, cell) : [],
		);
		return names.length > 0 ? `${mark} ${names.join(' ')}` : [];
	});
	return parts.length > 0 ? `Marked: ${parts.join(', ')}` : 'Nothing has changed.';
}

/** Names the whole lines in a region, and then its other cells. */
function describeRegion(size: Size, region: readonly Cell[]): string {
	const lines = linesOf(size).filter((line) =>
		cellsOfLine(size, line).every((cell) => region.includes(cell)),
	);
	const rest = region.filter((cell) => !lines.some((line) => cellsOfLine(size, line).includes(cell)));
	return [...lines.map(lineName), ...rest.map((cell) => cellName(size, cell))].join(', ');
}

export function printHint(size: Size, hint: HintView): string[] {
	const {reason = `Look at ${describeRegion(size, hint.region)}`, detail = []} = hint;
	return [
		...[...detail, reason].map((sentence, index) => `${index === 0 ? 'Hint:' : ' '} ${sentence}.`),
		`Another hint ${nextHintPress(hint)}.`,
	];
}

export function printSolvers({solvers}: OpenPuzzleView): string[] {
	return solvers?.total
		? [
				`Solvers: ${solvers.total}`,
				...solvers.listed.map(
					(one) => `${String(one.place).padStart(3)}. ${printName(one.name)}  ${describePuzzleScore(one)}`,
				),
			]
		: [];
}

export function printPuzzleEnding(view: OpenPuzzleView, serverName: string | undefined): string[] {
	const best = view.ending && describePuzzleBest(view, view.ending);
	return [
		'SOLVED',
		`Time: ${describePuzzleScore(view)}`,
		...(best ? [`${best}.`] : []),
		...puzzleShareLines(view, serverName),
		...printSolvers(view),
	];
}
