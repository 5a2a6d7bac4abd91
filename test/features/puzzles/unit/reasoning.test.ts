import {expect, test} from 'vitest';
import {seededRandom} from '../../../../source/engine/random/random.ts';
import {finish} from '../../../../source/engine/task.ts';
import {makePuzzle} from '../../../../source/features/puzzles/making/make.ts';
import {findContradiction} from '../../../../source/features/puzzles/reasoning/contradiction.ts';
import {findHint} from '../../../../source/features/puzzles/reasoning/hint.ts';
import {Knowledge} from '../../../../source/features/puzzles/reasoning/knowledge.ts';
import {nextStep} from '../../../../source/features/puzzles/reasoning/steps.ts';
import {isShip, levels, range, triangularFleet} from '../../../../source/features/puzzles/rules/puzzle.ts';
import {givenMarks, newRecord, play} from '../../../../source/features/puzzles/rules/record.ts';
import {viewPuzzle} from '../../../../source/features/puzzles/rules/view.ts';
import {accepted, at, marksFor, randomPuzzle, small, smallAnswer} from './helpers.ts';

test('no step contradicts an answer, from any partly solved position', () => {
	const random = seededRandom('steps');
	const used = new Set<string>();
	for (const run of range(120)) {
		const side = 6 + (run % 3);
		const fleet = run % 2 ? [4, 3, 2, 2] : triangularFleet(side < 8 ? 3 : 4);
		const {puzzle, answer} = randomPuzzle(random, side, side + random(2), fleet);
		const right = marksFor(answer);
		const share = random(12);
		const marks = [...givenMarks(puzzle)].map((mark, cell) => (random(40) < share ? right[cell] : mark));
		const known = Knowledge.from(puzzle, marks.join(''));
		for (let step = finish(nextStep(known)); step; step = finish(nextStep(known))) {
			const cells = [...step.ship, ...step.water];
			const found = cells.map((cell) => marks[cell] + right[cell]).join();
			const wanted = [...step.ship.map(() => '.#'), ...step.water.map(() => '.~')].join();
			const words = [step.reason, ...(step.detail ?? [])].join();
			const spokenOf = words.matchAll(
				/(?:too many ships of|the(?: last)?(?: \d+)? ships? of) (\d)|ship of (\d) is left/gi,
			);
			const isOfAnotherFleet = [...spokenOf].some(([, one, other]) => !fleet.includes(Number(one ?? other)));
			if (
				found !== wanted ||
				isOfAnotherFleet ||
				cells.length === 0 ||
				step.region.length === 0 ||
				/undefined|NaN| {2}| ,/.test(words)
			) {
				expect.fail(JSON.stringify({puzzle, marks: marks.join(''), step}));
			}

			used.add(step.technique);
			for (const cell of cells) {
				marks[cell] = right[cell];
				known.setCell(cell, isShip(right[cell]));
			}
		}
	}

	expect([...used].sort()).toEqual([
		'always-covered',
		'always-touched',
		'cannot-grow',
		'elimination',
		'full-line',
		'given-shape',
		'hidden-counts',
		'just-enough-room',
		'long-supposition',
		'middle',
		'must-grow',
		'no-touching',
		'nothing-fits',
		'one-to-spare',
		'only-place',
		'supposition',
	]);
});

test.each(levels)('hints alone finish a made %s puzzle, whatever was marked before', (level) => {
	const random = seededRandom(level);
	for (const seed of 'abc') {
		const {puzzle, answer} = accepted(makePuzzle({seed, level, size: {rows: 8, columns: 8}}));
		let record = play(puzzle, newRecord(puzzle), {ship: [random(64)], water: range(4).map(() => random(64))});
		const next = () => finish(findHint(puzzle, answer, record.marks));
		for (let hint = next(); hint; hint = next()) {
			expect(hint.kind).not.toBe('reveal');
			const before = record;
			record = play(puzzle, record, hint.move);
			expect(record).not.toBe(before);
		}

		expect(viewPuzzle(puzzle, record.marks).grid).toEqual(answer);
	}
});

test.each([
	[[3, 1, 1], '##~..', 'there would be a ship of 2, which is not in the fleet'],
	[[3, 1], '#~#~.', 'there would be too many ships of 1'],
])('with the fleet %j, the marks %s mean that %s', (fleet, top, words) => {
	const hidden = new Array(5).fill(null);
	const puzzle = {rows: hidden, columns: hidden, fleet, grid: new Array(5).fill('.....')};
	expect(findContradiction(Knowledge.from(puzzle, `${top}~~~~~`.padEnd(25, '.')))?.().supposed).toBe(words);
});

test('a hint points out a wrong mark before anything else', () => {
	expect(finish(findHint(small, smallAnswer, '#~.............#'))).toEqual({
		kind: 'mistake',
		region: at(small, 'D4'),
		reason: 'D4 is not a ship, and 1 other mark is wrong, so clear D4',
		move: {clear: at(small, 'D4')},
	});
});

test("a hint starts from the player's own marks", () => {
	expect(finish(findHint(small, smallAnswer, givenMarks(small)))?.reason).toBe(
		'Row B has a count of 0, so B1, B2, B3 and B4 are water',
	);
	expect(finish(findHint(small, smallAnswer, '##~.~~~~~~~~.~~.'))).toEqual({
		kind: 'step',
		region: at(small, 'A1', 'A2', 'A3', 'A4'),
		reason: 'Row A needs 1 more, and has only 1 cell free, so A4 is ship',
		move: {ship: at(small, 'A4'), water: []},
	});
});

test('where reasoning runs out, a hint says so', () => {
	const puzzle = {rows: [1, 0, 1], columns: [1, 0, 1], fleet: [1, 1], grid: ['...', '...', '...']};
	expect(finish(findHint(puzzle, ['o~~', '~~~', '~~o'], '.~.~~~.~.'))).toMatchObject({
		kind: 'reveal',
		reason: 'Reasoning runs out here, but a search finds the answer, so A1 is ship',
	});
});
