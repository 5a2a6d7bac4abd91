import {expect, test} from 'vitest';
import {deploy} from '../../source/engine/fleet/fleet.ts';
import {shotsBy} from '../../source/engine/game/game.ts';
import {playAsync, playTask, soloLineup} from '../../source/engine/game/play.ts';
import {seededRandom} from '../../source/engine/random/random.ts';
import {modes} from '../../source/engine/rules/modes.ts';
import {finish} from '../../source/engine/task.ts';
import {levelPlayer} from '../../source/solver/players/self-play.ts';
import {PositionAnalyzer} from '../../source/solver/position-analyzer.ts';
import {cell} from '../helpers/cells.ts';

const rules = modes['classic-6'];
const level = (name, seed) => levelPlayer(new PositionAnalyzer(), name, seededRandom(seed));
const dealt = (by, seed) => [0, 1].map((side) => deploy(by, seededRandom(`${seed} ${side}`)));

test.each(['standard', 'shoot-again', 'salvo'])(
	'two levels play a whole duel by the house rule %s',
	(house) => {
		for (const seed of 'abcdefghij') {
			const by = {...rules, key: 'apart', apart: true, sinking: 'wreck'};
			const players = [level('cadet', seed), level('captain', seed)];
			const {game, forfeit} = finish(
				playTask({rules: by, duel: {house, first: 1}, players, fleets: dealt(by, seed)}),
			);
			expect([forfeit, game.ending.reason, game.shooters[0]]).toEqual([undefined, 'sunk', 1]);
			expect(shotsBy(game, game.ending.winner).filter(({result}) => result !== 'miss')).toHaveLength(9);
		}
	},
);

test('a player that answers late plays the same duel as one that answers at once', async () => {
	const duel = (rival) => ({
		rules,
		duel: {house: 'salvo', first: 0},
		players: [level('cadet', 'a'), rival],
		fleets: dealt(rules, 'a'),
	});
	const captain = level('captain', 'b');
	const late = await playAsync(duel({aim: async (...question) => captain.aim(...question)}));
	expect(late).toEqual(finish(playTask(duel(level('captain', 'b')))));
});

test('a player may place its own fleet, and loses by one that does not fit', () => {
	const play = (bows) => {
		const ships = bows.map((bow) => ({bow: cell(bow), direction: 'across'}));
		const players = [{...level('cadet', 'a'), place: () => ({type: 'place', ships})}, level('cadet', 'b')];
		return finish(playTask({rules, duel: {house: 'salvo', first: 0}, players, fleets: dealt(rules, 'a')}));
	};

	expect(play(['a1', 'c1', 'e1']).game.waters[0].fleet.map(({bow}) => bow)).toEqual(
		['a1', 'c1', 'e1'].map(cell),
	);
	expect(play(['a1', 'a1', 'e1'])).toMatchObject({game: {ending: {winner: 1}}, forfeit: {side: 0}});
});

test.each(Object.keys(modes).filter((mode) => mode !== 'sea-battle'))(
	'a repeat forfeits a game of %s',
	(mode) => {
		const stubborn = {aim: () => ({type: 'fire', cells: [cell('a1')]})};
		const {game, forfeit} = finish(playTask(soloLineup(modes[mode], stubborn, dealt(modes[mode], 'a')[0])));
		expect([shotsBy(game, 0).length, forfeit.cause.refused]).toEqual([1, 'A1: ALREADY GUESSED']);
	},
);
