import {isRefusal, quote, type Refusal, refuse} from '../../../engine/refusal.ts';
import {type Count, type Puzzle, toGrid, triangularFleet} from '../rules/puzzle.ts';
import {printBoatsId} from './boats.ts';
import {assemble, checkSize, type ReadPuzzle} from './limits.ts';

/** A cell's value in a link is its index here. The next four values are the corners of bent ships. */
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

/** A ship is its width, its height, and its cells as bits, five to a character of base 32. */
function readShip(code: string): number | Refusal {
	const [, across, down, cells = ''] = /^([1-9a-z])([1-9a-z])([\da-v]*)$/.exec(code) ?? [];
	if (!across || !down) {
		return refuse(`${quote(code)} in the link's fleet is not a ship`);
	}

	const sides = [across, down].map((side) => Number.parseInt(side, 36));
	const length = Math.max(...sides);
	const bits = [...cells].map((digit) => Number.parseInt(digit, 32).toString(2).padStart(5, '0')).join('');
	return Math.min(...sides) === 1 && bits.startsWith('1'.repeat(length))
		? length
		: refuse(
				`The link's fleet has a ship, ${quote(code)}, that is not straight; only straight ships are read`,
			);
}

/** A fleet is a letter, or the number of its ships and then each of them. */
function readFleet(text: string): number[] | Refusal {
	const [first = '', ...ships] = text.replace(/\/$/, '').split('/');
	if (!/^\d+$/.test(first)) {
		const longest = longestByFleet.get(first);
		return longest && ships.length === 0
			? triangularFleet(longest)
			: refuse(`The link's fleet, ${quote(text)}, can hold bent ships; only straight ships are read`);
	}

	if (ships.length !== Number(first)) {
		return refuse(`The link's fleet should list ${first} ships, but lists ${ships.length}; is it cut short?`);
	}

	const lengths = ships.map(readShip);
	return lengths.find(isRefusal) ?? (lengths as number[]);
}

function symbolOf(value: Count): string | undefined {
	if (value === null) {
		return '.';
	}

	return value < 0 ? '#' : symbols[value];
}

/** Reads `battleship/WIDTH/HEIGHT/DATA//FLEET`. */
export function readLink(path: string): ReadPuzzle | Refusal {
	const [kind = ''] = path.split('/', 1);
	if (!/^battleship(_edit|_play)?$/i.test(kind)) {
		return refuse(`The link is to a ${quote(kind)} puzzle, not to Battleship`);
	}

	if (/^\w+\/v:/i.test(path)) {
		return refuse('The link is to a variant, with rules of its own; only the usual rules are known');
	}

	const [, width, height, data = '', fleet = ''] =
		/^\w+\/(\d+)\/(\d+)\/([^/]*)\/*(.*)$/.exec(path.toLowerCase()) ?? [];
	if (!width || !fleet) {
		return refuse('The link is cut short; it should end in its fleet, such as //d');
	}

	const size = {rows: Number(height), columns: Number(width)};
	const lengths = checkSize(size) ?? readFleet(fleet);
	if (isRefusal(lengths)) {
		return lengths;
	}

	const lines = size.rows + size.columns;
	const area = size.rows * size.columns;
	const isCoded = data.length <= 3 * (lines + area) && /^(-[\da-f]{2}|[\da-z.])*$/.test(data);
	const values = isCoded ? readValues(data) : [];
	if (values.length < lines || values.slice(lines + area).some((value) => value !== null)) {
		return refuse(`The link's counts and cells do not fit a board ${width} wide and ${height} high`);
	}

	const cells = values.slice(lines).map(symbolOf);
	if (cells.includes(undefined)) {
		return refuse('The link gives the corner of a bent ship; only straight ships are read');
	}

	const counts = values.slice(0, lines).map((value) => (value === -1 ? null : value));
	const grid = toGrid(size, [...cells.join('').padEnd(area, '.')]);
	return assemble(counts.slice(size.columns), counts.slice(0, size.columns), lengths, grid);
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
