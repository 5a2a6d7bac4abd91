// A browser's guest comes back to a restarted server with only what the page has kept.
import assert from 'node:assert/strict';
import type {Random} from '../../../source/engine/random/random.ts';
import {PlainBrowser, passForm, printedBy} from '../../harness/plain-browser.ts';
import {serveWithWeb, using} from '../../harness/ssh.ts';
import {assertKept, script} from './plain-games.ts';
import type {Scenario} from './scenario.ts';
import {changesPerSave, killWhileSaving, wiredServer} from './tripwire.ts';
import {armedScript} from './weapons.ts';

/** A game with weapons that is left unfinished, or a small one that is played out. */
function someGame(random: Random): [command: string, input: string] {
	return random(2) === 0
		? ['play --mode arsenal', `${armedScript(random)}quit\n`]
		: ['play --mode classic-6', script(random)];
}

export const killGuestGame: Scenario = async (home, random) => {
	const browser = new PlainBrowser();
	const output = await using(wiredServer(home), async ({webPort, process: server}) => {
		const [command, input] = someGame(random);
		const tab = await browser.open(webPort, {command});
		await printedBy(tab, /BATTLESHIP/);
		const killed = killWhileSaving(server, home, 1 + random(input.split('\n').length * changesPerSave));
		tab.type(input);
		await Promise.all([killed, tab.closed]);
		return tab.printed;
	});
	const own = await using(serveWithWeb(home), ({webPort}) => browser.games(webPort));
	return ({added}) =>
		assertKept(
			output,
			added.filter(({id}) => own.includes(id)),
		);
};

/** The browser has its game, under a name or not. If the pass was shown, it opens that name and that game. */
export const killNaming: Scenario = async (home, random) => {
	const browser = new PlainBrowser();
	const name = `named${random(1_000_000)}`;
	const {output, games, pass} = await using(wiredServer(home), async ({webPort, process: server}) => {
		const output = await browser.run(webPort, ...someGame(random));
		const games = await browser.games(webPort);
		const killed = killWhileSaving(server, home, 1 + random(4 * changesPerSave));
		// The kill may come before the page has connected.
		const [printed] = await Promise.all([browser.run(webPort, `name ${name}`).catch(() => ''), killed]);
		return {output, games, pass: passForm.exec(printed)?.[0]};
	});
	await using(serveWithWeb(home), async ({webPort}) => {
		assert.deepEqual(await browser.games(webPort), games, "The browser's games");
		if (pass !== undefined) {
			const elsewhere = new PlainBrowser();
			await elsewhere.signIn(webPort, pass);
			assert.equal(JSON.parse(await elsewhere.run(webPort, 'whoami --json')).name, name);
			assert.deepEqual(await elsewhere.games(webPort), games, "The new player's games");
		}
	});
	return ({added}) => assertKept(output, added);
};

/** The guest's game is then the player's or still the guest's, and never both or neither. */
export const killBringingAlong: Scenario = async (home, random) => {
	const [browser, player] = [new PlainBrowser(), new PlainBrowser()];
	const {output, games, isTold} = await using(wiredServer(home), async ({webPort, process: server}) => {
		const pass = passForm.exec(await player.run(webPort, `name bringer${random(1_000_000)}`))?.[0];
		const output = await browser.run(webPort, ...someGame(random));
		const games = await browser.games(webPort);
		const tab = await browser.open(webPort, {});
		await printedBy(tab, /PIN or pass/);
		tab.type(`${pass}\n`);
		await printedBy(tab, /Bring along.*\n> /);
		const asked = tab.printed.length;
		const killed = killWhileSaving(server, home, 1 + random(4 * changesPerSave));
		tab.type('y\n');
		await Promise.all([killed, tab.closed]);
		return {output, games, isTold: tab.printed.slice(asked).trim() !== ''};
	});
	await using(serveWithWeb(home), async ({webPort}) => {
		browser.signInToken = undefined;
		const [left, brought] = [await browser.games(webPort), await player.games(webPort)];
		assert.deepEqual([...left, ...brought], games, 'The games of the guest and the player');
		assert.ok(!isTold || left.length === 0, 'The game was brought along, and has gone back');
	});
	return ({added}) => assertKept(output, added);
};
