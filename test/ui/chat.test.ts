import {expect, test} from 'vitest';
import {keys} from '../../scripts/harness/emulator.ts';
import {privateGame, quickMatch} from '../../scripts/harness/menus.ts';
import {lobbyOf} from '../../source/features/duels/lobby-store.ts';
import {openApp} from '../helpers/app.tsx';
import {battle, brisk, liveChallenge, pair, placeDraft} from '../helpers/matches.ts';
import {act, start, world} from '../helpers/world.ts';

const small = {columns: 40, rows: 20};

test.each([{}, small])('the lobby lists players, chats and challenges, in a window of %o', async (size) => {
	const place = world();
	const [ada, bob] = [
		openApp(await place.keyed('ada'), {}, size),
		openApp(await place.keyed('bob'), {}, size),
	];
	await Promise.all([ada.choose('Online'), bob.choose('Online')]);
	await ada.shows(/bob +1200 +in the lobby/);
	await bob.press('/1 game? q\r', 'bob: 1 game? q');
	await ada.shows('bob: 1 game? q');
	expect(await ada.press('m', 'Chat is muted')).not.toContain('1 game');
	await ada.choose('Challenge', 'By name');
	await ada.press('BOB\r', /Challenge bob.*Rules +Classic/s);
	await ada.choose('Start');
	await ada.shows('Waiting for bob to answer 0:30');
	await bob.shows('ada challenges you');
	await bob.press('+n', (text) => !text.includes('challenges you'));
	await ada.shows('bob has declined');
});

test('an offer takes no key from somebody who is firing, and their game comes back after the duel', async () => {
	const place = world();
	const [ada, bob] = [openApp(await place.keyed('ada')), await place.keyed('bob')];
	await ada.choose(...quickMatch, 'Play alone meanwhile', 'New game', 'classic-6');
	await ada.press('b', '+ stop waiting');
	await bob.send({type: 'quickMatch'});
	await ada.shows('bob is here for a quick match: press + to answer');
	await ada.press('5\r', 'B5: ');
	await ada.press('ync3\r', 'C3: ');
	await ada.press('+', 'Play bob: Classic; one shot a turn');
	await ada.press('\r', (text) => !text.includes('Play bob'));
	expect(bob.view('offer').get().hasAgreed).toBe(true);
	await ada.press('+y', /rated · 1200 v 1200 · won 0, lost 0.*Place your fleet/s);
	await act(bob, 'giveUp');
	await ada.shows(/1216 v 1184 · won 1, lost 0.*Your game is kept/s);
	await ada.press('q', /Quick.*C3: /s);
});

test('a line of chat fires nothing, even when the battle begins in the middle of it', async () => {
	const place = world();
	const sessions = [await place.keyed('ada'), await place.keyed('bob')];
	await pair(sessions, brisk);
	const {first} = sessions[0].game.get().policy.duel;
	const [mover, waiter] = [sessions[first], sessions[1 - first]];
	await placeDraft(mover);
	const app = openApp(mover);
	await app.press('/try ', 'Say:');
	await placeDraft(waiter);
	await app.shows('Your turn');
	expect(await app.press('b5\r\r', ': try b5')).toContain('Missiles 0');
	await app.press(`/a1${keys.escape}`, (text) => !text.includes('Say:'));
	expect(
		lobbyOf(waiter)
			.chat.get()
			.map(({text}) => text),
	).toEqual(['try b5']);
	expect(mover.game.get().shooters).toEqual([]);
});

test.each([{}, small])(
	'the longest line of chat leaves the board and the turn in view, in %o',
	async (size) => {
		const {mover, waiter} = await battle();
		const app = openApp(mover, {}, size);
		await act(waiter, 'say', {text: '船'.repeat(100)});
		expect(await app.shows('船')).toMatch(/^(?=.*Your turn)(?=.*\n *J )/s);
	},
);

test('a watcher is offered no chat, and nor is anybody where it is off', async () => {
	const [on, off] = [await battle(), await battle(undefined, {isChatOff: true})];
	const eve = await on.guest();
	await start(eve, {type: 'watch'});
	for (const session of [eve, off.mover]) {
		expect(await openApp(session).press('/?', 'Keys here')).not.toContain('chat');
	}
});

test('an invitation gives the public address', async () => {
	const app = openApp(await world({waysIn: {sshAddress: {host: 'club.example', port: 2200}}}).keyed('ada'));
	await app.choose(...privateGame);
	await app.shows(/ssh -t -p 2200 club\.example join \w{6}/);
});

test('a notice outlasts quick keys and a change of screen', async () => {
	const place = world();
	const app = openApp(await place.keyed('ada'));
	await app.shows('Quit');
	place.host().players.announce('Five minutes');
	await app.choose('New game', 'classic-6');
	expect(await app.press('a1\ra2\r', 'A2: ')).toContain('From the admin: Five minutes');
	await place.clock.advance(15);
	expect(await app.press('a3\r', 'A3: ')).not.toContain('the admin');
});

test('a notice and an offer together hide no row of the board', async () => {
	const place = world();
	const [ada, bob] = [await place.keyed('ada'), await place.keyed('bob')];
	const app = openApp(ada);
	await app.choose('New game', 'valencia');
	await app.press('j5', 'Target  J5');
	await bob.send(liveChallenge(brisk, 'ada'));
	place.host().players.announce('Five minutes');
	expect(await app.shows(/From the admin: Five minutes.*bob challenges you/s)).toMatch(
		/Target {2}J5.*^ +J /ms,
	);
});

test.each([
	[80, 24],
	[40, 20],
])('a long line of chat is shown whole at %i×%i', async (columns, rows) => {
	const {mover, waiter} = await battle();
	const app = openApp(mover, {}, {columns, rows});
	await act(waiter, 'say', {text: `${'word '.repeat(32)}last`});
	const text = await app.shows('last');
	expect([text.match(/word/g).length, text]).toEqual([32, expect.stringMatching(/^ *J /m)]);
});

test('a third row of messages makes the board smaller, until they go', async () => {
	const place = world();
	const app = openApp(await place.keyed('ada'));
	await app.choose('New game', 'classic-10');
	await app.press('j5\r', 'J5: ');
	place.host().players.announce(`${'Five minutes. '.repeat(13)}End`);
	expect(await app.shows('End')).toMatch(/^ +I .*\n +J +· .*\[[MH]\]/m);
	await place.clock.advance(15);
	await app.press(keys.left, /^ +I .*\n.*\n +J /m);
});

test('a challenge says that it is unrated, and offers no rematch once the opponent has left', async () => {
	const {mover, waiter} = await battle(brisk);
	const app = openApp(mover);
	expect(await app.shows('unrated')).not.toContain('1200');
	await act(waiter, 'giveUp');
	expect(await app.shows('n rematch')).not.toMatch(/GAME OVER/);
	await act(waiter, 'leave');
	expect(await app.shows('has left')).not.toContain('rematch');
});

test('a long line of chat hides no unread line, before it or after it', async () => {
	const {mover, waiter} = await battle();
	const app = openApp(mover);
	for (const text of ['first', `${'long '.repeat(30)}end`, 'last']) {
		await act(waiter, 'say', {text});
	}

	expect(await app.shows(': last')).toMatch(/^(?=.*: first)(?=.*long end)(?=.*Your turn)/s);
});

test('a line of chat gives way to an offer and to a new board, and is kept', async () => {
	const place = world();
	const [ada, bob] = [openApp(await place.keyed('ada')), await place.keyed('bob')];
	await ada.choose('Online');
	await ada.press('/see you ', 'Say:');
	await bob.send(liveChallenge(brisk, 'ada'));
	await ada.shows('bob challenges you');
	await ada.press('+y', 'Place your fleet');
	// The rest of the line is not taken for moves.
	await ada.press('soon', 'see you soon');
	await place.clock.advance(2);
	expect(await ada.shows('was not sent')).not.toContain('Say:');
	await ada.press('/\r', 'ada: see you soon');
});

test('an opponent who leaves after an offer of a rematch is told of once, and only at the duel', async () => {
	const {mover, waiter} = await battle();
	const app = openApp(mover);
	await act(waiter, 'giveUp');
	await app.shows('resigned');
	await app.press('n', 'to accept a rematch');
	waiter.close();
	expect((await app.shows('has left')).match(/has left/g)).toHaveLength(1);
	expect(await app.press('q', 'Quit')).not.toContain('has left');
});
