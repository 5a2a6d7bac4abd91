import fs from 'node:fs';
import path from 'node:path';
import {onTestFinished} from 'vitest';
import {pipeGame} from '../../../scripts/harness/piped-process.ts';
import {scratch} from '../../helpers/scratch.ts';

export const node = (file, words = '') => `"${process.execPath}" "${path.resolve(file)}" ${words}`;

/** What every scripted bot may use. `sweep` fires in reading order, until nine hits have sunk classic-6. */
const prelude = `
	import fs from 'node:fs';
	import {spawn} from 'node:child_process';
	import readline from 'node:readline';
	const lines = readline.createInterface({input: process.stdin})[Symbol.asyncIterator]();
	const read = async () => (await lines.next()).value ?? process.exit();
	const cells = [...'ABCDEF'].flatMap((row) => [1, 2, 3, 4, 5, 6].map((column) => row + column));
	const hang = () => new Promise(() => setInterval(() => {}, 1000));
	const sleep = (time) => new Promise((resolve) => setTimeout(resolve, time));
	async function sweep(fire = (cell) => console.log('Fire at ' + cell)) {
		for (let shot = 0, hits = 0; hits < 9; shot++) {
			await fire(cells[shot]);
			hits += (await read()) === 'miss' ? 0 : 1;
		}
	}
`;

export const steady = `for (;;) { await sweep(); console.log('GAME OVER'); await read(); }`;

/** A folder in which bots, given by name as JavaScript, play classic-6. */
export function arena(scripts, environment = {}) {
	const folder = scratch();
	const bots = Object.entries(scripts).flatMap(([name, script], index) => {
		const file = path.join(folder, `${index}.mjs`);
		fs.writeFileSync(file, prelude + script);
		return ['--bot', `${name}=${node(file)}`];
	});
	const start = (words, ...more) => {
		const all = ['simulate', '--mode', 'classic-6', ...bots, ...words.split(' '), ...more];
		const game = pipeGame(all, folder, environment);
		onTestFinished(() => game.kill());
		return game;
	};

	return {
		folder,
		start,
		run: (...words) => pipeGame(words, folder, {BATTLESHIP_DATA_DIR: 'data'}).run(),
		write: (file, text) => fs.writeFileSync(path.join(folder, file), text),
		read: (file) => fs.readFileSync(path.join(folder, file), 'utf8'),
		async play(words, ...more) {
			const finished = await start(`--json ${words}`, ...more).run();
			const rows = JSON.parse(finished.stdout).map(({level, ...row}) => [level, row]);
			return {...finished, rows: Object.fromEntries(rows)};
		},
	};
}
