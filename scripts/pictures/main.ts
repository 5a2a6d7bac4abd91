// Plays the built game and saves what it shows to docs/pictures. Needs rsvg-convert, ImageMagick, Chromium, tmux and ssh.

import {execFileSync} from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import pLimit from 'p-limit';
import {matches} from '../harness/emulator.ts';
import {PtyProcess} from '../harness/game-process.ts';
import {choose, confirmFleet, quickMatch} from '../harness/menus.ts';
import {inScratch} from '../harness/piped-process.ts';
import {loopback, makeKey, serve} from '../harness/ssh.ts';
import {browserPicture} from './browser.ts';
import {savePicture} from './camera.ts';
import {filmGame} from './film.ts';
import {darkBackdrop} from './svg.ts';
import {type Camera, tour} from './tour.ts';

/** Makes some of the pictures, given an empty folder. */
type Job = (home: string) => Promise<void>;

/** Two real `ssh` clients, side by side in tmux, some way into a duel. */
async function duelPicture(home: string): Promise<void> {
	const {port, process: server} = await serve(home);
	const [ada = '', bob = ''] = ['ada', 'bob'].map((name) => {
		fs.writeFileSync(path.join(home, name), makeKey(), {mode: 0o600});
		return `ssh -F /dev/null -o UserKnownHostsFile=hosts -o StrictHostKeyChecking=no -i ${name} -p ${port} ${name}@${loopback}`;
	});
	const socket = ['-S', path.join(home, 'tmux'), '-f', '/dev/null'];
	const tmux = (...words: string[]): string =>
		execFileSync('tmux', [...socket, ...words], {encoding: 'utf8'});
	const setUp = ['set', '-g', 'default-terminal', 'tmux-256color', ';', 'set', '-g', 'status', 'off', ';'];
	const screen = new PtyProcess(
		'tmux',
		[...socket, '-u', ...setUp, 'new', ada, ';', 'split-window', '-h', bob],
		{home, columns: 161},
	);
	const panes = ['%0', '%1'];
	const paneText = (pane: string): string => tmux('capture-pane', '-p', '-t', pane);
	const type = (pane: string, text: string): string => tmux('send-keys', '-t', pane, '-l', text);
	try {
		await screen.shows(/New game.*New game/);
		for (const pane of panes) {
			const shows: PtyProcess['shows'] = async (wanted) => {
				await screen.shows(() => matches(paneText(pane), wanted));
				return paneText(pane);
			};

			await choose(
				{
					get text(): string {
						return paneText(pane);
					},
					shows,
					type: (text: string): void => void type(pane, text),
				},
				...quickMatch,
			);
		}

		await screen.shows(/Place your fleet.*Place your fleet/);
		for (const pane of panes) {
			type(pane, confirmFleet);
		}

		await screen.shows('Your turn');
		const order = paneText('%0').includes('Your turn') ? panes : panes.toReversed();
		for (const cell of 'e5 f6 d4 g7 c3 h8 c7 g3 e8 b5 i5 e2 d6 f4'.split(' ')) {
			for (const pane of order) {
				await screen.shows(() => paneText(pane).includes('Your turn'));
				type(pane, `${cell}\r`);
			}
		}

		await savePicture('docs/pictures/duel.png', screen, darkBackdrop);
	} finally {
		tmux('kill-server');
		await Promise.all([screen.kill(), server.kill()]);
	}
}

const environment = {COLORTERM: 'truecolor'};

/** Thrown to leave a route once it has given all that is wanted of it. */
class Enough extends Error {}

/** Saves those of a route's pictures that the manual shows, under the names that it has for them. */
function picturesOf(route: string, names: Readonly<Record<string, string>>, size = {}): Job {
	const missing = new Set(Object.keys(names));
	const camera: Camera = async (name, screen) => {
		if (missing.delete(name)) {
			await savePicture(`docs/pictures/${names[name]}.png`, screen, darkBackdrop);
		}

		if (missing.size === 0) {
			throw new Enough();
		}
	};

	return async (home) => {
		try {
			await tour([route], {home, environment, ...size}, camera);
			throw new Error(`The route ${route} has no picture ${[...missing].join(' or ')}`);
		} catch (error) {
			if (!(error instanceof Enough)) {
				throw error;
			}
		}
	};
}

/** By the name that picks one out, as in `npm run pictures -- film`. The longest come first. */
const jobs: Readonly<Record<string, Job>> = {
	film: (home) => filmGame('docs/pictures/game.gif', {home, environment}),
	browser: (home) => browserPicture('docs/pictures/browser.png', home),
	solo: picturesOf('solo', {odds: 'odds', win: 'win', review: 'review'}),
	projector: picturesOf('lesson', {'projector-waiting': 'projector'}, {columns: 120, rows: 40}),
	duel: duelPicture,
	large: picturesOf('duel', {computer: 'large'}, {columns: 160, rows: 46}),
	puzzle: picturesOf('puzzle', {puzzle: 'puzzle'}),
	menus: picturesOf('menus', {rules: 'rules', menu: 'menu'}),
	train: picturesOf('train', {graded: 'train'}),
};

const wanted = process.argv.slice(2);
const chosen = Object.entries(jobs).filter(([name]) => wanted.length === 0 || wanted.includes(name));
// The games spend most of their time waiting.
await pLimit(4).map(chosen, async ([name, job]) => {
	try {
		await inScratch(job);
		console.log(`${name}: done`);
	} catch (error) {
		console.error(`${name}:`, error);
		process.exitCode = 1;
	}
});
