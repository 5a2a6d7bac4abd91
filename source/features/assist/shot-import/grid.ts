import {splitCsvLine} from '../../../engine/csv.ts';
import type {Shot} from '../../../engine/game/shot.ts';
import type {Location} from '../../../engine/location.ts';
import {isIsland} from '../../../engine/location.ts';
import {count, printLocation, printRow, tidy} from '../../../engine/notation/notation.ts';
import {type NumberedRules, printCell} from '../../../engine/notation/numbering.ts';
import {isRefusal, quote, type Refusal, refuse} from '../../../engine/refusal.ts';
import type {Rules} from '../../../engine/rules/rules.ts';
import {type Line, refuseLine} from './line.ts';

/** `?` is a pencil mark on the plain game's board. */
const unfired = '.·•~_?-–—';
const misses = 'MOmo';
const hits = 'HXhx×';
const wrecked = '#';
const island = '^';
const marks = unfired + misses + hits + wrecked + island;
const narrowest = 4;
/** In characters, with room for padding. */
const longestRow = 200;
/** Matches a line that is neither a ruled line nor a row of empty fields. */
const anyMark = /[^\s|│,;:"+\-–—]/;
const labelSeries = ['ABCDEFGHIJKLMNO', '123456789101112131415', '01234567891011121314'];

/** A row's symbols, with its label if it has one. An empty field of a spreadsheet or a table is an empty symbol. */
function symbolsOf(text: string): string[] {
	const fields = splitCsvLine(text.replaceAll('│', '|').replace(/^\s*\||\|\s*$/g, '')).map(tidy);
	return fields.length >= narrowest && fields.every((field) => /^(?:\d+|.?)$/u.test(field))
		? fields
		: (tidy(text)
				.replace(/^[| ]+/, '')
				.match(/^\d+|[^\s|│,;:"[\]()]/gu) ?? []);
}

/** The labels of a line that heads the columns. A word such as `Row` may stand in its corner. */
function columnLabels(text: string): string[] | undefined {
	return (
		[text, text.replace(/^[\s|"]*[a-z][^,;|\t]*/i, '')]
			.map((labels) =>
				tidy(labels)
					.replace(/[\s|,;:"+=\-\u2500-\u257f]/g, '')
					.toUpperCase(),
			)
			.filter(
				(labels) => labels.length >= narrowest && labelSeries.some((series) => series.startsWith(labels)),
			)[0]
			?.match(/(?<=9(?:\d\d)*)\d\d|./g) ?? undefined
	);
}

/** The column labels and the rules that may stand round a grid. */
export function isGridFrame(text: string): boolean {
	return columnLabels(text) !== undefined || /^[\d\s|,;:"+=\-\u2500-\u257f]+$/.test(tidy(text));
}

/** Whether a line is meant as a row, though it may have a wrong symbol or length. */
function looksLikeRow(rules: Rules, text: string): boolean {
	const [, ...others] = symbolsOf(text);
	const known = others.filter((symbol) => marks.includes(symbol));
	const letters = others.filter((symbol) => rules.fleet.some(({letter}) => letter === symbol));
	const hasWord = /\p{L}{2}[^mohx\P{Ll}]|\p{L}[^mohx\P{Ll}]\p{L}/u.test(text);
	const hasShot = /[a-z]\s?\d|\d[a-z]|\b(?:miss|hit)\b/i.test(text.replace(/^[\s|]*\d+/, ''));
	const isFilled = known.length + letters.length === others.length || 2 * known.length > others.length;
	return (
		others.length + 1 >= narrowest && isFilled && !hasWord && !hasShot && columnLabels(text) === undefined
	);
}

/** The lines that are rows. One that begins with `#` is a comment unless it is in line with other rows. */
export function findGridRows(rules: Rules, lines: readonly Line[]): Line[] {
	const rows = lines.filter(({text}) => text.length <= longestRow && looksLikeRow(rules, text));
	const plain = rows.filter(({text}) => !tidy(text).startsWith('#') && anyMark.test(text));
	const width = plain[0] && symbolsOf(plain[0].text).length;
	const inLine = rows.filter((row) => plain.includes(row) || symbolsOf(row.text).length === width);
	const marked = inLine.filter(({text}) => anyMark.test(text));
	// A line of dashes or empty fields may be a ruled line. It is a row only if rows are missing and others use that symbol.
	const used = new Set(marked.flatMap(({text}) => symbolsOf(text)));
	const padded = inLine.filter(({text}) => symbolsOf(text).every((symbol) => used.has(symbol)));
	return marked.length < rules.rows ? padded : marked;
}

function parseSymbol(rules: NumberedRules, location: Location, symbol: string): Shot[] | Refusal {
	const among = rules.fleet.flatMap(({letter}, ship) => (letter === symbol ? ship : []));
	if (unfired.includes(symbol)) {
		return [];
	}

	if (symbol === island) {
		return isIsland(rules, location)
			? []
			: refuse(`${printLocation(location)} is an island; list the islands with --islands`);
	}

	if (misses.includes(symbol) || hits.includes(symbol)) {
		return [{location, result: hits.includes(symbol) ? 'hit' : 'miss', charted: 'mark'}];
	}

	return symbol === wrecked || among.length > 0
		? [{location, result: 'hit', charted: 'wreck', ...(among.length > 0 && {among})}]
		: refuse(
				`${quote(symbol)} at ${printCell(rules, location)} is not a mark; use . for not fired at, M or O for a miss, H or X for a hit, and # for a sunk ship`,
			);
}

/** Drops the empty fields that a spreadsheet adds after a row's cells, or else before them. */
function trimRow(cells: readonly string[], width: number): readonly string[] {
	const edge = cells.length > width ? [cells.length - 1, 0].find((place) => cells[place] === '') : undefined;
	return edge === undefined ? cells : trimRow(cells.toSpliced(edge, 1), width);
}

/** Some write X for a miss, or O for a ship. Two marks for one thing suggest that, and a guess could be wrong. */
function mixedMarks(cells: readonly string[]): Refusal | undefined {
	const used = cells.join('').toUpperCase().replaceAll('×', 'X');
	if (used.includes('H') && used.includes('X')) {
		return refuse(
			'The grid has both H and X, so X could be a hit or a miss; write H for every hit, and M for every miss',
		);
	}

	return used.includes('M') && used.includes('O')
		? refuse(
				'The grid has both M and O, so O could be a miss or a ship; write M for every miss, and H for every hit',
			)
		: undefined;
}

/** The shots that a grid shows. One with lettered columns and numbered rows is transposed, so that B3 stays B3. */
export function parseGrid(
	rules: Rules,
	rows: readonly Line[],
	frame: readonly Line[],
): {shots: Shot[]; firstColumn: number} | Refusal {
	const header = frame.map(({text}) => columnLabels(text)).find(Boolean);
	const symbols = rows.map(({text}) => symbolsOf(text));
	const labels = symbols.map((row) => row.find(Boolean) ?? '');
	const isLettered = labels.every((label, row) => label.toUpperCase() === printRow(row));
	const isNumbered = [0, 1].some((first) =>
		labels.every((label, row) => /\d/.test(label) && Number(label) === row + first),
	);
	const isTurned = isNumbered && header?.[0] === 'A';
	const grid = symbols
		.map((row) => (isLettered || isNumbered ? row.slice(row.findIndex(Boolean) + 1) : row))
		.map((row) => trimRow(row, header?.length ?? rules.columns));
	const width = grid[0]?.length ?? 0;
	const ragged = grid.findIndex((row) => row.length !== width);
	if (ragged !== -1) {
		const length = count(grid[ragged]?.length ?? 0, 'cell');
		return refuseLine(
			rows[ragged] as Line,
			refuse(`this row of the grid has ${length}, but the first has ${width}`),
		);
	}

	if (!isLettered && labels.every((label) => /[a-z]/i.test(label)) && width === rules.columns + 1) {
		return refuse(
			`The grid's rows must be labelled A to ${printRow(rules.rows - 1)}, each once and in order`,
		);
	}

	const size = isTurned ? `${width}x${grid.length}` : `${grid.length}x${width}`;
	if (size !== `${rules.rows}x${rules.columns}`) {
		return refuse(
			`The grid is ${size}, but the ${rules.key} board is ${rules.rows}x${rules.columns}; choose another --mode, or --board ${size}`,
		);
	}

	const firstColumn = (isTurned ? labels : header)?.[0] === '0' ? 0 : 1;
	const read = grid.flatMap((cells, row) =>
		cells.flatMap<Shot | Refusal>((symbol, column) => {
			const shown = parseSymbol(
				{...rules, firstColumn},
				isTurned ? {row: column, column: row} : {row, column},
				symbol,
			);
			return isRefusal(shown) ? refuseLine(rows[row] as Line, shown) : shown;
		}),
	);
	return read.find(isRefusal) ?? mixedMarks(grid.flat()) ?? {shots: read as Shot[], firstColumn};
}
