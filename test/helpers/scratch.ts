import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import {onTestFinished} from 'vitest';
import {startGame} from '../../scripts/harness/game-process.ts';
import {pipeGame} from '../../scripts/harness/piped-process.ts';

/** A real folder that lasts as long as the test. */
export function scratch() {
	const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'battleship-test-'));
	onTestFinished(() => fs.rmSync(folder, {recursive: true, force: true, maxRetries: 5}));
	return folder;
}

export function filesIn(folder, pattern = /./) {
	const names = fs.readdirSync(folder, {recursive: true}).filter((name) => pattern.test(name));
	return names.map((name) => path.join(folder, name)).filter((file) => fs.statSync(file).isFile());
}

/** A home folder, and the built game to run in it, with its data in `data`. */
export function home() {
	const folder = scratch();
	const environment = {BATTLESHIP_DATA_DIR: 'data'};
	const split = (words) => (Array.isArray(words) ? words : words.split(' ').filter(Boolean));
	const ended = (program) => {
		onTestFinished(() => program.kill());
		return program;
	};

	const pipe = (words) => ended(pipeGame(split(words), folder, environment));
	return {
		folder,
		data: path.join(folder, 'data'),
		pipe,
		run: (words, input = '') => pipe(words).run(Array.isArray(input) ? `${input.join('\n')}\n` : input),
		json: async (words, input = '') => JSON.parse((await pipe(words).run(input)).stdout),
		pty: (words, options = {}) =>
			ended(
				startGame(split(words), {
					...options,
					home: folder,
					environment: {...environment, ...options.environment},
				}),
			),
	};
}

export function resultsIn(output) {
	return output.match(/^(Enemy )?[A-J]\d+: .*/gm) ?? [];
}
