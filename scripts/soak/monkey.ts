import assert from 'node:assert/strict';
import fs from 'node:fs';
import {setTimeout as sleep} from 'node:timers/promises';
import {type Random, seededRandom} from '../../source/engine/random/random.ts';
import {click, type Emulator, keys} from '../harness/emulator.ts';
import {everyCell} from '../harness/fleets.ts';
import {startGame} from '../harness/game-process.ts';
import {choose, confirmFleet, privateGame, quickMatch} from '../harness/menus.ts';
import {inScratch, pipeGame} from '../harness/piped-process.ts';
import {logIn, makeKey, RemoteScreen, serve} from '../harness/ssh.ts';

type Player = Emulator & {
	readonly exited: Promise<unknown>;
	type(text: string): void;
	resize(columns: number, rows: number): void;
};

type Route = readonly [words: string, walk: (player: Player) => Promise<unknown>];

const patience = 60_000;

/** Keys or the entries of menus, each with the screen that it must lead to. */
function steps(
	...all: readonly (readonly [step: string | readonly string[], arrival: string | RegExp])[]
): Route[1] {
	return async (player) => {
		for (const [step, arrival] of all) {
			await (typeof step === 'string' ? player.type(step) : choose(player, ...step));
			await player.shows(arrival, patience);
		}
	};
}

const typing = (text: string, arrival: string): Route[1] => steps([text, arrival]);

/** A command line, and the way from it to a screen. */
const commandRoutes: readonly Route[] = [
	['play --mode classic-6', typing('oy', 'unranked')],
	['play --mode fog', typing('n', 'Enemy waters')],
	['play --mode sea-battle', typing('', 'Enemy waters')],
	['duel --mode classic-6', typing('', 'Place your fleet')],
	['duel --board 15x15', typing(confirmFleet, 'Target')],
	['duel --salvo', typing(confirmFleet, 'Target')],
	['duel --mode classic-6 --friend bob', typing(confirmFleet, 'bob')],
	['review', typing('', '')],
	['assist --mode classic-6', typing('', '')],
];

/** These need the games and the choices as they were, so each has a copy that no monkey has been at. */
const deepRoutes: readonly Route[] = [
	['review', steps(['', 'Verdict'], ['ar', 'Retry'])],
	['train', typing('', 'Where would')],
	['', steps([['New game'], 'Quick'], ['e', 'Keep as'])],
	['', steps([['New game'], 'Quick'], ['\t', 'Level'], [['Your own'], 'Keep as'])],
	['', steps([['Daily', 'Board'], 'Enemy waters'], ['p', 'Past boards'])],
];

/** A route for each entry of the main menu but Quit, read from the screen so that none is left out. */
async function menuRoutes(home: string): Promise<Route[]> {
	const game = startGame([], {home});
	const text = await game.shows(/New game.*Quit/s).finally(() => game.kill());
	return text
		.slice(text.indexOf('New game'), text.indexOf('Quit'))
		.split('\n')
		.flatMap((line) => /\p{L}+( \p{L}+)*/u.exec(line)?.[0] ?? [])
		.map((label): Route => ['', (player: Player): Promise<void> => choose(player, label)]);
}

/** In order, since each may need those before it. The players are monkey, monkey2 and so on. */
const remoteRoutes: readonly Route[] = [
	['', steps([quickMatch, 'Waiting for an opponent'])],
	['', steps([quickMatch, 'Place your fleet'], ['/', 'Say:'])],
	['', steps([['Online', 'Watch'], 'Watching'])],
	['', steps([privateGame, 'Code:'])],
	['', steps([['Online', 'Join with a code'], 'Code:'])],
	['play', typing('a1\r', 'A1: ')],
	['challenge monkey6', typing('', 'Waiting for monkey6')],
	['lobby', steps(['/hello\r', ': hello'], [['Challenge'], 'By name'])],
	['lobby', steps([['Challenge', 'monkey5'], 'Watchers'])],
	['match', steps([['Play the computer meanwhile'], 'Place your fleet'])],
	['match', typing('', 'Waiting for monkey10')],
	['', steps([['Online', 'Events'], 'Enter plays'])],
	['event cup', typing('', 'Enemy waters')],
];

const commonKeys = [
	keys.up,
	keys.down,
	keys.left,
	keys.right,
	keys.enter,
	keys.enter,
	keys.tab,
	keys.backspace,
	...'abcdej1234560 otxynrswmu?/+',
];
const oddKeys = [
	'q',
	`${keys.escape}q`,
	'\u001B[1;5P',
	'\u001B[Z',
	'\u001B[I',
	'\u001B[5~',
	'\u001B[6~',
	// A right click, a drag and the wheel.
	'\u001B[<2;20;10M\u001B[<2;20;10m',
	'\u001B[<0;10;6M\u001B[<32;30;14M\u001B[<0;30;14m',
	'\u001B[<64;60;18M',
	'\u001B[200~b5\n\u001B[201~',
	'\0',
	'船',
	'\u0301',
	'👩‍👩‍👧',
	keys.ctrlL,
	keys.ctrlU,
	keys.end,
];

/**
 * Ctrl+C must end the game and restore the terminal. A guest presses it until then, since on the way out
 * they may be offered a name, or shown the pass of one that they have just taken.
 */
async function interrupt(player: Player, isGuest: boolean): Promise<void> {
	let hasEnded = false;
	void player.exited.then(() => {
		hasEnded = true;
	});

	const press = (): void => player.type(keys.ctrlC);
	press();
	const repeating = isGuest ? setInterval(press, 1000) : undefined;
	await player.shows(() => hasEnded && player.isRestored, patience).finally(() => clearInterval(repeating));
}

/** Gives the number of presses made, which is fewer than asked if the monkey finds its way out. */
async function rampage(player: Player, presses: number, random: Random, isGuest = false): Promise<number> {
	let pressed = 0;
	for (; pressed < presses && !player.isRestored; pressed++) {
		const roll = random(40);
		if (roll === 0) {
			player.resize(
				random(4) === 0 ? 2 + random(60) : 40 + random(160),
				random(4) === 0 ? 1 + random(24) : 20 + random(40),
			);
		} else if (roll < 4) {
			player.type(click({x: random(80), y: random(24)}));
		} else {
			const pool = roll < 7 ? oddKeys : commonKeys;
			player.type(pool[random(pool.length)] ?? '');
		}

		await sleep(random(4));
	}

	await interrupt(player, isGuest);
	return pressed;
}

async function rampageLocally(
	home: string,
	routes: readonly Route[],
	presses: number,
	random: Random,
): Promise<number> {
	let pressed = 0;
	for (const [words, walk] of routes) {
		const game = startGame(words.split(' ').filter(Boolean), {home});
		try {
			// A monkey may have chosen a name so long that the top line has no room for the game's.
			await game.shows(/BATTLESHIP|\? help/);
			await walk(game);
			pressed += await rampage(game, presses, random);
			const {exitCode, signal} = await game.exited;
			// A monkey may have quit by itself, in which case its Ctrl+C met an ordinary terminal.
			assert.ok(
				exitCode === 0 || exitCode === 130 || signal === 2,
				`"${words}" exited with ${exitCode}:\n${game.text}`,
			);
			assert.doesNotMatch(game.text, /Error/);
		} finally {
			await game.kill();
		}
	}

	return pressed;
}

async function rampageRemotely(home: string, presses: number, random: Random): Promise<number> {
	for (const name of ['cup', '船の杯']) {
		const terms = '--games 2 --until 2999-01-01 --mode classic-6 --data-dir data'.split(' ');
		await pipeGame(['admin', 'event', 'create', name, ...terms], home).run();
	}

	const {port, process: server} = await serve(home);
	try {
		const screens: RemoteScreen[] = [];
		for (const [words, walk] of remoteRoutes) {
			const screen = await RemoteScreen.open(await logIn(port, 'monkey', makeKey()), {
				command: words || undefined,
			});
			await walk(screen);
			screens.push(screen);
		}

		// An invitation needs a code that is still open.
		const host = await RemoteScreen.open(await logIn(port, 'monkey', makeKey()), {
			command: 'host --board 7x9',
		});
		const [, code] = /Code: +(\w+)/.exec(await host.shows(/Code: +\w+/)) ?? [];
		const friend = await RemoteScreen.open(await logIn(port, 'monkey'), {command: `join ${code}`});
		await friend.shows('offers a duel');
		screens.push(host, friend);

		const pressed = await Promise.all(
			screens.map((screen) => rampage(screen, presses, random, screen === friend)),
		);
		assert.deepEqual(
			await Promise.all(screens.map(({exited}) => exited)),
			screens.map(() => 0),
			server.stdout,
		);
		assert.doesNotMatch(server.stdout, /Z fault:/);
		return pressed.reduce((sum, count) => sum + count);
	} finally {
		await server.kill();
	}
}

/** Presses random keys, clicks and resizes from every screen, and then expects a clean exit. */
export async function soakMonkey(presses: number, rounds: number, seed: string): Promise<string> {
	const random = seededRandom(seed);
	let pressed = 0;
	let screens = 0;
	for (let round = 0; round < rounds; round++) {
		await inScratch(async (home) => {
			for (const shots of [everyCell('classic-6').join('\n'), 'a1', 'b2']) {
				await pipeGame(['play', '--mode', 'classic-6'], home).run(shots);
			}

			for (const route of deepRoutes) {
				await inScratch(async (copy) => {
					fs.cpSync(home, copy, {recursive: true});
					pressed += await rampageLocally(copy, [route], presses, random);
				});
			}

			const routes = [...(await menuRoutes(home)), ...commandRoutes];
			screens = deepRoutes.length + routes.length + remoteRoutes.length + 2;
			pressed += await rampageLocally(home, routes, presses, random);
			pressed += await rampageRemotely(home, presses, random);
		});
	}

	return `${pressed} random keys, clicks and resizes from ${screens} screens: no crash, hang or broken terminal`;
}
