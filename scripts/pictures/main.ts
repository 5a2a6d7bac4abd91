// Plays the built game and saves what it shows to docs/pictures. Needs rsvg-convert, tmux and ssh.
import {execFileSync} from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import {matches} from '../harness/emulator.ts';
import {PtyProcess} from '../harness/game-process.ts';
import {choose, confirmFleet, quickMatch} from '../harness/menus.ts';
import {inScratch} from '../harness/piped-process.ts';
import {loopback, makeKey, serve} from '../harness/ssh.ts';
import {savePicture} from './camera.ts';
import {darkBackdrop} from './svg.ts';
import {type Camera, tour} from './tour.ts';

/** Saves those of the pictures that the manual shows, under the names that it has for them. */
function keeping(names: Readonly<Record<string, string>>): Camera {
	return async (name, screen) =>
		names[name] ? savePicture(`docs/pictures/${names[name]}.png`, screen, darkBackdrop) : undefined;
}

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

await inScratch((home) =>
	tour(
		['solo', 'menus'],
		{home},
		keeping({battle: 'battle', odds: 'odds', win: 'win', review: 'review', rules: 'rules', menu: 'menu'}),
	),
);
await inScratch((home) => tour(['duel'], {home, columns: 160, rows: 46}, keeping({computer: 'large'})));
await inScratch((home) => tour(['train'], {home}, keeping({graded: 'train'})));
await inScratch((home) => tour(['puzzle'], {home}, keeping({puzzle: 'puzzle'})));
await inScratch(duelPicture);
