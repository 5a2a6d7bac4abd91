import {expect, test} from 'vitest';
import {deploy, layoutProblem} from '../../source/engine/fleet/fleet.ts';
import {playTask} from '../../source/engine/game/play.ts';
import {missileCount} from '../../source/engine/game/shot.ts';
import {turnEvidence} from '../../source/engine/game/symmetry.ts';
import {initialize} from '../../source/engine/game/waters.ts';
import {fireWeapon} from '../../source/engine/game/weapon-use.ts';
import {parseUse} from '../../source/engine/notation/weapon-line.ts';
import {seededRandom} from '../../source/engine/random/random.ts';
import {levels} from '../../source/engine/rules/levels.ts';
import {modes} from '../../source/engine/rules/modes.ts';
import {finish} from '../../source/engine/task.ts';
import {levelPlayer, playOut} from '../../source/solver/players/self-play.ts';
import {PositionAnalyzer} from '../../source/solver/position-analyzer.ts';
import {everyFleet, rulesOf} from './brute-force.ts';
import {across, ask, at, mean, seeds} from './helpers.ts';

const weapons = {sonar: 1, strike: 1, torpedo: 1};
const small = rulesOf(6, 6, '5,3,2', {weapons, islands: [at('C6')]});
const analyzer = new PositionAnalyzer();
const play = (rules, fleet, level, seed = '') =>
	finish(playOut(analyzer, rules, fleet, level, seededRandom(seed)));
const dealt = (rules, seed) => deploy(rules, seededRandom(`fleet ${seed}`));

test.each(levels)('the %s uses every kind of weapon, and needs fewer missiles for it', (level) => {
	const rules = rulesOf(7, 7, '3,2', {weapons});
	const games = (by) => seeds(30).map((seed) => play(by, dealt(by, seed), level, `${seed}`));
	const armed = games(rules);
	const used = new Set(armed.flat().flatMap(({use}) => use?.weapon ?? []));
	expect([...used].sort()).toEqual(['sonar', 'strike', 'torpedo']);
	expect(mean(armed.map(missileCount))).toBeLessThan(mean(games(rulesOf(7, 7, '3,2')).map(missileCount)));
});

test.each(['standard', 'shoot-again', 'salvo'])('no level makes a refused move in a %s duel', (house) => {
	for (const rules of [small, {...small, apart: true}, {...small, sinking: 'silent'}]) {
		for (const [seed, level] of levels.entries()) {
			const players = [level, levels.at(seed - 1)].map((name) =>
				levelPlayer(analyzer, name, seededRandom(level)),
			);
			const fleets = [dealt(rules, seed), dealt(rules, seed + 9)];
			const {game, forfeit} = finish(playTask({rules, duel: {house, first: 0}, players, fleets}));
			expect([forfeit, game.ending.reason]).toEqual([undefined, 'sunk']);
		}
	}
});

test('nemesis aims its weapon where the fleet has always been', () => {
	const rules = modes.arsenal;
	const fleets = seeds(5).map(() => across(rules, 'J1', 'J4', 'I1', 'J8', 'I6'));
	const question = {rules, shots: [], level: 'admiral', count: 1, weapons: ['strike'], seed: ''};
	expect(ask('attack', {...question, fleets}).use.cell.row).toBeGreaterThan(7);
	expect(ask('attack', question).use.cell.row).toBeLessThan(7);
});

test.each(['cadet', 'captain'])("the %s's luck with weapons averages zero over every fleet", (level) => {
	const rules = rulesOf(4, 4, '3,2', {weapons: {...weapons, sonar: 2}, islands: [at('B2')]});
	const games = everyFleet(rules)
		.filter((fleet) => !layoutProblem(rules, fleet))
		.map((fleet) => play(rules, fleet, level));
	const adjusted = games.map((shots) => ask('adjust', {rules, shots}));
	expect(games.flat().some(({result}) => result === 'sounding')).toBe(true);
	expect(adjusted.some(({luckInShots}) => Math.abs(luckInShots) > 1)).toBe(true);
	expect(mean(adjusted.map(({adjustedShots}) => adjustedShots))).toBeCloseTo(
		mean(games.map(missileCount)),
		9,
	);
});

test("the review grades a weapon's aim once, and finds no mistake of the admiral's", () => {
	const fleet = across(small, 'A1', 'E1', 'F4');
	const wasted = fireWeapon(initialize(small, fleet), parseUse(small, 'strike F6'));
	const {shots, accuracy} = ask('review', wasted);
	expect(shots.map(({grade}) => grade)).toEqual(['inaccurate', 'good', 'good']);
	expect(shots[0].mistake.reason).toMatch(/^The strike \w\d was .* as promising\.$/);
	expect(accuracy).toBeCloseTo(100 * shots[0].weapon.quality);

	const game = {rules: small, fleet, shots: play(small, fleet, 'admiral', 'par')};
	expect(ask('par', game).shots).toBe(missileCount(game.shots));
	expect(ask('review', game)).toMatchObject({
		moments: [],
		...ask('adjust', game),
	});
});

test('a position keeps its odds when it is turned with its islands and sonars', () => {
	const waters = fireWeapon(initialize(small, dealt(small, 1)), parseUse(small, 'sonar B4'));
	const layouts = seeds(8).map((symmetry) => ask('odds', turnEvidence(waters, symmetry)).layouts);
	expect(new Set(layouts)).toEqual(new Set([ask('odds', waters).layouts]));
});
