import {expect, test} from 'vitest';
import {click, keys} from '../../scripts/harness/emulator.ts';
import {seededShips} from '../../scripts/harness/fleets.ts';
import {modes} from '../../source/engine/modes.ts';
import {openApp, shots} from '../helpers/app.tsx';
import {world} from '../helpers/world.ts';

async function duel({mode = 'classic-10', house = 'standard', ...terminal} = {}) {
	const session = await world().local();
	await session.player.changeSettings({animation: false});
	const seat = await session.games.startDuel({rules: modes[mode], level: 'cadet', house, seed: 'golden'}, 0);
	const app = openApp(session, {seat}, terminal);
	await app.shows('Place your fleet');
	return app;
}

const toCorner = keys.up.repeat(9) + keys.left.repeat(9);

test('ships move, rotate and shuffle; an overlap shows without colour and cannot be confirmed', async () => {
	const app = await duel({colours: 'none'});
	const text = await app.press(toCorner, /Destroyer +A1-(A2|B1)/);
	await app.press('r', text.includes('A1-A2') ? 'A1-B1' : 'A1-A2');
	expect(await app.press(`\t${toCorner}\r`, /A !X!/)).toMatch(/Submarine overlaps Destroyer/);
	await app.press('s', (shown) => !shown.includes('overlaps') && shown.includes('Place your fleet'));
	await app.press('\r', 'Your turn');
});

test('the mouse picks a ship up and drags it', async () => {
	const app = await duel();
	const at = ({row, column}) => ({x: 3 + 3 * column, y: 4 + row.charCodeAt(0) - 65});
	const [, row, column] = /Aircraft Carrier +([A-J])(\d+)/.exec(app.screen.text);
	await app.press(click(at({row, column})), /› 5 Aircraft/);
	const {x, y} = at({row: 'A', column: 1});
	await app.press(`\u001B[<32;${x + 1};${y + 1}M`, /Aircraft Carrier +A1-/);
});

test('both boards, fleets, counters and last results fit 80×24', async () => {
	const app = await duel({mode: 'valencia'});
	const text = await app.press('\rj1\r', /1 J1: \w+ +1 [A-J]\d+: /);
	expect(text).toMatch(/Your turn.*cadet's waters.*Your waters.*(S ■■■ A ■■■■■.*){2}(Fired 1 .*){2}q back/s);
	expect(await app.press('\r', 'J1: ALREADY GUESSED')).toMatch(/Your turn.*Fired 1 /s);
});

test('a narrow window shows one board, and Tab swaps it', async () => {
	const app = await duel({columns: 40, rows: 20});
	expect(await app.press('\ra1\r', /You +A1: .*\n Them [A-J]/)).not.toContain('Your waters');
	await app.press('\t', 'Your waters');
	await app.press(keys.right, "cadet's waters");
});

test('a salvo is aimed whole before any of it is answered', async () => {
	const app = await duel({mode: 'classic-6', house: 'salvo'});
	await app.press('\r', 'aim 3 shots');
	expect(await app.press(`${shots(['a1', 'a2'])}f6`, /aim 1 more shot.* A +\+ +\+/s)).toMatch(/Fired 0 /);
	await app.press(keys.backspace, 'aim 2 more shots');
	await app.press(shots(['b1', 'c1']), /3 C1: .*2 B1: .*1 A1: /s);
});

test('the end shows both fleets, and offers the review of either side and a rematch', async () => {
	const app = await duel({mode: 'classic-6', house: 'shoot-again'});
	const text = await app.press(`\r${shots(seededShips('classic-6', 'golden').flat())}`, 'GAME OVER');
	expect(text).toMatch(/You win.*You sank the fleet in 9 shots/s);
	await app.press('r', /Review of ada's shots.*Shot 1 of 9/s);
	await app.press('\t', /Review of cadet's shots.*No shots were fired/s);
	await app.press('qn', 'Place your fleet');
	await app.press('\r', /Fired 0 .*Fired [1-9]/);
	expect(await app.press('xy', 'You lose')).toMatch(/( d .*){4}You resigned/s);
});

test('the lobby, the wait, the duel and the watcher each follow what the others do', async () => {
	const place = world();
	const [ada, bob, eve] = [
		openApp(await place.keyed('ada')),
		openApp(await place.keyed('船長', 'bob')),
		openApp(await place.guest('eve')),
	];
	await eve.shows('You are a guest. To keep games and scores, run ssh-keygen');
	await eve.press('5', 'Nobody is waiting');
	await ada.press('51', 'Waiting for an opponent');
	await eve.shows('Waiting for a match: ada');
	await bob.press('51\r', 'Waiting for ada to place');
	await eve.press('4', /Watching ada v 船長.*The fleets are being placed/s);
	await ada.press('\r', /turn +1:00/);
	await ada.press('o', 'Hints are not offered');
	await ada.press('q', 'Leave? You forfeit unless you resume within 2 minutes.');
	await ada.press('yq', 'Quit');
	await bob.shows('ada is away: 2:00 to come back');
	await ada.press('2xy', /You lose.*Rating -16/s);
	await eve.shows('船長 wins');
	await bob.press('n', 'Waiting for ada to accept a rematch');
	await ada.shows('船長 offers a rematch');
	await ada.press(`q6${keys.left}`, /1 船長 +1216 +1 +0.*›2 ada +1184/s);
	await bob.shows('ada has left');
});

test('a private game is joined by its code, and whoever waits can play the computer instead', async () => {
	const place = world();
	const [ada, bob] = [openApp(await place.keyed('ada')), openApp(await place.guest())];
	const [, code] = /Code: +(\w+)/.exec(
		await ada.press(`52${keys.down}${keys.left}${keys.up}\r`, /30 seconds a turn.*Code/s),
	);
	await bob.press('53nope\r', 'No game with that code');
	await bob.press('12', /classic-10 v captain.*Place your fleet/s);
	await bob.press(`q3${code.toLowerCase()}\r`, /classic-10 v ada.*Place your fleet/s);
	await ada.shows('classic-10 v guest');
});
