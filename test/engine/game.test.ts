import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {cellsOf, deploy, layoutProblem} from '../../source/engine/fleet/fleet.ts';
import {apply, guessLimit, shotsBy} from '../../source/engine/game/game.ts';
import {liveMarks} from '../../source/engine/game/marks.ts';
import {placeMove} from '../../source/engine/game/record.ts';
import {replay, tryReplay} from '../../source/engine/game/replay.ts';
import {viewGame} from '../../source/engine/game/view.ts';
import {includesLocation, locationAt} from '../../source/engine/location.ts';
import {printShot} from '../../source/engine/notation/notation.ts';
import {seededRandom} from '../../source/engine/random/random.ts';
import {isRefusal} from '../../source/engine/refusal.ts';
import {modes} from '../../source/engine/rules/modes.ts';
import {cell} from '../helpers/cells.ts';

/** Each ship lies across its own row, from column 1. */
const inRows = (rules, side) => ({
	type: 'place',
	side,
	ships: rules.fleet.map((_, row) => ({bow: {row, column: 0}, direction: 'across'})),
});
const fire = (side, ...cells) => ({type: 'fire', side, cells: cells.map(cell)});

function solo(mode, ...cells) {
	const rules = modes[mode];
	return replay({
		rules,
		kind: {type: 'solo'},
		moves: [inRows(rules, 1), ...cells.map((text) => fire(0, text))],
	});
}

function duel(house, ...moves) {
	const rules = modes['classic-6'];
	return replay({
		rules,
		kind: {type: 'match', duel: {house, first: 0}, terms: {}},
		moves: [inRows(rules, 0), inRows(rules, 1), ...moves],
	});
}

const results = (game, side = 0) => shotsBy(game, side).map((shot) => printShot(game.rules, shot));
const row = (game, index) =>
	liveMarks(viewGame(game, 0).waters[1])
		.map(({symbol}) => symbol)
		.slice(index * game.rules.columns, (index + 1) * game.rules.columns)
		.join('');

describe('solo', () => {
	test('valencia turns a sunk ship into its letter, and a repeat costs nothing', () => {
		expect(row(solo('valencia', 'e1', 'e4'), 4)).toBe('H..M......');
		const game = solo('valencia', 'e1', 'e4', 'e2');
		expect(results(game)).toEqual(['E1: HIT', 'E4: MISS', 'E2: HIT. YOU SANK MY Deland High School']);
		expect(row(game, 4)).toBe('DD.M......');
		expect(apply(game, fire(0, 'e4')).refused).toBe('E4: ALREADY GUESSED');
	});

	test.each(['classic-6', 'classic-8', 'classic-10'])(
		'%s names a sinking, keeps the H marks and counts a repeat',
		(mode) => {
			const game = solo(mode, 'a1', 'a2', 'a2');
			expect(results(game)).toEqual(['A1: HIT', 'A2: HIT. YOU SANK MY Destroyer', 'A2: ALREADY GUESSED']);
			expect(row(game, 0)).toMatch(/^HH\.+$/);
			expect(viewGame(game, 0).waters[1].counters).toMatchObject({fired: 3, hits: 2, misses: 0});
		},
	);

	test('fog shows only the latest result, and a sunk cell hits again without sinking anything', () => {
		const game = solo('fog', 'a1', 'a5', 'a5', 'a1');
		expect(results(game)).toEqual(['A1: HIT', 'A5: MISS', 'A5: MISS', 'A1: HIT']);
		expect(row(game, 0)).toBe('.....');
		expect(viewGame(game, 0).waters[1]).toMatchObject({
			shots: [{location: cell('a1')}],
			sunk: [true, false, false, false, false],
		});
		expect(solo('fog', 'a1', 'b1', 'c1', 'd1', 'a1').ending).toBeUndefined();
		expect(solo('fog', 'a1', 'b1', 'c1', 'd1', 'e1').ending).toEqual({reason: 'sunk', winner: 0});
	});

	test('a shot off the board names the range', () => {
		expect(apply(solo('classic-6'), fire(0, 'g3')).refused).toBe(
			'G3 is off the board (rows A-F, columns 1-6)',
		);
	});

	test('repeats stop at the limit, and the game can still be finished', () => {
		const game = solo('fog', ...new Array(guessLimit).fill('a5'));
		expect(apply(game, fire(0, 'a5')).refused).toMatch(/After 1000 guesses/);
		expect(results(apply(game, fire(0, 'a1'))).at(-1)).toBe('A1: HIT');
	});
});

describe('duel', () => {
	test('turns alternate, and a repeat or a shot out of turn is refused', () => {
		expect(apply(duel('standard', fire(0, 'a1')), fire(0, 'a2')).refused).toBe('It is not your turn');
		expect(apply(duel('standard', fire(0, 'a1'), fire(1, 'f6')), fire(0, 'a1')).refused).toBe(
			'A1: ALREADY GUESSED',
		);
	});

	test('shoot again keeps the turn after a hit only', () => {
		expect(duel('shoot-again', fire(0, 'a1'), fire(0, 'a2')).turn).toBe(0);
		expect(duel('shoot-again', fire(0, 'a1'), fire(0, 'f6')).turn).toBe(1);
	});

	test('a salvo has one shot for each ship afloat', () => {
		expect(apply(duel('salvo'), fire(0, 'a1')).refused).toBe('Aim at 3 cells this turn, not 1');
		expect(apply(duel('salvo'), fire(0, 'a1', 'a1', 'a2')).refused).toBe('A1 is in the salvo twice');
		const game = duel('salvo', fire(0, 'a1', 'a2', 'f6'));
		expect(results(game)).toEqual(['A1: HIT', 'A2: HIT. YOU SANK MY Destroyer', 'F6: MISS']);
		expect(viewGame(game, 1).shotsDue).toBe(2);
	});

	test('three timeouts in a row forfeit, and a shot starts the count again', () => {
		const round = (text) => [{type: 'timeout', side: 0}, fire(1, text)];
		const twice = [...round('f1'), ...round('f2')];
		expect(duel('standard', ...twice, {type: 'timeout', side: 0}).ending).toEqual({
			reason: 'timeouts',
			winner: 1,
		});
		expect(duel('standard', ...twice, fire(0, 'f1'), fire(1, 'f3'), ...round('f4')).ending).toBeUndefined();
	});

	test('the end shows both fleets to the players, and neither to a watcher', () => {
		const game = duel('standard', {type: 'resign', side: 0});
		expect(viewGame(game, 0).waters.map(({fleet}) => fleet?.length)).toEqual([3, 3]);
		expect(viewGame(game, undefined).waters.map(({fleet}) => fleet)).toEqual([undefined, undefined]);
	});
});

test('moving an unhit ship to other unshot cells changes no view', () => {
	let compared = 0;
	const holds = (mode, seed, indexes, isDuel) => {
		const rules = modes[mode];
		const random = seededRandom(seed);
		const cells = [...new Set(indexes.map((index) => index % (rules.rows * rules.columns)))].map((index) =>
			locationAt(rules, index),
		);
		const isUnhit = (ship) => !cellsOf(ship).some((own) => includesLocation(cells, own));
		const fleet = deploy(rules, random);
		const ship = fleet.findIndex(isUnhit);
		const moved = fleet.map((old, index) => (index === ship ? deploy(rules, random)[index] : old));
		fc.pre(ship !== -1 && isUnhit(moved[ship]) && !layoutProblem(rules, moved));

		const turns = cells.flatMap((at) =>
			(isDuel ? [0, 1] : [0]).map((side) => ({type: 'fire', side, cells: [at]})),
		);
		const opening = isDuel ? [placeMove(0, fleet)] : [];
		const kind = isDuel ? {type: 'computer', duel: {house: 'standard', first: 0}} : {type: 'solo'};
		const [before, after] = [fleet, moved].map((hidden) =>
			tryReplay({rules, kind, moves: [...opening, placeMove(1, hidden), ...turns]}),
		);
		// Where ships are apart, a shot beside a wreck is refused.
		fc.pre(
			!(isRefusal(before) && before.refused.includes('beside a wreck') && after.refused === before.refused),
		);
		expect(viewGame(after, 0)).toEqual(viewGame(before, 0));
		expect(viewGame(after, undefined)).toEqual(viewGame(before, undefined));
		compared++;
	};

	fc.assert(
		fc.property(
			fc.constantFrom(...Object.keys(modes)),
			fc.string(),
			fc.array(fc.nat(99), {maxLength: 25, size: 'max'}),
			fc.boolean(),
			holds,
		),
		{seed: 2, numRuns: 200},
	);
	expect(compared).toBe(200);
});
