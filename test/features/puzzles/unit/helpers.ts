import type {Random} from '../../../../source/engine/random/random.ts';
import {isRefusal} from '../../../../source/engine/refusal.ts';
import {layOut} from '../../../../source/features/puzzles/making/layout.ts';
import {type Grid, isShip, type Puzzle, range} from '../../../../source/features/puzzles/rules/puzzle.ts';

export const small: Puzzle = {
	rows: [3, 0, 0, 1],
	columns: [2, 1, 0, 1],
	fleet: [2, 1, 1],
	grid: ['<...', '....', '....', '....'],
};
export const smallAnswer = ['<>~o', '~~~~', '~~~~', 'o~~~'];

export function accepted<Value>(value: Value) {
	if (isRefusal(value)) {
		throw new Error(value.refused);
	}

	return value as Exclude<Value, {refused: string}>;
}

/** `B3` as a cell. */
export function at(puzzle: Puzzle, ...names: string[]) {
	return names.map((name) => (name.charCodeAt(0) - 65) * puzzle.columns.length + Number(name.slice(1)) - 1);
}

export function marksFor(grid: Grid) {
	return grid.join('').replace(/[^.~]/g, '#');
}

/** A puzzle that has this answer and perhaps others, with some counts hidden and some cells given. */
export function randomPuzzle(random: Random, rows: number, columns: number, fleet: number[]) {
	const answer = range(50).reduce<Grid | undefined>(
		(found, tries) => found ?? layOut({rows, columns}, fleet, random, 1 + (tries >> 3)),
		undefined,
	) as Grid;
	const hides = random(3) === 0;
	const count = (cells: string[]) => (hides && random(3) === 0 ? null : cells.filter(isShip).length);
	const give = (symbol: string) => (random(12) > 0 ? '.' : isShip(symbol) && random(4) === 0 ? '#' : symbol);
	const puzzle: Puzzle = {
		rows: answer.map((row) => count([...row])),
		columns: range(columns).map((column) => count(answer.map((row) => row[column] as string))),
		fleet,
		grid: answer.map((row) => [...row].map(give).join('')),
	};
	return {puzzle, answer};
}
