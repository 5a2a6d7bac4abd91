import {expect, test} from 'vitest';
import {keys} from '../../scripts/harness/emulator.ts';
import {everyCell} from '../../scripts/harness/fleets.ts';
import {makeKey, openChannel, quickMatchKeys, runRemotely} from '../../scripts/harness/ssh.ts';
import {fakeClock} from '../helpers/clock.ts';
import {hostedServer} from '../helpers/server.ts';

const anyTurn = /(Your|'s) turn/;
const keyring = {ada: makeKey(), bob: makeKey()};

/** Two players in a quick match, placing their fleets. */
async function matched(options) {
	const server = await hostedServer(options);
	const ada = await server.screen('ada', keyring.ada);
	ada.type(quickMatchKeys);
	await ada.shows('Waiting for an opponent');
	const bob = await server.screen('bob', keyring.bob);
	bob.type(quickMatchKeys);
	await Promise.all([ada.shows('Place your fleet'), bob.shows('Place your fleet')]);
	return {server, ada, bob};
}

/** Confirms both fleets, and gives the players in the order of their turns. */
async function begin(ada, bob) {
	ada.type('\r');
	await ada.shows('Waiting for bob');
	bob.type('\r');
	const [text] = await Promise.all([ada.shows(anyTurn), bob.shows(anyTurn)]);
	return text.includes('Your turn') ? [ada, bob] : [bob, ada];
}

async function fire(shooter, target, cell) {
	shooter.type(`${cell}\r`);
	await shooter.shows(new RegExp(`^ +\\d+ ${cell}: `, 'm'));
	return target.shows(/Your turn|GAME OVER/);
}

test('a whole duel, with a watcher, a drop and return, and a restart', async () => {
	const {server, ada, bob} = await matched();
	let players = await begin(ada, bob);
	const names = players[0] === ada ? ['ada', 'bob'] : ['bob', 'ada'];
	const [opening, ...cells] = everyCell('classic-10');
	const watcher = await server.screen('eve');
	watcher.type('54');
	await watcher.shows('Watching ada v bob');

	players[1].type('j9\r');
	await players[1].shows('It is not your turn');
	expect(await fire(...players, opening)).not.toContain('not your turn');
	expect(players[1].received.split('\u0007')).toHaveLength(2);
	expect(await watcher.shows('A1: ')).not.toMatch(/│ [A-J] .* [a-z] .*│/);

	players[1].drop();
	await players[0].shows(`${names[1]} is away: 2:00 to come back`);
	await server.clock.advance(50);
	await players[0].shows('1:10 to come back');
	players[1] = await server.screen(names[1], keyring[names[1]]);
	await players[1].shows('Your turn');
	await fire(players[1], players[0], opening);

	await server.close();
	const restarted = await hostedServer({folder: server.folder, clock: fakeClock('2030-03-11T12:00:00Z')});
	players = [
		await restarted.screen(names[0], keyring[names[0]]),
		await restarted.screen(names[1], keyring[names[1]]),
	];
	await players[0].shows(/Your turn +1:00\n.*1 A1: .*1 A1: /s);
	for (let turn = 0; !players[0].text.includes('GAME OVER'); turn++) {
		await fire(players[turn % 2], players[1 - (turn % 2)], cells[Math.floor(turn / 2)]);
	}

	const endings = await Promise.all(players.map((player) => player.shows(/Rating [+-]16/)));
	expect(endings.map((text) => /You (win|lose)/.exec(text)[1]).sort()).toEqual(['lose', 'win']);
	for (const player of players) {
		player.type('n');
	}

	await Promise.all(players.map((player) => player.shows('Place your fleet')));
	const review = JSON.parse((await runRemotely(players[1].client, 'review --json')).stdout);
	expect(review.shots[0].cell).toBe('A1');
});

test('placing and turns run out on the clock, and three lost turns forfeit', async () => {
	const {server, ada, bob} = await matched();
	await server.clock.advance(90);
	const [text] = await Promise.all([ada.shows(anyTurn), bob.shows(anyTurn)]);
	const [idle, keen] = text.includes('Your turn') ? [ada, bob] : [bob, ada];
	for (const [index, cell] of ['A1', 'A2'].entries()) {
		await server.clock.advance(60);
		await keen.shows(new RegExp(`Your turn .*ran out of time \\(${index + 1}/3\\)`));
		await fire(keen, idle, cell);
	}

	await server.clock.advance(60);
	await idle.shows(/You lose.*You let 3 turns in a row run out/s);
});

test('of two players racing for one seat, one sits and the other is told', async () => {
	const server = await hostedServer();
	const host = await server.screen('ada', keyring.ada);
	host.type('52\r');
	const [, code] = /Code: +(\w+)/.exec(await host.shows('Code:'));
	const racers = await Promise.all(
		['bob', 'eve'].map((name) => server.screen(name, makeKey(), {command: `join ${code}`})),
	);
	const texts = await Promise.all(
		racers.map((racer) => racer.shows(/Place your fleet|No game with that code/)),
	);
	expect(texts.filter((text) => text.includes('classic-10 v ada'))).toHaveLength(1);
	expect(await racers[texts.findIndex((text) => text.includes('No game'))].exited).toBe(1);
});

test('a friend with no terminal joins by code and plays in lines', async () => {
	const server = await hostedServer();
	const host = await server.screen('ada', keyring.ada);
	host.type('52\r');
	const [, code] = /Code: +(\w+)/.exec(await host.shows('Code:'));
	const channel = await openChannel(await server.connect('bob'), {command: `join ${code}`});
	let output = '';
	channel.on('data', (bytes) => {
		output += bytes;
	});
	channel.write('random\nj10\n');
	await host.shows('Place your fleet');
	host.type('\r');
	await host.shows('Your turn');
	host.type('a1\r');
	await host.shows('1 J10: ');
	host.type('xy');
	await expect.poll(() => output).toMatch(/^Enemy A1: .*GAME OVER\nYou win\nada resigned/ms);
});

test("until the end, the bytes sent to a player and a watcher do not depend on where the other's unhit ships lie", async () => {
	async function overhear(moves) {
		const {server, ada, bob} = await matched({seed: 'apart'});
		const watcher = await server.screen('eve');
		watcher.type('5');
		await watcher.shows('Watch ');
		watcher.type('4');
		await watcher.shows('being placed');
		const marks = [ada.received.length, watcher.received.length];

		// Bob's ships go to rows A to E, but his Destroyer to wherever `moves` takes it from A1.
		const text = bob.text;
		const isDown = (name) => new RegExp(`${name} +([A-J])\\d+-(?!\\1)`).test(text);
		for (const [index, name] of ['Destroyer', 'Submarine', 'Battleship', 'Cruiser', 'Carrier'].entries()) {
			bob.type(
				`${index + 1}${isDown(name) ? 'r' : ''}${keys.up.repeat(9)}${keys.left.repeat(9)}${keys.down.repeat(index)}`,
			);
		}

		await bob.shows('Carrier     E1-E5');
		bob.type(`1${moves}`);
		const [first, second] = await begin(ada, bob);
		const own = bob.text;
		for (const cell of ['J10', 'B1', 'B2', 'B3']) {
			for (const [shooter, target] of [
				[first, second],
				[second, first],
			]) {
				await fire(shooter, target, cell);
				await watcher.shows(`${target === ada ? 'ada' : 'bob'}'s turn`);
			}
		}

		return {own, bytes: [ada.received.slice(marks[0]), watcher.received.slice(marks[1])]};
	}

	const here = await overhear('');
	const there = await overhear(`${keys.down.repeat(6)}${keys.right.repeat(4)}r`);
	expect(there.own).not.toBe(here.own);
	expect(here.bytes[0]).toContain('Submarine');
	expect(there.bytes).toEqual(here.bytes);
});
