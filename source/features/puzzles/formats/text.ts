import {isRefusal, quote, type Refusal, refuse} from '../../../engine/refusal.ts';
import type {Count, Grid, Puzzle} from '../rules/puzzle.ts';
import {plural, rowLetter} from '../rules/words.ts';
import {assemble, longestReadSide, mostReadShips, type ReadPuzzle, tooManyShips} from './limits.ts';
import {type Alphabet, alphabetOf, readCells} from './symbols.ts';
import {readLines, type TextLine} from './text-lines.ts';

// A grid that is drawn in a box may leave its unknown cells blank, so a cell is known only by its place.

/** The ways to space a row: the characters that a cell takes, and the blanks before the first and after the last. */
const spacings = [
	{step: 1, before: 0, after: 0},
	{step: 1, before: 1, after: 1},
	{step: 2, before: 0, after: 0},
	{step: 2, before: 0, after: 1},
	{step: 2, before: 1, after: 0},
	{step: 2, before: 1, after: 1},
	{step: 3, before: 1, after: 1},
];

/** What stands between a row's two bars, with a dot for each blank cell. A row that no spacing fits is left as it is. */
function fillBlanks(inside: string, width: number): string {
	const marks = inside.replaceAll(' ', '');
	const readings = spacings
		.filter(({step, before, after}) => before + step * (width - 1) + 1 + after === inside.length)
		.map(({step, before}) => Array.from({length: width}, (_, cell) => inside[before + step * cell]).join(''));
	const reading = readings.find((cells) => cells.replaceAll(' ', '') === marks);
	// A row that writes its unknown cells as dots has no blank ones.
	return reading && !marks.includes('.') ? reading.replaceAll(' ', '.') : inside;
}

type Kind<Name> = Extract<TextLine, {kind: Name}>;

/** The lines of one puzzle. */
type Block = {fleet?: Kind<'fleet'>; readonly rows: Kind<'row'>[]; readonly counts: Kind<'counts'>[]};

/** `1 2 3 4`, which numbers the columns. */
function isHeading({words}: Kind<'counts'>): boolean {
	return words.every((word, index) => word === String(index + 1));
}

/** Finds each puzzle by its parts, since an empty line may as well stand inside one as between two. */
export function findBlocks(text: string): Block[] {
	const lines = readLines(text);
	const lastRow = lines.findLastIndex(({kind}) => kind === 'row');
	const isFleetBelow = lines.findLastIndex(({kind}) => kind === 'fleet') > lastRow;
	const blocks: Block[] = [];
	let block: Block = {rows: [], counts: []};
	let hasCounts = false;
	let isBelowRows = false;
	for (const [index, line] of lines.entries()) {
		const isLast = lines[index - 1]?.kind !== 'gap' && lines[index + 1]?.kind !== 'row';
		const startsNext = {
			gap: false,
			fleet: !isFleetBelow,
			counts: hasCounts && !isLast && index < lastRow,
			row: isBelowRows,
		}[line.kind];
		if (startsNext && block.rows.length > 0) {
			blocks.push(block);
			[block, hasCounts, isBelowRows] = [{rows: [], counts: []}, false, false];
		}

		if (line.kind === 'row') {
			block.rows.push(line);
		} else if (line.kind === 'fleet') {
			block.fleet = line;
		} else if (line.kind === 'counts') {
			block.counts.push(line);
			hasCounts ||= !isHeading(line);
		}

		isBelowRows ||= block.rows.length > 0 && (line.kind === 'fleet' || line.kind === 'counts');
	}

	return block.rows.length > 0 ? [...blocks, block] : blocks;
}

/** Reads the lengths of a fleet from `4 3 3`, `4,3,3`, `433` or `1x4 2x3`. */
export function readFleet(text: string): number[] | Refusal {
	const joined = text.trim().replace(/(?<=\d) ?[x×*] ?(?=\d)/gi, 'x');
	const typed = joined
		.split(/[\s,;|"]+/)
		.map((word) => word.replace(/\.$/, ''))
		.filter(Boolean);
	const [only = ''] = typed;
	const words =
		typed.length === 1 && /^\d+$/.test(only) && Number(only) > longestReadSide ? [...only] : typed;
	const fleet: number[] = [];
	for (const word of words) {
		const [, amount = '1', length] = /^(?:(\d+)x)?(\d+)$/.exec(word) ?? [];
		if (!length) {
			return refuse(`${quote(word)} is not the length of a ship; list the lengths, as in 4 3 3 2`);
		}

		if (fleet.length + Number(amount) > mostReadShips) {
			return tooManyShips;
		}

		fleet.push(...new Array<number>(Number(amount)).fill(Number(length)));
	}

	return fleet;
}

function toCount(word: string): Count {
	return word.includes('?') ? null : Number(word);
}

/** What was typed for each row's cells. A capital before them is a cell too, unless the capitals name the rows. */
function typedCells({rows, counts}: Block): string[] {
	const isLabelled = rows.every(({label}, row) => label === rowLetter(row));
	const words = counts.findLast((line) => !isHeading(line))?.words ?? counts[0]?.words ?? [];
	const width = words.length > 1 ? words.length : words.join('').length;
	return rows.map(
		({label, cells, isBoxed}) => (isLabelled ? '' : label) + (isBoxed ? fillBlanks(cells, width) : cells),
	);
}

function readRow(
	line: Kind<'row'>,
	typed: string,
	alphabet: Alphabet,
): {count: Count; cells: string} | Refusal {
	const read = readCells(typed, alphabet);
	const [count, other = count] = line.counts;
	if ('fault' in read) {
		return refuse(`On line ${line.number}, ${read.fault}`);
	}

	if (count === undefined || count !== other) {
		const fault = count ? `two counts, ${count} and ${other}` : 'no count; type ? for one that is hidden';
		return refuse(`Line ${line.number} has ${fault}`);
	}

	return {count: toCount(count), cells: read.cells};
}

function readColumns({counts, rows}: Block, grid: Grid): Count[] | Refusal {
	// The commonest width, so that a row with a cell too few is the one that gets the blame.
	const width = grid.map((row) => row.length).sort((a, b) => a - b)[grid.length >> 1];
	const fitting = counts.flatMap((line) => {
		const words = line.words.length === width ? line.words : [...line.words.join('')];
		return words.length === width ? {...line, words} : [];
	});
	const unnumbered = fitting.filter((line) => !isHeading(line));
	const [first, ...others] = unnumbered.length > 0 || fitting.length < counts.length ? unnumbered : fitting;
	if (!first) {
		const line = counts.findLast((other) => !isHeading(other));
		const found = line?.words.length === 1 ? line.words[0]?.length : line?.words.length;
		return refuse(
			line
				? `Line ${line.number} has ${plural(found ?? 0, 'column count')}, but the rows have ${width} cells`
				: `The grid on line ${rows[0]?.number} has no column counts above or below it`,
		);
	}

	const other = others.find(({words}) => words.join() !== first.words.join());
	return other
		? refuse(`Lines ${first.number} and ${other.number} give different column counts`)
		: first.words.map(toCount);
}

export function readBlock(block: Block): ReadPuzzle | Refusal {
	const typed = typedCells(block);
	const alphabet = alphabetOf(typed.join(''));
	const read = block.rows.map((line, row) => readRow(line, typed[row] as string, alphabet));
	const rows = read.flatMap((row) => (isRefusal(row) ? [] : row));
	const grid = rows.map(({cells}) => cells);
	const columns = read.find(isRefusal) ?? readColumns(block, grid);
	const fleet = block.fleet && readFleet(block.fleet.text);
	if (isRefusal(columns)) {
		return columns;
	}

	return isRefusal(fleet)
		? fleet
		: assemble(
				rows.map(({count}) => count),
				columns,
				fleet,
				grid,
				alphabet.doubt,
			);
}

/** A grid with the puzzle's counts to its right and below it. */
export function printGrid({rows, columns}: Puzzle, grid: Grid): string[] {
	const width = Math.max(...columns.map((count) => String(count ?? '?').length));
	const spaced = (items: readonly (string | Count)[]): string =>
		items.map((item) => String(item ?? '?').padStart(width)).join(' ');
	return [...grid.map((cells, row) => `${spaced([...cells])}  ${rows[row] ?? '?'}`), spaced(columns)];
}

/** The output of `puzzle make`, with an empty line between puzzles. */
export function printPuzzlesText(made: readonly {readonly puzzle: Puzzle}[]): string {
	return made
		.map(({puzzle}) => `Fleet: ${puzzle.fleet.join(' ')}\n${printGrid(puzzle, puzzle.grid).join('\n')}\n`)
		.join('\n');
}
