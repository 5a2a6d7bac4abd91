import {expect, test} from 'vitest';
import {allLocations, isIsland} from '../../source/engine/location.ts';
import {parseUse} from '../../source/engine/notation/weapon-line.ts';
import {modes} from '../../source/engine/rules/modes.ts';
import {parseRules} from '../../source/engine/rules/setup.ts';
import {printRace} from '../../source/plain/game/correspondence.ts';
import {isOwnTurn} from '../../source/protocol/games/views.ts';
import {administered} from '../helpers/admin.ts';
import {challenge, hide} from '../helpers/correspondence.ts';
import {placeDraft} from '../helpers/matches.ts';
import {withCup} from '../helpers/tournaments.ts';
import {act, adjusted, answerWith, finish, start, world} from '../helpers/world.ts';

const small = modes['classic-6'];
// So many islands make a key that is longer than any id.
const islands = allLocations(small).slice(-10);
const rules = parseRules({...small, weapons: {sonar: 1, torpedo: 2}, islands});
const use = (session, line) => act(session, 'fireWeapon', {use: parseUse(rules, line)});

/** Opens with a sonar and a torpedo, and then fires only at new cells. Gives the missiles that it spent. */
async function playArmed(session) {
	expect([await use(session, 'sonar B2'), await use(session, 'torpedo 6')]).toEqual([undefined, undefined]);
	let missiles = 2;
	for (const cell of allLocations(rules).filter((other) => !isIsland(rules, other))) {
		const {phase, waters, side} = session.game.get();
		const isNew = !waters[1 - side].shots.some(
			({location, count}) =>
				count === undefined && location.row === cell.row && location.column === cell.column,
		);
		if (phase === 'battle' && isNew) {
			expect(await act(session, 'fire', {cells: [cell]})).toBeUndefined();
			missiles++;
		}
	}

	return missiles;
}

test('a ranked game counts missiles in its table and its history, and can be trained on', async () => {
	const place = world();
	const ada = await place.local();
	await start(ada, {type: 'startSolo', rules});
	const missiles = await playArmed(ada);
	const {id, outcome, adjustedScore} = await adjusted(ada);
	expect(rules.key.length).toBeGreaterThan(64);
	expect([outcome.place.shots, adjustedScore.shots]).toEqual([missiles, missiles]);

	const later = await place.local();
	expect((await later.send({type: 'finished', game: id})).shots).toBe(missiles);
	const {toBeat} = await start(later, {type: 'startSolo', rules});
	expect(Math.abs(toBeat - missiles)).toBeLessThan(5);
	const drill = await answerWith(later, ({best}) => best, place);
	expect([drill.topic, drill.evidence.rules.islands.length]).toEqual(['own', 10]);
});

test('a game that runs out of missiles is lost, and is in no table', async () => {
	const ada = await world().local();
	await start(ada, {type: 'startSolo', rules: {...rules, missiles: 3}});
	const {id, ending, outcome} = await finish(ada);
	expect([ending.reason, outcome?.place]).toEqual(['out-of-missiles', undefined]);
	expect(await ada.send({type: 'finished', game: id})).toMatchObject({
		state: 'lost',
		progress: 'lost, 3 missiles',
	});
});

test('an event and a duel in your own time take weapons', async () => {
	const place = administered();
	const until = new Date(place.clock.now() + 86_400_000).toISOString();
	await place.must('event create', {name: 'spring', games: 1, until, rules});
	const [ada, bob] = [await place.withKey('ada'), await place.withKey('bob')];
	await start(ada, {type: 'openEvent', name: 'spring'});
	const spent = await playArmed(ada);
	expect((await adjusted(ada)).adjustedScore.shots).toBe(spent);

	const {id: game} = await challenge(ada, 'bob', {rules});
	await hide(ada, {type: 'resume', game});
	await hide(bob, {type: 'acceptChallenge', game});
	const adas = await playArmed(ada);
	expect(bob.game.get().weapons[0].map(({left}) => left)).toEqual([1, 2]);
	expect(bob.game.get().waters[1].soundings).toEqual([]);
	const bobs = await playArmed(bob);
	const race = printRace(bob.game.get());
	expect(race).toHaveLength(Math.min(adas, bobs));
	expect(race[1]).toMatch(/^Round 2: \w+ torpedo 6 \(A6: .*\); \w+ torpedo 6 \(A6: /);
});

test('a tournament plays its live duels with weapons', async () => {
	const {cup, sessions, settle} = await withCup(['ada', 'bob'], {rules});
	await cup('start');
	await settle();
	const players = [sessions.ada, sessions.bob];
	await Promise.all(players.map(placeDraft));
	const [first, second] = isOwnTurn(players[0].game.get()) ? players : players.toReversed();
	expect((await use(second, 'sonar B2')).refused).toBe('It is not your turn');
	expect(await use(first, 'torpedo A')).toBeUndefined();
	expect(isOwnTurn(second.game.get())).toBe(true);
});
