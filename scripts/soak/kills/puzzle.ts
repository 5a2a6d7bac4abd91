import assert from 'node:assert/strict';
import {drawSeed} from '../../../source/engine/random/random.ts';
import {isRefusal} from '../../../source/engine/refusal.ts';
import {makePuzzle} from '../../../source/features/puzzles/making/make.ts';
import {isShip} from '../../../source/features/puzzles/rules/puzzle.ts';
import {givenMarks} from '../../../source/features/puzzles/rules/record.ts';
import {cellName} from '../../../source/features/puzzles/rules/words.ts';
import {PuzzleStore} from '../../../source/features/puzzles/store.ts';
import {StoredGames} from '../stored.ts';
import type {Scenario} from './scenario.ts';
import {changesPerSave, killWhileSaving, wiredGame} from './tripwire.ts';

const size = {rows: 6, columns: 6};

/** A puzzle that is being solved a cell at a time. Half of the kills are aimed at the move that solves it. */
export const killPuzzle: Scenario = async (home, random) => {
	const seed = drawSeed(random);
	const made = makePuzzle({seed, level: 'easy', size});
	assert.ok(!isRefusal(made));
	const givens = made.puzzle.grid.join('');
	const cells = [...made.answer.join('')].flatMap((symbol, cell) =>
		isShip(symbol) && givens[cell] === '.' ? cell : [],
	);
	const lines = cells.map((cell) => `ship ${cellName(size, cell)}\n`);
	const before = new StoredGames(home).folder.shared(PuzzleStore).ofPlayer('local').results.length;
	const game = wiredGame(home, ['puzzle', '--level', 'easy', '--board', '6x6', '--seed', seed]);
	const safe = random(2) === 0 ? lines.length - 1 : random(lines.length);
	game.child.stdin.write(lines.slice(0, safe).join(''));
	await game.prints(new RegExp(`^BATTLESHIP(.*?Marked: ){${safe}}`, 's'));
	const killed = killWhileSaving(game, home, 1 + random(2 * changesPerSave));
	game.child.stdin.end(lines.slice(safe).join(''));
	const {stdout} = await killed;
	return ({stored}) => {
		const {unfinished, results} = stored.folder.shared(PuzzleStore).ofPlayer('local');
		const saved = unfinished.find(({puzzle}) => JSON.stringify(puzzle) === JSON.stringify(made.puzzle));
		const shown = stdout.match(/^Marked: /gm)?.length ?? 0;
		const solved = results.length - before;
		assert.ok(
			solved <= 1 && !(solved === 1 && saved),
			'A puzzle is solved twice, or both solved and unfinished',
		);
		const marks = saved?.record.marks ?? givenMarks(made.puzzle);
		const kept = solved === 1 ? cells.length : cells.filter((cell) => marks[cell] === '#').length;
		assert.ok(kept >= shown, `${shown} moves were shown, and ${kept} kept`);
		return shown;
	};
};
