import type {Shot} from '../game/shot.ts';
import type {Location} from '../location.ts';
import {count, printLocation, printRow, tidy} from '../notation/notation.ts';
import {isRefusal, quote, type Refusal, refuse} from '../refusal.ts';
import type {Rules} from '../rules/rules.ts';

export type Line = {readonly number: number; readonly text: string};

/** `?` is a pencil mark on the plain game's board. */
const unfired = '.·•~_?';
const misses = 'MOmo';
const hits = 'HXhx×';
const wrecked = '#';
const marks = unfired + misses + hits + wrecked;
const narrowest = 4;
/** In characters, with room for padding. */
const longestRow = 200;
const alphabet = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** A row's symbols, with its label if it has one. In a spreadsheet's labelled row, an empty cell is unfired. */
function symbolsOf(text: string): string[] {
	const filled = /^\s*"?[a-z]"?[,;\t]/i.test(text) ? text.replace(/([,;\t])(?=[,;\t]|$)/g, '$1.') : text;
	return tidy(filled).match(/^\d+|[^\s|│,;:"[\]()]/gu) ?? [];
}

function isLetterHeader(text: string): boolean {
	const letters = text.replace(/[\s|│,;"]/g, '').toUpperCase();
	return letters.length >= narrowest && alphabet.startsWith(letters);
}

/** The column labels and the rules that may stand round a grid. */
export function isGridFrame(text: string): boolean {
	return isLetterHeader(text) || /^[\d\s|,;:"+=\-\u2500-\u257f]+$/.test(tidy(text));
}

/** Whether a line is meant as a row, though it may have a wrong symbol or length. */
function looksLikeRow(rules: Rules, text: string): boolean {
	const [first = '', ...others] = symbolsOf(text);
	const known = others.filter((symbol) => marks.includes(symbol));
	const letters = others.filter((symbol) => rules.fleet.some(({letter}) => letter === symbol));
	const isWordy = /[a-z]\s?\d|\d[a-z]|\b(?:miss|hit)\b/i.test(text.replace(/^\s*\d+/, ''));
	const isFilled = known.length + letters.length === others.length || 2 * known.length > others.length;
	return first !== '' && others.length + 1 >= narrowest && isFilled && !isWordy && !isGridFrame(text);
}

/** The lines that are rows. One that begins with `#` is a comment unless it is in line with other rows. */
export function findGridRows(rules: Rules, lines: readonly Line[]): Line[] {
	const rows = lines.filter(({text}) => text.length <= longestRow && looksLikeRow(rules, text));
	const isPlain = ({text}: Line): boolean => !tidy(text).startsWith('#');
	const plain = rows.find(isPlain);
	const width = plain && symbolsOf(plain.text).length;
	return rows.filter((row) => isPlain(row) || symbolsOf(row.text).length === width);
}

function parseSymbol(rules: Rules, location: Location, symbol: string): Shot[] | Refusal {
	const among = rules.fleet.flatMap(({letter}, ship) => (letter === symbol ? ship : []));
	if (unfired.includes(symbol)) {
		return [];
	}

	if (misses.includes(symbol) || hits.includes(symbol)) {
		return [{location, result: hits.includes(symbol) ? 'hit' : 'miss', charted: 'mark'}];
	}

	if (symbol === wrecked || among.length > 0) {
		return [{location, result: 'hit', charted: 'wreck', ...(among.length > 0 && {among})}];
	}

	return refuse(
		`${quote(symbol)} at ${printLocation(location)} is not a mark; use . for not fired at, M or O for a miss, H or X for a hit, and # for a sunk ship`,
	);
}

/** The shots that a grid shows. Under letters, numbered rows are turned, so that each cell keeps its name. */
export function parseGrid(rules: Rules, rows: readonly Line[], frame: readonly Line[]): Shot[] | Refusal {
	const symbols = rows.map(({text}) => symbolsOf(text));
	const isLettered = symbols.every(([label], row) => label?.toUpperCase() === printRow(row));
	const isNumbered = symbols.every(([label], row) => Number(label) === row + 1);
	const isTurned = isNumbered && frame.some(({text}) => isLetterHeader(text));
	const grid = symbols.map((row) => (isLettered || isNumbered ? row.slice(1) : row));
	const width = grid[0]?.length ?? 0;
	const ragged = grid.findIndex((row) => row.length !== width);
	if (ragged !== -1) {
		const length = count(grid[ragged]?.length ?? 0, 'cell');
		return refuse(
			`line ${rows[ragged]?.number}: this row of the grid has ${length}, but the first has ${width}`,
		);
	}

	if (!isLettered && symbols.every(([label = '']) => /[a-z]/i.test(label)) && width === rules.columns + 1) {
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

	const shots: Shot[] = [];
	for (const [row, cells] of grid.entries()) {
		for (const [column, symbol] of cells.entries()) {
			const shown = parseSymbol(rules, isTurned ? {row: column, column: row} : {row, column}, symbol);
			if (isRefusal(shown)) {
				return refuse(`line ${rows[row]?.number}: ${shown.refused}`);
			}

			shots.push(...shown);
		}
	}

	return shots;
}
