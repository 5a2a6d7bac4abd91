// Makes one 10×10 puzzle, and prints how many milliseconds that took.
import {isRefusal} from '../../../source/engine/refusal.ts';
import {makePuzzle} from '../../../source/features/puzzles/making/make.ts';
import type {Level} from '../../../source/features/puzzles/rules/puzzle.ts';

const [level, seed = ''] = process.argv.slice(2);
const started = performance.now();
const made = makePuzzle({seed, level: level as Level, size: {rows: 10, columns: 10}});
if (isRefusal(made)) {
	throw new Error(made.refused);
}

console.log(performance.now() - started);
