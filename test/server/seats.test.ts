import {expect, test} from 'vitest';
import {choose, privateGame, quickMatch} from '../../scripts/harness/menus.ts';
import {makeKey, runRemotely} from '../../scripts/harness/ssh.ts';
import {hostedServer, inLines} from '../helpers/server.ts';
import {leap} from './leap.ts';

const keyring = {ada: makeKey(), bob: makeKey()};

/** The screens of ada and bob, in a quick match whose fleets are placed. */
async function duelUnderWay(server) {
	const screens = [await server.screen('ada', keyring.ada), await server.screen('bob', keyring.bob)];
	for (const screen of screens) {
		await choose(screen, ...quickMatch);
	}

	// A duel in which one side never acted would be void.
	for (const screen of screens) {
		await screen.shows('Place your fleet');
		screen.type('s\r');
	}

	await screens[0].shows(/(Your|'s) turn/);
	return screens;
}

test('a seat is held for a player in a duel, and whoever comes too late is told how it ended', async () => {
	const server = await hostedServer({limits: {players: 2}});
	const screens = await duelUnderWay(server);
	screens[0].drop();
	await screens[1].shows('is away');
	expect((await runRemotely(await server.connect('eve'), 'scores')).stderr).toContain('The server is full');
	const back = await inLines(await server.connect('ada', keyring.ada));
	await back.prints(/^BATTLESHIP classic-10 v bob$/m);
	await screens[1].shows((text) => !text.includes('is away'));

	back.drop();
	await screens[1].shows('is away');
	await leap(server.clock, 120);
	await screens[1].shows('Rating +16');
	const late = await server.connect('ada', keyring.ada);
	expect((await runRemotely(late, undefined)).stdout).toMatch(
		/^Your duel with bob ended while you were away\. You lose\./,
	);
	expect((await runRemotely(late, undefined)).stdout).not.toContain('Your duel');
});

test('whoever leaves the end of a duel by Ctrl+C is not told that they missed it', async () => {
	const server = await hostedServer();
	const [ada, bob] = await duelUnderWay(server);
	bob.drop();
	await ada.shows('is away');
	await leap(server.clock, 120);
	await ada.shows('Rating +16');
	ada.type('\u0003');
	await ada.exited;
	const {stdout} = await runRemotely(await server.connect('ada', keyring.ada), undefined);
	expect(stdout).toMatch(/^BATTLESHIP/);
	expect(stdout).not.toContain('Your duel');
});

test('in lines, the ships placed before the time ran out stay, and the turn is announced', async () => {
	const server = await hostedServer();
	const screen = await server.screen('ada', keyring.ada);
	await choose(screen, ...privateGame);
	const [, code] = /Code: +(\w+)/.exec(await screen.shows('Code:'));
	const bob = await inLines(await server.connect('bob', keyring.bob), `join ${code}`);
	bob.type('Destroyer A1 across', 'Submarine B1 across', 'Battleship C1 across', 'Cruiser D1 across');
	await bob.prints(/^Place Aircraft Carrier \(5\):/m);
	await leap(server.clock, 90);
	if ((await screen.shows(/(Your|'s) turn/)).includes('Your turn')) {
		screen.type('j10\r');
	}

	await bob.prints(/^A {2}d {2}d.*\nB( {2}s){3}.*\nC( {2}b){4}.*\nD( {2}c){3}[^$]*^Your turn: 1 shot\.$/m);
	bob.type('b5');
	await bob.prints(/^B5: /m);
});
