// Plays the built game and saves what it shows to docs/pictures. Needs rsvg-convert, tmux and ssh.
import {execFileSync} from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import {setTimeout as sleep} from 'node:timers/promises';
import {type Emulator, keys} from '../harness/emulator.ts';
import {PtyProcess, startGame} from '../harness/game-process.ts';
import {inScratch} from '../harness/piped-process.ts';
import {loopback, makeKey, quickMatchKeys, serve} from '../harness/ssh.ts';
import {darkBackdrop, toSvg} from './svg.ts';

async function save(name: string, screen: Emulator): Promise<void> {
	// Long enough for any animation to end.
	await sleep(700);
	await screen.settled();
	fs.mkdirSync('docs/pictures', {recursive: true});
	execFileSync('rsvg-convert', ['-o', `docs/pictures/${name}.png`], {input: toSvg(screen, darkBackdrop)});
}

async function soloPictures(home: string): Promise<void> {
	const game = startGame(['play', '--seed', 'golden', '--name', 'ada'], {home});
	const fire = (cells: string): void => game.type(`${cells.replaceAll(' ', '\r')}\r`);
	try {
		await game.shows('Enemy waters');
		fire('e5 f6 d4 g7 b6 c7 c8 d7 e7 h4 b2 f8 g8 f9 d9 j6 j7');
		game.type(keys.left.repeat(2));
		await save('battle', game);
		game.type('o');
		await game.shows('Chance');
		await save('odds', game);

		game.type('o');
		fire('j5 j8 j4 a1 f2 d3 d2 c3 e3 h6 b9 g10 h10 i10 f10 e10');
		await game.shows('GAME OVER');
		game.type('r');
		await game.shows('Shot 1 of');
		game.type(keys.right.repeat(6));
		await save('review', game);
	} finally {
		await game.kill();
	}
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
	try {
		await screen.shows(/New game.*New game/);
		for (const pane of panes) {
			tmux('send-keys', '-t', pane, quickMatchKeys);
		}

		await screen.shows(/Place your fleet.*Place your fleet/);
		for (const pane of panes) {
			tmux('send-keys', '-t', pane, 'Enter');
		}

		await screen.shows('Your turn');
		const order = paneText('%0').includes('Your turn') ? panes : panes.toReversed();
		for (const cell of 'e5 f6 d4 g7 c3 h8 c7 g3 e8 b5 i5 e2 d6 f4'.split(' ')) {
			for (const pane of order) {
				await screen.shows(() => paneText(pane).includes('Your turn'));
				tmux('send-keys', '-t', pane, '-l', `${cell}\r`);
			}
		}

		await save('duel', screen);
	} finally {
		tmux('kill-server');
		await Promise.all([screen.kill(), server.kill()]);
	}
}

await inScratch(soloPictures);
await inScratch(duelPicture);
