import {quote, type Refusal, refuse} from '../../engine/refusal.ts';
import {type Count, type Puzzle, toGrid, triangularFleet} from '../rules/puzzle.ts';
import {printBoatsId} from './boats.ts';
import {assemble, checkSize, type ReadPuzzle} from './limits.ts';

/** By value. The four values after these are the corners of bent ships. */
const symbols = '~^v<>+o';
const longestByFleet = new Map([
	['c', 3],
	['d', 4],
	['e', 5],
]);
const longestSkip = 20;

/** The part of a puzz.link address from the kind of puzzle on, if the word is one. */
export function linkPath(word: string): string | undefined {
	return /(?:^(?=battleship\/)|\/p(?:\.html)?\?)([a-z][^&#]*\/[^&#]*)/i.exec(word)?.[1];
}

/** A skipped place is `null`, and a question mark is -1. */
function readValues(data: string): Count[] {
	return (data.match(/-..|./g) ?? []).flatMap((code): Count[] => {
		if (code >= 'g') {
			return new Array<Count>(Number.parseInt(code, 36) - 15).fill(null);
		}

		return [code === '.' ? -1 : Number.parseInt(code.replace('-', ''), 16)];
	});
}

/** Reads `battleship/WIDTH/HEIGHT/DATA//FLEET`. */
export function readLink(path: string): ReadPuzzle | Refusal {
	const [kind = ''] = path.split('/', 1);
	if (!/^battleship(_edit|_play)?$/i.test(kind)) {
		return refuse(`The link is to a ${quote(kind)} puzzle, not to Battleship`);
	}

	const [, width, height, data = '', fleet = ''] =
		/^\w+\/(\d+)\/(\d+)\/([^/]*)\/*(.*)$/.exec(path.toLowerCase()) ?? [];
	if (!width || !fleet) {
		return refuse('The link is cut short; it should end in its fleet, such as //d');
	}

	const size = {rows: Number(height), columns: Number(width)};
	const longest = longestByFleet.get(fleet.replace(/\/$/, ''));
	const refusal = checkSize(size);
	if (refusal || !longest) {
		return (
			refusal ??
			refuse(`The link's fleet, ${quote(fleet)}, can hold bent ships; only the fleets c, d and e are read`)
		);
	}

	const lines = size.rows + size.columns;
	const area = size.rows * size.columns;
	const isCoded = data.length <= 3 * (lines + area) && /^(-[\da-f]{2}|[\da-z.])*$/.test(data);
	const values = isCoded ? readValues(data) : [];
	if (values.length < lines || values.slice(lines + area).some((value) => value !== null)) {
		return refuse(`The link's counts and cells do not fit a board ${width} wide and ${height} high`);
	}

	const cells = values.slice(lines).map((value) => (value === null ? '.' : value < 0 ? '#' : symbols[value]));
	if (cells.includes(undefined)) {
		return refuse('The link gives the corner of a bent ship; only straight ships are read');
	}

	const counts = values.slice(0, lines).map((value) => (value === -1 ? null : value));
	const grid = toGrid(size, [...cells.join('').padEnd(area, '.')]);
	return assemble(counts.slice(size.columns), counts.slice(0, size.columns), triangularFleet(longest), grid);
}

function printValues(values: readonly Count[]): string {
	return values
		.map((value) => (value === null ? ' ' : `${value > 15 ? '-' : ''}${value.toString(16)}`))
		.join('')
		.replace(new RegExp(` {1,${longestSkip}}`, 'g'), (skipped) => (15 + skipped.length).toString(36));
}

/** One line that names a puzzle: a puzz.link address or, for a puzzle that none can hold, a game id of Boats. */
export function printLink(puzzle: Puzzle): string {
	const {rows, columns, fleet, grid} = puzzle;
	const [letter] =
		[...longestByFleet].find(([, longest]) => triangularFleet(longest).join() === fleet.join()) ?? [];
	if (!letter || grid.join('').includes('#')) {
		return printBoatsId(puzzle);
	}

	const cells = [...grid.join('')].map((symbol) => (symbol === '.' ? null : symbols.indexOf(symbol)));
	const data = printValues([...columns, ...rows]) + printValues(cells);
	return `https://puzz.link/p?battleship/${columns.length}/${rows.length}/${data}//${letter}`;
}
