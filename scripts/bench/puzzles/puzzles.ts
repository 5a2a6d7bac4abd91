import fs from 'node:fs';
import path from 'node:path';
import {isRefusal} from '../../../source/engine/refusal.ts';
import {readPuzzles} from '../../../source/features/puzzles/formats/read.ts';
import {solvePuzzle} from '../../../source/features/puzzles/reasoning/solve.ts';
import {type Grid, isShip, type Puzzle, sum} from '../../../source/features/puzzles/rules/puzzle.ts';
import {viewPuzzle} from '../../../source/features/puzzles/rules/view.ts';
import {searchPuzzle} from '../../../source/features/puzzles/search/search.ts';
import {milliseconds} from '../../harness/statistics.ts';
import type {Row} from '../row.ts';
import {hasMiniZinc, solveWithGecode} from './gecode.ts';
import {benchHiddenCounts} from './hidden-counts.ts';
import {benchMaking} from './making.ts';
import {benchPuzzleMoves} from './moves.ts';

type Published = {readonly puzzle: Puzzle; readonly answer?: Grid};

const folderVariable = 'BATTLESHIP_PUZZLES';
/** For each large board, and for each solver. */
const largeMilliseconds = 10_000;
const noMiniZinc = "skipped: Debian's minizinc is not installed";

function read(text: string): Puzzle[] {
	const puzzles = readPuzzles(text);
	if (isRefusal(puzzles)) {
		throw new Error(puzzles.refused);
	}

	return puzzles.map(({puzzle}) => puzzle);
}

/** Each line is a puzzle, or holds a `gameId`, and may have its `answer`. */
function load(file: string): Published[] {
	const lines = fs.readFileSync(file, 'utf8').trim().split('\n');
	return lines.map((line) => {
		const {gameId = line, answer} = JSON.parse(line);
		return {puzzle: read(gameId)[0] as Puzzle, answer};
	});
}

function marksOfAnswer(answer: Grid = []): string {
	return answer.join('').replace(/[^~]/g, '#');
}

function benchProving(published: readonly Published[]): Row[] {
	const before = process.cpuUsage();
	const results = published.map(({puzzle}) => searchPuzzle(puzzle));
	const ours = sum(Object.values(process.cpuUsage(before))) / 1000 / published.length;
	const right = results.filter(
		({solutions, answers}, index) =>
			solutions === 1 && answers[0]?.join() === published[index]?.answer?.join(),
	).length;
	const proved = {
		measure: 'CSPLib puzzles proved unique',
		result: `${right} of ${published.length}, at ${ours.toFixed(1)} ms of CPU each`,
		target: 'all',
		met: right === published.length,
	};
	const measure = '  against MiniZinc with Gecode';
	if (!hasMiniZinc()) {
		return [proved, {measure, result: noMiniZinc}];
	}

	const peers = published.map(({puzzle, answer}) => {
		const peer = solveWithGecode(puzzle, 120_000);
		if (peer.solutions !== 1 || peer.answers[0] !== marksOfAnswer(answer)) {
			throw new Error(`The MiniZinc model is wrong on ${JSON.stringify(puzzle)}`);
		}

		return peer;
	});
	const whole = sum(peers.map(({cpu}) => cpu)) / peers.length;
	const result = `${milliseconds(whole)} each; ours is ${(whole / ours).toFixed(0)}x faster`;
	return [proved, {measure, result, target: 'at least 50x', met: whole >= 50 * ours}];
}

function benchLarge(published: readonly Published[]): Row {
	let [ours, theirs] = [0, 0];
	const hasPeer = hasMiniZinc();
	for (const {puzzle} of published) {
		const started = performance.now();
		const {solutions, answers} = searchPuzzle(puzzle);
		ours += solutions !== null && performance.now() - started <= largeMilliseconds ? 1 : 0;
		const peer = hasPeer ? solveWithGecode(puzzle, largeMilliseconds).solutions : null;
		theirs += peer === null ? 0 : 1;
		const disagree = peer !== null && solutions !== null && peer !== solutions;
		if (disagree || answers.some((answer) => !viewPuzzle(puzzle, marksOfAnswer(answer)).solved)) {
			throw new Error(`A search is wrong on ${JSON.stringify(puzzle)}`);
		}
	}

	const measure = `Large CSPLib boards settled in ${largeMilliseconds / 1000} s each`;
	const result = `${ours} of ${published.length}; Gecode ${hasPeer ? theirs : noMiniZinc}`;
	return hasPeer ? {measure, result, target: 'more than Gecode', met: ours > theirs} : {measure, result};
}

function benchExplaining(name: string, published: readonly Published[], least: number): Row {
	const explained = published.filter(({puzzle, answer: printed}) => {
		const {level, steps, answer} = solvePuzzle(puzzle);
		const symbols = (printed ?? answer ?? []).join('');
		if (
			steps.some(
				({ship, water}) =>
					ship.some((cell) => !isShip(symbols[cell])) || water.some((cell) => isShip(symbols[cell])),
			)
		) {
			throw new Error(`A step contradicts the answer of ${JSON.stringify(puzzle)}`);
		}

		return level !== null;
	}).length;
	return {
		measure: `Explained with no guess, ${name}`,
		result: `${explained} of ${published.length}`,
		target: `at least ${least}`,
		met: explained >= least,
	};
}

function benchOtherSet(file: string): Row {
	if (!fs.existsSync(file)) {
		return {measure: 'Explained with no guess, another set', result: `skipped: there is no ${file}`};
	}

	const published = read(fs.readFileSync(file, 'utf8')).map((puzzle) => ({puzzle}));
	return benchExplaining('another set', published, Math.ceil(0.98 * published.length));
}

/** The public puzzles are other people's, so they are read from a folder outside the project. */
export async function benchPuzzles(home: string): Promise<Row[]> {
	const own = [...(await benchMaking(home)), ...(await benchPuzzleMoves(home)), benchHiddenCounts()];
	const folder = process.env[folderVariable];
	const files = ['csplib.jsonl', 'csplib-large.jsonl', 'boats.jsonl'];
	if (!folder || !files.every((file) => fs.existsSync(path.join(folder, file)))) {
		const result = `skipped: set ${folderVariable} to a folder with ${files.join(', ')}`;
		return [...own, {measure: 'Solving public puzzles', result}];
	}

	const [csplib = [], large = [], boats = []] = files.map((file) => load(path.join(folder, file)));
	return [
		...own,
		...benchProving(csplib),
		benchLarge(large),
		benchExplaining('Boats', boats, boats.length),
		benchExplaining('CSPLib', csplib, 37),
		benchOtherSet(path.join(folder, 'other.txt')),
	];
}
