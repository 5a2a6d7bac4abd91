import {expect, test} from 'vitest';
import {keys} from '../../scripts/harness/emulator.ts';
import {openApp} from '../helpers/app.tsx';
import {challenge, challenged, hide, hunting, listOf, rules} from '../helpers/correspondence.ts';
import {act, fireAt, start} from '../helpers/world.ts';

test('the menu tells of a challenge as it comes, and accepting leads into placing and hunting', async () => {
	const {ada, bob, id} = await challenged();
	await bob.send({type: 'declineChallenge', game: id});
	const app = openApp(bob);
	await app.shows('No game under way');
	await hide(ada, {type: 'resume', game: (await challenge(ada, 'bob')).id});
	await app.shows(/Resume +● ada has challenged you/);
	await app.choose('Resume', 'Accept');
	await app.shows(/3 days left.*Place your fleet.*Fewest shots win/s);
	await app.press('\r', /their shots hidden.*Your hunt/s);
	await app.press('a1\r', 'A1: ');
	await app.press('q', /Resume +● Your hunt against ada/);
});

test('somebody who is away is challenged by name, and the challenger is led to placing', async () => {
	const {ada, withKey} = await challenged();
	(await withKey('eve')).close();
	const app = openApp(ada);
	await app.choose('Online', 'Challenge', 'By name');
	await app.press('eve\r', /Challenge eve.*3 days · in your own time/s);
	await app.choose('Start');
	await app.shows(/Place your fleet.*Challenge \w+ sent to eve/s);
	await app.press('\r', 'You can hunt once eve has accepted');
});

test('a result is not given away, or counted as seen, until its race is opened', async () => {
	const {ada, bob, hunt, clock} = await hunting();
	await hunt(ada, 2);
	await act(ada, 'leave');
	const app = openApp(ada);
	await app.shows(/Resume +Waiting for bob/);
	await hunt(bob, 7);
	expect(await app.shows(/See how you did against bob.*has ended/s)).not.toMatch(/win|lose/);
	await clock.advance(5);
	await app.choose('Resume');
	expect(await app.shows('The race: round 1')).not.toMatch(/You win|A1: |won 1/);
	expect((await listOf(ada))[0].isSeen).toBe(false);
	for (let step = 0; step < 8; step++) {
		await clock.advance(step === 0 ? 1.2 : 0.14);
		await app.shows(`round ${Math.ceil((step + 1) / 2)}`);
	}

	await app.press('\r', /You win.*You sank the fleet in 11 missiles. bob needed 16/s);
	await app.press('n', 'Place your fleet');
	expect((await listOf(ada)).map(({needs, isSeen}) => [needs, isSeen])).toEqual([
		['fleet', false],
		[undefined, true],
	]);
});

test('the menu follows a challenge that is made elsewhere, accepted, and taken back', async () => {
	const {ada, bob, id, withKey} = await challenged();
	const [adasMenu, bobsMenu] = [openApp(await withKey('ada')), openApp(await withKey('bob'))];
	await bobsMenu.shows(/Resume +● ada has challenged you/);
	await ada.send({type: 'giveUp', game: id});
	await Promise.all([adasMenu.shows('No game under way'), bobsMenu.shows('No game under way')]);
	const {code} = await challenge(ada, undefined);
	const before = await adasMenu.shows(/Resume +(?! |No game)/);
	await bob.send({type: 'join', code});
	expect(before).toContain(`Hide your fleet for the code ${code}`);
	await adasMenu.shows(/Resume +●[^\n]*bob/);
	await bobsMenu.shows(/Resume +●[^\n]*ada/);
});

test('the menu follows a game that is played on another connection', async () => {
	const {withKey} = await challenged();
	const [menu, elsewhere] = [openApp(await withKey('eve')), await withKey('eve')];
	await menu.shows('No game under way');
	await start(elsewhere, {type: 'startSolo', rules});
	await fireAt(elsewhere, 'a1');
	await menu.shows(/Resume +[^\n]*1 missile/);
	await act(elsewhere, 'giveUp');
	await menu.shows('No game under way');
});

test('resigning is not offered after the last shot', async () => {
	const {ada, hunt} = await hunting();
	const app = openApp(ada);
	await app.shows('x resign');
	await hunt(ada, 0);
	expect(await app.shows('Your hunt is over')).not.toContain('resign');
});

test('a name that nobody has is refused at once, and can be corrected', async () => {
	const app = openApp((await challenged()).ada);
	await app.choose('Online', 'Challenge', 'By name');
	expect(await app.press('bobx\r', 'Nobody named "bobx"')).not.toContain('Challenge bobx');
	await app.press(`${keys.backspace}\r`, 'Challenge bob');
});
