import {expect, test} from 'vitest';
import {keys} from '../../scripts/harness/emulator.ts';
import {privateGame, quickMatch} from '../../scripts/harness/menus.ts';
import {modes} from '../../source/engine/rules/modes.ts';
import {lobbyOf} from '../../source/features/duels/lobby-store.ts';
import {administered} from '../helpers/admin.ts';
import {openApp} from '../helpers/app.tsx';
import {hullPattern} from '../helpers/games.ts';
import {battle, ended} from '../helpers/matches.ts';
import {act, world} from '../helpers/world.ts';

test('the lobby, the wait, the duel and the watcher each follow what the others do', async () => {
	const place = world();
	const [ada, bob, eve] = [
		openApp(await place.keyed('ada')),
		openApp(await place.keyed('bob')),
		openApp(await place.guest('eve')),
	];
	await eve.shows('You are a guest. To keep games and scores, run ssh-keygen');
	await eve.choose('Online');
	await eve.shows('Nobody is waiting');
	await ada.choose(...quickMatch);
	await ada.shows('Waiting for an opponent');
	await eve.shows('Waiting for a match: ada');
	await bob.choose(...quickMatch);
	await ada.shows('Place your fleet');
	await ada.press('\r', 'Waiting for bob to place');
	await eve.choose('Watch');
	await eve.shows(/Watching ada v bob.*The fleets are being placed/s);
	expect(await bob.press('\r', /turn +1:00/)).toMatch(hullPattern);
	expect(await eve.shows(/(ada|bob)'s turn/)).not.toMatch(/·\W+[a-z]\b\W+[a-z]\b/);
	await ada.press('o', 'Hints are not offered');
	await ada.press('q', 'Leave? You forfeit unless you resume within 2 minutes.');
	await ada.press('yq', 'Quit');
	await bob.shows('ada is away: 2:00 to come back');
	await ada.choose('Resume');
	await ada.press('xy', /You lose.*Rating -16/s);
	await eve.shows('bob wins');
	await bob.press('n', 'Waiting for ada to accept a rematch');
	await ada.shows('bob offers a rematch');
	await ada.press('q', 'Quit');
	await bob.shows('ada has left');
	await ada.choose('High scores');
	await ada.press(keys.right, /1 bob +1216 +1 +0.*›2 ada +1184/s);
});

test('a shot out of turn is refused, and is not fired later', async () => {
	const {mover, waiter} = await battle();
	const [first, second] = [openApp(mover), openApp(waiter)];
	await second.press('b2\r', 'It is not your turn');
	await first.press('a1\r', /You +A1: /);
	expect(await second.shows('Your turn')).not.toContain('It is not your turn');
	expect(await second.press('c3\r', /You +C3: /)).toContain('Missiles 1 ');
});

test('a watcher sees the shots, but no ships and no pencil marks, and nor does the opponent see those', async () => {
	const place = await battle();
	const watcher = await place.guest('eve');
	await watcher.send({type: 'watch', game: place.mover.game.get().id});
	const [first, second, eve] = [place.mover, place.waiter, watcher].map((session) => openApp(session));
	const pencilled = /\?(?! help)/;
	expect(await first.press('b2sa1\r', /You +A1: /)).toMatch(pencilled);
	expect(await second.shows('A1: ')).not.toMatch(pencilled);
	const watched = await eve.shows('A1: ');
	expect(watched).not.toMatch(pencilled);
	const shipLetter = /[^\w'][a-z]\b[^\w\n]+[a-z·](?!\w)/;
	expect(second.screen.text).toMatch(shipLetter);
	expect(watched).not.toMatch(shipLetter);
});

test('a private game is joined by its code, and whoever waits can play the computer meanwhile', async () => {
	const place = world();
	const [ada, bob] = [openApp(await place.keyed('船長', 'ada')), openApp(await place.guest())];
	await ada.choose(...privateGame.slice(0, -1));
	await ada.highlight('Clock');
	await ada.press(keys.left, '30 seconds a turn');
	await ada.choose('Start');
	const [, code] = /Code: +(\w+)/.exec(await ada.shows(/30 seconds a turn.*Code/s));
	await bob.choose('Online', 'Join with a code');
	await bob.press('nope\r', 'No game with that code');
	await bob.choose('Quick match', 'Play the computer meanwhile');
	await bob.shows(/Classic v captain.*Place your fleet/s);
	await bob.press('q+y', 'Nobody is waiting');
	await bob.choose('Join with a code');
	await bob.press(`${code.toLowerCase()}\r`, /船長 offers a duel.*30\s+seconds/s);
	await bob.choose('Join');
	await bob.shows(/Classic v 船長.*Place your fleet/s);
	await ada.shows('Classic v guest');
});

test('giving up waiting leaves the queue', async () => {
	const app = openApp(await world().keyed('ada'));
	await app.choose(...quickMatch, 'Give up waiting');
	expect(await app.shows('Nobody is waiting')).toContain('Quick match');
});

test('giving up waiting just as an opponent arrives shows the game', async () => {
	const place = world();
	const [session, bob] = [await place.keyed('ada'), await place.keyed('bob')];
	const ada = openApp(session);
	await ada.choose(...quickMatch);
	await ada.highlight('Give up waiting');
	// Bob reaches the host after Ada's screen has gone back, and before the host hears of that.
	const send = session.send.bind(session);
	let arriving = null;
	session.send = async (command) => {
		arriving ??= bob.send({type: 'quickMatch'});
		await arriving;
		return send(command);
	};

	await ada.press('\r', /Classic v bob.*Place your fleet/s);
	expect(await ada.press('\t\r', 'Waiting for bob to place')).toContain('rated');
});

test('whoever was away when a duel ended reads of it on the menu, once', async () => {
	const {sessions, again, clock} = await battle();
	const [ada, bob] = sessions;
	ada.close();
	await act(bob, 'giveUp');
	await ended(bob);
	async function comeBack() {
		const session = await again(ada);
		return openApp(session);
	}

	const app = await comeBack();
	await app.shows(/Quit.*Your duel with bob ended while you were away\. You win\. bob resigned\./s);
	// A key that was already on its way shows nothing of whether the news was read.
	expect(await app.press(keys.down, /› +Resume/)).toContain('while you were away');
	await (await comeBack()).shows('while you were away');
	await clock.advance(2);
	expect(await app.openPastGames()).not.toContain('while you were away');
	expect(await (await comeBack()).shows('Quit')).not.toContain('while you were away');
});

test('Online holds the events, and tells a guest at once what one needs', async () => {
	const place = administered();
	const until = new Date(place.clock.now() + 3 * 86_400_000).toISOString();
	await place.must('event create', {name: 'cup', games: 1, until, rules: modes.valencia});
	const [guest, ada] = [openApp(await place.guest()), openApp(await place.withKey('ada'))];
	await guest.shows(/Online +Events: cup · 3 days left/);
	await guest.choose('Online', 'Events');
	expect(await guest.shows('A guest cannot play in an event.')).not.toMatch(/enter play/i);
	await ada.choose('Online', 'Events');
	await ada.shows('Enter plays your game 1 of 1.');
	expect(await ada.press('\r', 'Game 1 of 1 · cup')).toContain('Aircraft Carrier');
});

test('a result that was printed in lines is told again unless the player showed that they were there', async () => {
	const {sessions, again} = await battle();
	const [ada, bob] = sessions;
	ada.close();
	await act(bob, 'giveUp');
	await ended(bob);
	const told = [];
	for (const isStillThere of [false, true, true]) {
		const back = await again(ada);
		await lobbyOf(back).inbox.fetch();
		told.push(lobbyOf(back).inbox.take().length);
		await (isStillThere && lobbyOf(back).inbox.markSeen());
		back.close();
	}

	expect(told).toEqual([1, 1, 0]);
});

test('Online stands above High scores in the main menu', async () => {
	await openApp(await administered().withKey('ada')).shows(/Online.*High scores.*Settings/s);
});
