import {describe, expect, test} from 'vitest';
import {keys} from '../../scripts/harness/emulator.ts';
import {invitationScreen} from '../../source/features/duels/screens/invitation.tsx';
import {openApp, shots} from '../helpers/app.tsx';
import {markAt, narrow, openDuel, openSolo, ownRules, paste} from '../helpers/games.ts';
import {world} from '../helpers/world.ts';

async function editor(session) {
	const app = openApp(session ?? (await world().local()));
	await app.choose('New game', 'Your own…');
	await app.shows('Your own rules');
	return app;
}

async function setFleet(app, text, wanted) {
	await app.choose('Fleet');
	return app.press(`${keys.ctrlU}${paste(text)}\r`, wanted);
}

test('in sea-battle the water round a wreck is marked, and firing there costs nothing', async () => {
	const app = await openSolo({mode: 'sea-battle', ...narrow});
	await app.press('e7\ra1', 'Target  A1');
	const around = ['D6', 'D7', 'D8', 'E6', 'E8', 'F6', 'F7', 'F8', 'E9'];
	expect(around.map((cell) => markAt(app, cell)[1]).join('')).toBe('~~~~~~~~·');
	await app.press('d6\r', 'D6 is beside a wreck');
	expect(await app.press('a1\r', 'A1: MISS')).toContain('Missiles 2 ');
});

describe('the editor', () => {
	test('previews each change, and plays by the result', async () => {
		const app = await editor();
		await app.highlight('Rows');
		expect(await app.press(keys.left, '9x10, 5 ships')).not.toMatch(/ J +·/);
		await setFleet(app, '4,2', /Battleship +■■■■.*Destroyer +■■.*9x10, 2 ships/s);
		await app.choose('Ships');
		await app.shows(/Ships +may not touch/);
		await app.choose('Play');
		await app.shows(/9x10 4,2.*Enemy waters.*2 of 2 afloat/s);
	});

	test('adds islands and weapons', async () => {
		const app = await editor();
		await app.choose('Islands');
		await app.press('c3,??\r', 'is not a cell');
		await app.press(`${keys.ctrlU}c3, c4\r`, /Islands +C3,C4/);
		await app.choose('Strike', 'Strike');
		await app.shows(/Strike +2 uses/);
		await app.choose('Play');
		await app.shows(/Weapons.*Strike 2/s);
		expect(markAt(app, 'C4')[1]).toBe('▲');
	});

	test('refuses a ship that is too long and a fleet that cannot fit, with the cause', async () => {
		const app = await editor();
		await setFleet(app, '9', /\b8 cells|to 8\b/);
		await app.press(keys.escape, 'enter choose');
		await setFleet(app, '8,8,8,8,8,8,8,8,8,8,8,8,8', /104/);
		await app.choose('Play');
		expect(await app.press(keys.down, /› +Rows/)).toContain('Your own rules');
	});

	test('keeps rules under a name, for New game and Duel, until they are forgotten', async () => {
		const place = world();
		const app = await editor(await place.local());
		await setFleet(app, '4,2', '2 ships');
		await app.choose('Keep as…');
		await app.press('pond\r', /› +pond +10x10, 2 ships/);

		const later = openApp(await place.local());
		await later.chooseOpponent('Computer');
		await later.shows(/pond +10x10, 2 ships/);
		await later.press(keys.left, 'Sink a hidden fleet');
		await later.highlight('pond');
		await later.press('x', 'Forget the rules pond?');
		await later.press('y', (text) => text.includes('Sink a hidden fleet') && !text.includes('pond'));
	});

	test("a ship's name stays text", async () => {
		const app = await editor();
		await setFleet(app, '<b>$&%s{0} 3,船長 2,\u001B[41mRed 2', '3 ships');
		await app.choose('Play');
		expect(await app.shows('3 of 3 afloat')).toMatch(/<b>\$&%s\{0\} +■■■.*船長 +■■.*Red +■■/s);
		const {x, y} = app.screen.find('Red');
		expect(app.screen.cell(x, y).isBgDefault()).toBe(true);
	});
});

test("a private game's guest sees its rules before joining, and may decline", async () => {
	const place = world();
	const ada = await place.keyed('ada');
	const rules = ownRules(9, 7, 'Ark 4,Dinghy 2', {apart: true});
	await ada.send({type: 'keepRules', name: 'pond', rules});
	const host = openApp(ada);
	await host.choose('Online', 'Private game');
	await host.highlight('Rules');
	await host.press(keys.left, /Rules +pond/);
	await host.choose('Start');
	const [, code] = /Code: +(\w+)/.exec(await host.shows('Code: '));

	const guest = openApp(await place.guest(), {above: invitationScreen(code)});
	expect(await guest.shows('ada offers a duel')).toMatch(
		/Ships Ark 4, ?Dinghy 2;.*9x7, 2 ships that may not touch/s,
	);
	await guest.choose('No, thanks');
	await guest.shows('Quit');
	await host.shows('Waiting for an opponent');
});

describe('15×15 at 80×24', () => {
	const rules = ownRules(15, 15, '5,4,3');
	const farRows = ['K1', 'L12', 'M13', 'N14', 'O15'];

	test('plays solo: K to O aim, and the odds move to another key', async () => {
		const app = await openSolo({rules});
		const text = await app.press(shots(farRows), /5 O15: .*4 N14: .*3 M13: .*2 L12: .*1 K1: /s);
		expect(text).toMatch(/14 15 .*\n O .*% odds/s);
		await app.press('%', /Chance|Estimate/);
		await app.press('xy', 'GAME OVER');
		await app.press('n', /Target {2}H8.*Missiles +0 /s);
	});

	test('plays a duel, with both boards whole', async () => {
		const app = await openDuel({rules});
		await app.press('o1', /Aircraft Carrier +O1-O5/);
		const text = await app.press(`y${shots(farRows)}`, /Target {2}O15.*\[[MH]\].*Your turn/s);
		expect(text).toMatch(/Your waters.*\n O .* O\W[aH]/s);
		expect(farRows.map((cell) => markAt(app, cell)[1]).join('')).toMatch(/^[MH]{5}$/);
		await app.press('%', /% +Target/);
	});
});
