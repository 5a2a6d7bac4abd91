import {expect, test, vi} from 'vitest';
import {modes} from '../../source/engine/rules/modes.ts';
import {ended} from '../helpers/matches.ts';
import {start, world} from '../helpers/world.ts';

const live = {
	id: 'round1ab',
	players: ['ada', 'bob'],
	rules: modes['classic-6'],
	house: 'standard',
	first: 1,
	pace: {turnSeconds: 30},
	arrangedFor: 'spring, round 1',
};

async function arranging() {
	const place = world();
	const [ada, bob] = [await place.keyed('ada'), await place.keyed('bob')];
	return {...place, ada, bob, arranged: () => place.host().offers.lobby.arranged};
}

test('an arranged duel takes its players from a game and from the queue, and begins only once', async () => {
	const {ada, bob, arranged} = await arranging();
	await start(ada, {type: 'startSolo', rules: modes['classic-6']});
	await bob.send({type: 'quickMatch'});
	expect(['ada', 'cy'].map((player) => arranged().availability(player))).toEqual(['free', 'offline']);
	expect(await Promise.all([arranged().start(live), arranged().start(live)])).toEqual([undefined, undefined]);
	expect(ada.game.get()).toMatchObject({id: live.id, side: 0, turn: 1, isSaved: true, names: ['ada', 'bob']});
	expect([bob.game.get().side, bob.view('wait').get(), arranged().availability('bob')]).toEqual([
		1,
		null,
		'busy',
	]);
	expect(await arranged().start({...live, id: 'another1'})).toEqual({
		refused: 'One of them is in another duel',
	});
});

test("the admin's decision is heard, and can be read after a restart", async () => {
	const {arranged, restart} = await arranging();
	expect(await arranged().resultOf(live.id, 'ada')).toBeUndefined();
	await arranged().start(live);
	await restart();
	expect(await arranged().resultOf(live.id, 'bob')).toBe('under way');
	const heard = [];
	arranged().onEnd((result) => heard.push(result));
	await arranged().decide(live.id, 1);
	await vi.waitFor(() => expect(heard).toMatchObject([{id: live.id, winner: 1}]));
	await restart();
	await arranged().start(live);
	expect(await arranged().resultOf(live.id, 'ada')).toEqual(heard[0]);
	expect((await arranged().decide(live.id, 0)).refused).toMatch(/under way/);
});

test('a player who does not come loses', async () => {
	const {ada, bob, arranged, clock} = await arranging();
	bob.close();
	await arranged().start(live);
	await clock.advance(120);
	expect((await ended(ada)).ending).toEqual({reason: 'abandoned', winner: 0});
});
