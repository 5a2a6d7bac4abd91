import {expect, test} from 'vitest';
import {keys} from '../../scripts/harness/emulator.ts';
import {everyCell} from '../../scripts/harness/fleets.ts';
import {modes} from '../../source/engine/rules/modes.ts';
import {openApp, shots} from '../helpers/app.tsx';
import {act, adjusted, fireAt, playSolo, start, world} from '../helpers/world.ts';

const rules = modes['classic-6'];

async function playTwoAndDiscardOne(session) {
	await playSolo(session);
	// Games that end in the same millisecond have no order.
	await session.clock.advance(60);
	await playSolo(session);
	await start(session, {type: 'startSolo', rules});
	await fireAt(session, 'a1');
	await act(session, 'giveUp');
	await act(session, 'leave');
}

test('form is the mean of what History shows, with its trend and the games discarded', async () => {
	const session = await world().local();
	await playTwoAndDiscardOne(session);
	const app = openApp(session);
	await app.openPastGames();
	const history = await app.shows(/(missiles, \d+ without luck.*){2}/s);
	const [second, first] = [...history.matchAll(/(\d+) without luck +│/g)].map(([, figure]) => Number(figure));
	const text = await app.press(keys.right, 'over 2 games, 1 discarded');
	expect(text).toContain(`${first} to ${second} without luck`);
	expect(Math.abs(/Without luck: ([\d.]+)/.exec(text)[1] - (first + second) / 2)).toBeLessThanOrEqual(0.5);
});

test('a server has a table of form beside the top ten, or under it in a narrow window', async () => {
	const place = world();
	const session = await place.keyed('ada');
	await playTwoAndDiscardOne(session);
	const bob = await place.keyed('bob');
	await playTwoAndDiscardOne(bob);
	await bob.send({type: 'forms'});
	await bob.send({type: 'awaitAdjustedScores'});
	const app = openApp(session);
	await app.choose('High scores');
	await app.shows(/Top ten.*Without luck, with(.*\n)+.*\d ada +[\d.]+ +2 +1 /);
	app.resize(40, 20);
	await app.shows(/Top ten.*\n(.*\n)+.*\d ada +[\d.]+ +2 +1 /);
	await app.press(keys.down.repeat(15), '1 discarded');
});

test('the main menu has at most eight entries, at home and on a server, and the help is in reach', async () => {
	const place = world();
	const entries = /(New game|Resume|Daily|Practice|Online|High scores|Settings|Quit)(?= {2}|$)/gm;
	for (const session of [await place.local(), await place.keyed('ada')]) {
		const app = openApp(session);
		expect((await app.shows('Quit')).match(entries)).toHaveLength(session.view('lobby').get() ? 8 : 7);
		await app.press('?', 'A fleet is hidden');
	}
});

test('nemesis tells what it has noticed, and can be made to forget', async () => {
	const session = await world().local();
	await session.send({type: 'changeProfile', choices: {isDuel: true, opponent: 'nemesis', duelRules: rules}});
	const app = openApp(session);
	await app.choose('New game', 'classic-6');
	for (const again of ['\r', 'nu\r', 'nu\r', 'nu\r']) {
		await app.shows(again === '\r' ? 'Place your fleet' : 'You lose');
		await app.press(again, 'Your turn');
		await app.press(shots(everyCell('classic-6').slice(0, 1)), /Missiles 1 /);
		await app.press('xy', 'You lose');
	}

	await app.shows(/Nemesis has noticed: you/);
	await app.press('q', 'Quit');
	await app.choose('New game', 'Forget');
	await app.press('y', 'Nemesis has forgotten');
	await app.choose('classic-6');
	await app.shows('Place your fleet');
	await app.press('\ra1\r', /Missiles 1 /);
	await app.press('xy', 'You lose');
	expect((await adjusted(session)).remarks).toEqual([]);
	expect(await app.press(keys.left, 'You lose')).not.toContain('noticed');
});
