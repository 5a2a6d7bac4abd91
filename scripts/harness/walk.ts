import type {Random} from '../../source/engine/random.ts';
import {keys} from './emulator.ts';

const moves = [
	{key: keys.up, rows: -1, columns: 0},
	{key: keys.down, rows: 1, columns: 0},
	{key: keys.left, rows: 0, columns: -1},
	{key: keys.right, rows: 0, columns: 1},
];

type Position = {readonly row: number; readonly column: number};

function stepFrom({row, column}: Position, random: Random): Position & {key: string} {
	const options = moves
		.map(({key, rows, columns}) => ({key, row: row + rows, column: column + columns}))
		.filter((next) => Math.min(next.row, next.column) >= 0 && Math.max(next.row, next.column) < 10);
	return options[random(options.length)] ?? {key: '', row, column};
}

/** Arrow keys from A1 that each move the cursor on a 10×10 board. */
export function* wander(random: Random): Generator<string, never> {
	for (let step = stepFrom({row: 0, column: 0}, random); ; step = stepFrom(step, random)) {
		yield step.key;
	}
}

/** Four arrow keys and then Enter, on a cell not yet fired at wherever one is in reach, and so on. */
export function* wanderAndFire(random: Random): Generator<string, never> {
	const fired = new Set<number>();
	let position: Position = {row: 0, column: 0};
	for (let tries = 1; ; tries++) {
		let end = position;
		const route = [0, 1, 2, 3].map(() => {
			const step = stepFrom(end, random);
			end = step;
			return step.key;
		});
		const isFresh = !fired.has(end.row * 10 + end.column);
		if (isFresh || tries % 200 === 0) {
			position = end;
			fired.add(end.row * 10 + end.column);
			yield* isFresh ? [...route, keys.enter] : route;
		}
	}
}
