import {setTimeout as sleep} from 'node:timers/promises';
import {type Emulator, keys} from '../harness/emulator.ts';
import {everyCell, seededShips} from '../harness/fleets.ts';
import {type PtyProcess, startGame} from '../harness/game-process.ts';
import {choose, chooseOpponent, confirmFleet} from '../harness/menus.ts';
import {tourCorrespondence} from './correspondence.ts';
import {tourLesson} from './lesson.ts';
import type {TourOptions} from './lobby.ts';
import {tourServer} from './lobby.ts';
import {puzzleRoutes} from './puzzles.ts';
import type {Route} from './route.ts';
import {tourTournaments} from './tournaments.ts';
import {voyageRoutes} from './voyage.ts';

export type Camera = (name: string, screen: Emulator) => Promise<void>;
/** Longer than the game takes an Enter to be the last one again. */
const beforeEnter = 800;

const luck = /[Ll]uck (saved|cost|played)/;
const reviewed = 'Verdict';

function fire(game: PtyProcess, cells: string): void {
	game.type(`${cells.replaceAll(' ', '\r')}\r`);
}

/** Each command line, and what is done and pictured there; or else a tour that starts what it needs. */
export const routes: Readonly<Record<string, readonly [words: string, route: Route] | typeof tourServer>> = {
	presence: tourServer,
	tournaments: tourTournaments,
	lesson: tourLesson,
	'own-time': tourCorrespondence,
	solo: [
		'play --mode classic-10 --seed golden',
		async (game, take): Promise<void> => {
			const ships = seededShips('classic-10', 'golden');
			await take('first-shot');
			const opening = ['E5', 'F6', 'D4', 'G7', 'B6', 'H4', 'B2', 'I9', 'C9', 'G2', 'J6'];
			const early = new Set([...opening, ...ships.slice(0, 2).flat(), ...(ships[3]?.slice(0, 2) ?? [])]);
			fire(game, [...early].join(' '));
			await game.shows(new RegExp(`Missiles +${early.size} `));
			game.type('h9sa9wh7');
			await take('battle');
			game.type('o');
			await game.shows('Chance');
			await take('odds');
			game.type('o');
			const late = new Set(['J10', 'D9', 'F2', 'I2', 'B8', 'H6', 'E8', ...ships.flat()]);
			fire(game, [...late].filter((cell) => !early.has(cell)).join(' '));
			await game.shows(luck, 60_000);
			await sleep(1200);
			await take('win');
			game.type('r');
			await game.shows(reviewed, 60_000);
			await take('review');
			game.type('\r');
			await take('moment');
			game.type('\t');
			await take('answer');
			game.type('qa');
			await take('mistake');
			game.type('fs');
			await take('uncovered');
			game.type('ra10\r');
			await game.shows(/Not the best|Right/);
			await take('retry');
		},
	],
	classic: [
		'play --mode classic-10 --seed reef',
		async (game, take): Promise<void> => {
			const ships = seededShips('classic-10', 'reef');
			const misses = everyCell('classic-10').filter(
				(cell, index) => index % 7 === 0 && !ships.flat().includes(cell),
			);
			fire(game, [...misses, ...ships.slice(0, 3).flat(), ...(ships[4]?.slice(1, 3) ?? [])].join(' '));
			await take('classic');
			game.type('xy');
			await game.shows('GAME OVER');
			await take('discard');
		},
	],
	weapons: [
		'play --mode arsenal --seed reef',
		async (game, take): Promise<void> => {
			game.type('v');
			await take('arming');
			fire(game, 'd4 vvd8 j2 h7 vvve1');
			await game.shows('TORPEDO E');
			game.type('vvh9');
			await take('weapons');
			game.type('o');
			await game.shows('Chance', 60_000);
			await take('weapon-odds');
		},
	],
	'armed-duel': [
		'duel --mode arsenal --islands A8,G2,G3,H3 --level captain --seed reef',
		async (game, take): Promise<void> => {
			await take('armed-placing');
			await sleep(beforeEnter);
			game.type('\r');
			await game.shows('Your turn');
			fire(game, 'vd4 a1 j2');
			await game.shows(/You +J2: /, 60_000);
			await game.shows('Your turn', 60_000);
			await take('armed-duel');
		},
	],
	'sea-battle': [
		'play --mode sea-battle --seed reef',
		async (game, take): Promise<void> => {
			const ships = seededShips('sea-battle', 'reef');
			fire(
				game,
				['A1', 'E5', 'J3', ...[1, 3, 6, 7].flatMap((ship) => ships[ship] ?? []), ships[0]?.[1]].join(' '),
			);
			await take('sea-battle');
		},
	],
	duel: [
		'duel --level admiral --seed reef',
		async (game, take): Promise<void> => {
			await take('placing');
			await sleep(beforeEnter);
			game.type('\r');
			fire(game, `e5 f6 d4 g7 b6 ${seededShips('classic-10', 'reef')[1]?.join(' ')} h8 a4 i2 b9`);
			await game.shows(/Missiles 12/, 60_000);
			await game.shows('Your turn');
			await take('computer');
			game.type('xy');
			await game.shows('You lose');
			await take('loss');
			game.type('r');
			await game.shows(reviewed, 60_000);
			await game.shows('Your fleet was', 60_000);
			await take('duel-review');
		},
	],
	large: [
		'duel --board 15x15 --fleet 6,5,4,4,3,3,3,2,2,1 --salvo --level cadet --seed reef',
		async (game, take): Promise<void> => {
			await sleep(beforeEnter);
			game.type('\r');
			await game.shows('Your turn');
			fire(game, 'a1 c3 e5 g7 i9 k11 m13 o15 b14 n2 h8');
			await game.shows('more shot');
			await take('large');
		},
	],
	friend: [
		'duel --friend bob --mode classic-6',
		async (game, take): Promise<void> => {
			game.type('y\rx');
			await game.shows('Pass the keyboard to bob');
			await take('handover');
			game.type('y\r');
			await sleep(beforeEnter);
			game.type('c3\r');
			await game.shows('C3: ');
			await take('friend');
		},
	],
	career: [
		'',
		async (game, take): Promise<void> => {
			const sweep = async (cells: readonly string[]): Promise<void> => {
				fire(game, cells.join(' '));
				await game.shows(luck, 60_000);
			};

			await choose(game, 'Daily', 'Board');
			await game.shows('Target');
			await sweep(everyCell('valencia'));
			await game.shows('streak');
			game.type(keys.left);
			await take('daily');
			game.type('p');
			await take('past-boards');
			game.type('qq');
			await choose(game, 'New game', 'classic-6');
			for (let games = 0; games < 3; games++) {
				await game.shows('Target');
				await sweep(everyCell('classic-6'));
				game.type(games < 2 ? 'n' : 'r');
			}

			await game.shows(reviewed, 60_000);
			game.type('s');
			await take('small-review');
			game.type('qqq');
			await chooseOpponent(game, 'Computer');
			await choose(game, 'classic-10');
			await game.shows('Place your fleet');
			game.type(`${confirmFleet}a1\r`);
			await game.shows(/Your turn.*A1: /s);
			game.type('xy');
			await game.shows('You lose');
			game.type(`n${confirmFleet}a1\r`);
			await game.shows(/Your turn.*A1: /s);
			game.type(`q1${keys.left}${keys.enter}`);
			await game.shows('Target');
			game.type('a1\rq');
			await game.shows(/Resume +Quick/);
			await take('menu-later');
			await choose(game, 'Resume');
			await take('resume');
			game.type('q');

			await choose(game, 'High scores');
			await take('form');
			game.type(keys.left);
			await take('games');
		},
	],
	train: [
		'train',
		async (game, take): Promise<void> => {
			await game.shows('Where would', 60_000);
			await take('drill');
			for (const cell of everyCell('valencia')) {
				game.type(`${cell}\r`);
				if (!(await game.shows(new RegExp(`${cell}: ALREADY|: ${cell} \\(`))).includes('ALREADY')) {
					break;
				}
			}

			await take('graded');
		},
	],
	...puzzleRoutes,
	...voyageRoutes,
	fog: ['play --mode fog', (_, take): Promise<void> => take('fog')],
	assist: ['assist', (_, take): Promise<void> => take('assist')],
	menus: [
		'',
		async (game, take): Promise<void> => {
			await take('menu');
			await choose(game, 'New game');
			await take('new-game');
			game.type('\t');
			await take('new-duel');
			game.type('\t');
			await take('new-friend');
			game.type('e');
			await take('rules');
			game.type('qq');
			for (const entry of ['High scores', 'Settings']) {
				await choose(game, entry);
				await take(entry.toLowerCase().replace(' ', '-'));
				game.type('q');
			}

			game.type('?');
			await take('help');
		},
	],
};

/** Plays the built game through some of the routes, and has each picture taken. */
export async function tour(names: readonly string[], options: TourOptions, camera: Camera): Promise<void> {
	for (const entry of names.flatMap((name) => (routes[name] ? [routes[name]] : []))) {
		if (typeof entry === 'function') {
			await entry(options, camera);
			continue;
		}

		const [words, route] = entry;
		const game = startGame([...words.split(' ').filter(Boolean), '--name', 'ada'], options);
		game.background = options.background;
		try {
			await game.shows(/help|y\/N/);
			await route(game, (name) => camera(name, game));
		} finally {
			await game.kill();
		}
	}
}
