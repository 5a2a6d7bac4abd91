import {isOnBoard, type Location} from '../../source/engine/location.ts';
import {printLocation} from '../../source/engine/notation/notation.ts';
import type {Random} from '../../source/engine/random/random.ts';
import {modes} from '../../source/engine/rules/modes.ts';
import {middleOf} from '../../source/ui/board/cursor.ts';
import {keys} from './emulator.ts';

const moves = [
	{key: keys.up, rows: -1, columns: 0},
	{key: keys.down, rows: 1, columns: 0},
	{key: keys.left, rows: 0, columns: -1},
	{key: keys.right, rows: 0, columns: 1},
];

/** The board that `play` opens with no options. */
const board = modes.valencia;

/** A key, and the cell that the cursor is on after it. */
export type Step = {readonly key: string; readonly cell: string};

function stepFrom({row, column}: Location, random: Random): Location & {key: string} {
	const options = moves
		.map(({key, rows, columns}) => ({key, row: row + rows, column: column + columns}))
		.filter((next) => isOnBoard(board, next));
	return options[random(options.length)] ?? {key: '', row, column};
}

/** Arrow keys that each move the cursor of a new game. */
export function* wander(random: Random): Generator<string, never> {
	for (let step = stepFrom(middleOf(board), random); ; step = stepFrom(step, random)) {
		yield step.key;
	}
}

/** Four arrow keys and then Enter, on a cell not yet fired at wherever one is in reach, and so on. */
export function* wanderAndFire(random: Random): Generator<Step, never> {
	const fired = new Set<string>();
	let position = middleOf(board);
	for (let tries = 1; ; tries++) {
		let end = position;
		const route = [0, 1, 2, 3].map((): Step => {
			const step = stepFrom(end, random);
			end = step;
			return {key: step.key, cell: printLocation(step)};
		});
		const cell = printLocation(end);
		const isFresh = !fired.has(cell);
		if (isFresh || tries % 200 === 0) {
			position = end;
			fired.add(cell);
			yield* isFresh ? [...route, {key: keys.enter, cell}] : route;
		}
	}
}
