import {expect, test} from 'vitest';
import {countLayouts} from '../../scripts/harness/odds.ts';
import {deploy} from '../../source/engine/fleet/fleet.ts';
import type {Shot} from '../../source/engine/game/shot.ts';
import {seededRandom} from '../../source/engine/random/random.ts';
import {modes} from '../../source/engine/rules/modes.ts';
import {finish} from '../../source/engine/task.ts';
import {reviewGame} from '../../source/solver/coach/review.ts';
import {playOut} from '../../source/solver/players/self-play.ts';
import {PositionAnalyzer} from '../../source/solver/position-analyzer.ts';
import type {Review} from '../../source/solver/types.ts';
import {across, ask, at, customRules, randomGame, shotsAt} from './helpers.ts';

const small = modes['classic-6'];

const fleet = across(small, 'A1', 'C2', 'F1');

function review(shots: readonly Shot[], rules = small, ships = fleet): Review {
	return finish(reviewGame(new PositionAnalyzer(), {rules, shots, fleet: ships}));
}

function reviewCells(cells: string, rules = small, ships = fleet): Review {
	return review(shotsAt(rules, ships, cells.split(' ').map(at)), rules, ships);
}

test('a shot is set beside the best, on the odds as they stood', () => {
	const {shots, accuracy, luck, hits} = reviewCells('A1');
	expect(shots[0]).toMatchObject({
		known: 0,
		chance: 8126 / 53_624,
		bestChance: 16_780 / 53_624,
		grade: 'inaccurate',
	});
	expect(shots[0]?.odds).toEqual(countLayouts({rules: small, shots: []}));
	expect(shots[0]?.cost).toBeCloseTo((16_780 - 8126) / 53_624);
	expect(accuracy).toBeCloseTo((100 * 8126) / 16_780);
	expect(luck).toBeCloseTo(1 - 8126 / 53_624);
	expect(hits).toBe(1);
});

test('the grade goes by the share of the best chance', () => {
	// The cells of this strip lie under 1, 2, 3, 4, 4, … of the ship's placements.
	const strip = customRules(1, 10, [4]);
	const grades = ['A1', 'A2', 'A3', 'A4'].map(
		(cell) => reviewCells(cell, strip, across(strip, 'A7')).shots[0]?.grade,
	);
	expect(grades).toEqual(['blunder', 'inaccurate', 'good', 'best']);
});

test('always firing at the likeliest cell is perfectly accurate', () => {
	const game = review(
		finish(playOut(new PositionAnalyzer(), small, fleet, 'greedy', seededRandom('perfect'))),
	);
	expect(game).toMatchObject({accuracy: 100, shotsLost: 0, moments: [], habit: undefined, hits: 9});
	expect(game.shots.every(({grade, cost}) => grade === 'best' && cost === 0)).toBe(true);
});

test('a repeat and a cell where no ship fits are blunders', () => {
	const {shots} = reviewCells('A5 B6 A6 A5');
	for (const shot of shots.slice(2)) {
		expect(shot).toMatchObject({chance: 0, grade: 'blunder', cost: shot.bestChance, shotsLost: 1});
	}

	expect(shots).toHaveLength(4);
});

test('a repeat in fog is a blunder and no hit, though it is answered as one', () => {
	const game = reviewCells('A1 A1 E5 E5', modes.fog, across(modes.fog, 'A1', 'A2', 'A3', 'A4', 'A5'));
	expect(game.shots.map(({grade}) => grade)).toEqual(['best', 'blunder', 'best', 'blunder']);
	expect(game).toMatchObject({hits: 1, accuracy: 50, shotsLost: 2, habit: {name: 'repeat', times: 2}});
	expect(game.expectedHits).toBeCloseTo(5 / 25 + 4 / 24);
});

test('putting off a certain hit is no mistake', () => {
	const taken = reviewCells('A1 B1 A2').shots[2];
	expect(taken).toMatchObject({chance: 1, grade: 'best', cost: 0});

	const postponed = reviewCells('A1 B1 A3').shots[2];
	expect(postponed).toMatchObject({
		best: at('A2'),
		bestChance: 1,
		standard: at('A3'),
		grade: 'best',
		cost: 0,
	});
	expect(postponed?.chance).toBeLessThan(1);
});

test('a wasted shot is a blunder even when only certain hits are left', () => {
	const wasted = reviewCells('C2 C3 C4 F1 F2 F3 F4 B1 A1 E5').shots.at(-1);
	expect(wasted).toMatchObject({chance: 0, best: at('A2'), grade: 'blunder', cost: 1});
});

test('the shots of a salvo are judged on what was known before it', () => {
	const salvo = shotsAt(small, fleet, ['C3', 'D4', 'C4', 'C3', 'C2'].map(at));
	const {shots} = review(salvo.map((shot, index) => ({...shot, blind: index > 0 && index < 4})));
	expect(shots.map(({known}) => known)).toEqual([0, 0, 0, 0, 4]);
	expect(shots.slice(0, 4).map(({grade}) => grade)).toEqual(['best', 'best', 'best', 'blunder']);
	expect(shots[2]?.chance).toBe(16_780 / 53_624);
	expect(shots[2]?.best).not.toEqual(at('C3'));
});

test('one mistake made three times running is one moment', () => {
	expect(reviewCells('C3 C3 C3 C3').moments).toEqual([{shots: [1, 2, 3], shotsLost: 3}]);
});

test("what the captain's mistakes cost is about what it takes more than the admiral", () => {
	const reviewsOf = (level) =>
		Array.from({length: 20}, (_, game) => {
			const ships = deploy(small, seededRandom(`fleet ${game}`));
			const shots = finish(playOut(new PositionAnalyzer(), small, ships, level, seededRandom(`${game}`)));
			return review(shots, small, ships);
		});
	const [captain, admiral] = ['captain', 'admiral'].map(reviewsOf);
	const meanOf = (reviews, figure) => reviews.reduce((sum, game) => sum + game[figure], 0) / reviews.length;
	const extra = meanOf(captain, 'adjustedShots') - meanOf(admiral, 'adjustedShots');
	expect(extra).toBeGreaterThan(1.5);
	expect(Math.abs(meanOf(captain, 'shotsLost') - extra)).toBeLessThan(0.6);
});

test('the summary agrees with the shots', () => {
	const played = randomGame(modes.valencia, 'summary');
	const game = review(played.shots, modes.valencia, played.fleet);
	const mistakes = game.shots.filter(({grade}) => grade === 'inaccurate' || grade === 'blunder');
	expect(mistakes.length).toBeGreaterThan(3);
	expect(game.shotsLost).toBeCloseTo(mistakes.reduce((sum, {shotsLost}) => sum + shotsLost, 0));
	const costs = game.moments.map(({shotsLost}) => shotsLost);
	expect(costs).toHaveLength(3);
	expect(costs).toEqual(costs.toSorted((a, b) => b - a));
	expect(game.hits).toBe(17);
	expect(game.luck).toBeCloseTo(17 - game.shots.reduce((sum, {chance}) => sum + chance, 0));
	expect(game.shots.at(-1)?.luck).toBe(game.luck);
});

test('a game without shots has a review', () => {
	expect(review([])).toMatchObject({shots: [], accuracy: 0, luck: 0, moments: []});
});

test('par depends on the fleet alone', () => {
	const parOf = (ships) => ask('par', {rules: small, fleet: ships}).shots;
	expect(parOf(fleet)).toBeGreaterThanOrEqual(9);
	expect(parOf(fleet.map((ship) => ({...ship, sunk: true})))).toBe(parOf(fleet));

	const pars = ['a', 'b', 'c', 'd'].map((seed) => parOf(deploy(small, seededRandom(seed))));
	expect(new Set(pars).size).toBeGreaterThan(1);
});
