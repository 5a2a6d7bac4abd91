import {expect, test} from 'vitest';
import {everyCell} from '../../scripts/harness/fleets.ts';
import {choose, confirmFleet, privateGame, quickMatch} from '../../scripts/harness/menus.ts';
import {makeKey, runRemotely} from '../../scripts/harness/ssh.ts';
import {fakeClock} from '../helpers/clock.ts';
import {hostedServer, inLines} from '../helpers/server.ts';
import {leap} from './leap.ts';

const anyTurn = /(Your|'s) turn/;
const keyring = {ada: makeKey(), bob: makeKey()};

/** Two players in a quick match, placing their fleets. */
async function matched(options) {
	const server = await hostedServer(options);
	const ada = await server.screen('ada', keyring.ada);
	await choose(ada, ...quickMatch);
	await ada.shows('Waiting for an opponent');
	const bob = await server.screen('bob', keyring.bob);
	await choose(bob, ...quickMatch);
	await Promise.all([ada.shows('Place your fleet'), bob.shows('Place your fleet')]);
	return {server, ada, bob};
}

/** Confirms both fleets, and gives the players in the order of their turns. */
async function begin(ada, bob) {
	ada.type(confirmFleet);
	bob.type(confirmFleet);
	const [text] = await Promise.all([ada.shows(anyTurn), bob.shows(anyTurn)]);
	return text.includes('Your turn') ? [ada, bob] : [bob, ada];
}

/** The cells of the fleet that a placing screen lists, as in `J5-J6`. */
function fleetOn(text) {
	const spans = [...text.matchAll(/\b([A-J])(\d+)-([A-J])(\d+)\b/g)];
	return everyCell('classic-10').filter((cell) => {
		const [row, column] = [cell[0], Number(cell.slice(1))];
		return spans.some(
			([, top, left, bottom, right]) => row >= top && row <= bottom && column >= left && column <= right,
		);
	});
}

const typed = (cell) => `${cell}\r`;
/** One frame for the whole shot, where typing takes one for each key. */
const pasted = (cell) => `\u001B[200~${cell}\n\u001B[201~`;

async function fire(shooter, target, cell, entered = typed) {
	shooter.type(entered(cell));
	await shooter.shows((text) => text.includes(`${cell}: `) && /'s turn|You win/.test(text));
	return target.shows(/Your turn|You lose/);
}

test('a whole duel, with a watcher, a drop and return, and a restart', async () => {
	const {server, ada, bob} = await matched();
	const fleets = {
		ada: fleetOn(await ada.shows((text) => fleetOn(text).length === 17)),
		bob: fleetOn(await bob.shows((text) => fleetOn(text).length === 17)),
	};
	let players = await begin(ada, bob);
	const names = players[0] === ada ? ['ada', 'bob'] : ['bob', 'ada'];
	const opening = 'A1';
	// Both fire where the second player's ships lie, so the first wins in the fewest turns.
	const cells = fleets[names[1]].filter((cell) => cell !== opening);
	const watcher = await server.screen('eve');
	await choose(watcher, 'Online', 'Watch');
	await watcher.shows(`${names[0]}'s turn`);

	await fire(...players, opening);
	expect(players[1].received.split('\u0007')).toHaveLength(2);
	await watcher.shows('A1: ');

	players[1].drop();
	await players[0].shows(new RegExp(`${names[1]} is away.*2:00`));
	await leap(server.clock, 50);
	await players[0].shows('1:10');
	players[1] = await server.screen(names[1], keyring[names[1]]);
	await players[1].shows('Your turn');
	await fire(players[1], players[0], opening);

	await server.close();
	const restarted = await hostedServer({folder: server.folder, clock: fakeClock('2030-03-11T12:00:00Z')});
	players = [
		await restarted.screen(names[0], keyring[names[0]]),
		await restarted.screen(names[1], keyring[names[1]]),
	];
	await players[0].shows((text) => ['Your turn', '1:00', 'A1: '].every((part) => text.includes(part)));
	for (let turn = 0; !players[0].text.includes('You win'); turn++) {
		await fire(players[turn % 2], players[1 - (turn % 2)], cells[Math.floor(turn / 2)], pasted);
	}

	const endings = await Promise.all(players.map((player) => player.shows(/Rating [+-]16/)));
	expect(endings.map((text) => /You (win|lose)/.exec(text)[1])).toEqual(['win', 'lose']);
	for (const player of players) {
		player.type('n');
	}

	await Promise.all(players.map((player) => player.shows('Place your fleet')));
	const review = JSON.parse((await runRemotely(players[1].client, 'review --json')).stdout);
	expect(review.shots[0].cell).toBe('A1');
});

test('placing and turns run out on the clock, and a duel that one side sat through is void', async () => {
	const {server, ada, bob} = await matched();
	await leap(server.clock, 90);
	const [text] = await Promise.all([ada.shows(anyTurn), bob.shows(anyTurn)]);
	const [idle, keen] = text.includes('Your turn') ? [ada, bob] : [bob, ada];
	for (const [index, cell] of ['A1', 'A2'].entries()) {
		await leap(server.clock, 60);
		await keen.shows((text) => text.includes('Your turn') && text.includes(`${index + 1}/3`));
		await fire(keen, idle, cell);
	}

	await leap(server.clock, 60);
	await idle.shows(/The game is void.*counts for nobody/s);
});

test('of two players racing for one seat, one sits and the other is told', async () => {
	const server = await hostedServer();
	const host = await server.screen('ada', keyring.ada);
	await choose(host, ...privateGame);
	const [, code] = /Code: +(\w+)/.exec(await host.shows('Code:'));
	const racers = await Promise.all(
		['bob', 'eve'].map((name) => server.screen(name, makeKey(), {command: `join ${code}`})),
	);
	const texts = await Promise.all(
		racers.map((racer) => racer.shows(/Place your fleet|No game with that code/)),
	);
	expect(texts.filter((text) => text.includes('Place your fleet'))).toHaveLength(1);
	expect(await racers[texts.findIndex((text) => text.includes('No game'))].exited).toBe(1);
});

test('a friend with no terminal joins by code and plays in lines', async () => {
	const server = await hostedServer();
	const host = await server.screen('ada', keyring.ada);
	await choose(host, ...privateGame);
	const [, code] = /Code: +(\w+)/.exec(await host.shows('Code:'));
	const friend = await inLines(await server.connect('bob'), `join ${code}`);
	friend.type('random', 'j10');
	await host.shows('Place your fleet');
	host.type(confirmFleet);
	await host.shows('Your turn');
	host.type('a1\r');
	await host.shows('J10: ');
	await runRemotely(host.client, undefined, 'resign\n');
	await friend.prints(/^Enemy A1: .*GAME OVER\nYou win\nada resigned/ms);
});

test("until the end, the bytes sent to a player and a watcher do not depend on where the other's unhit ships lie", async () => {
	async function overhear(destroyer) {
		const {server, ada, bob} = await matched({seed: 'apart'});
		const watcher = await server.screen('eve');
		await choose(watcher, 'Online', 'Watch');
		await watcher.shows((text) => !text.includes('Quick match'));
		const marks = [ada.received.length, watcher.received.length];

		// Bob places from a second window, in lines.
		const placing = await inLines(bob.client);
		const others = ['Submarine B1', 'Battleship C1', 'Cruiser D1', 'Carrier E1'];
		placing.type(`Destroyer ${destroyer}`, ...others.map((ship) => `${ship} across`));
		await bob.shows((text) => !text.includes('Place your fleet'));
		ada.type(confirmFleet);
		const [text] = await Promise.all([ada, bob, watcher].map((screen) => screen.shows(anyTurn)));
		const [first, second] = text.includes('Your turn') ? [ada, bob] : [bob, ada];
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

	const here = await overhear('A1 across');
	const there = await overhear('G5 down');
	expect(there.own).not.toBe(here.own);
	expect(here.bytes[0]).toContain('Submarine');
	expect(there.bytes).toEqual(here.bytes);
});
