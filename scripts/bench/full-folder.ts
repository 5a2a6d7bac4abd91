import assert from 'node:assert/strict';
import {once} from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import {setTimeout as sleep} from 'node:timers/promises';
import {guessLimit} from '../../source/engine/game/game.ts';
import {localPlayer} from '../../source/scoring/scores.ts';
import {idOf, parseKey} from '../../source/server/ssh/keys.ts';
import {keys} from '../harness/emulator.ts';
import {addTables, event, fillFolder, saveNearWin, writeReleasedGames} from '../harness/fill-folder.ts';
import {everyCell} from '../harness/fleets.ts';
import {builtGame} from '../harness/game-process.ts';
import {inScratch, PipedProcess, pipeGame} from '../harness/piped-process.ts';
import {type Login, logIn, makeKey, openChannel, runRemotely, serve} from '../harness/ssh.ts';
import {median, milliseconds} from '../harness/statistics.ts';
import {menuEnd} from './local.ts';
import {timeLongOrders} from './long-orders.ts';
import {buildRelease} from './release.ts';
import type {Row} from './row.ts';
import {Stopwatch, timeProgram, timeStart} from './stopwatch.ts';

const players = 5000;
const games = 10_000;
const runs = 21;
const newcomers = 7;

/** One player keeps firing while another's `scores` makes the server rebuild the table. */
async function shootDuringRebuild(home: string): Promise<Row> {
	const server = await serve(home);
	try {
		const [shooter, reader] = [
			await logIn(server.port, 'shooter', makeKey()),
			await logIn(server.port, 'reader', makeKey()),
		];
		// A repeat counts in this mode, so each line is a shot to be saved.
		const channel = await openChannel(shooter, {command: 'play --mode classic-10'});
		const stopwatch = Stopwatch.onChannel(channel);
		await stopwatch.until('Fired 0');
		fs.rmSync(path.join(home, 'data/scores/valencia.json'));
		const start = performance.now();
		let took: number | undefined;
		const scores = runRemotely(reader, 'scores --json').finally(() => {
			took = performance.now() - start;
		});
		const waits: number[] = [];
		while (took === undefined && waits.length < guessLimit) {
			waits.push(await stopwatch.answer('a1\n'));
			await sleep(100);
		}

		assert.equal(JSON.parse((await scores).stdout).length, 10);
		const worst = Math.max(...waits);
		return {
			measure: '  a shot while a table is rebuilt',
			result: `worst of ${waits.length} ${milliseconds(worst)}; the rebuild ${milliseconds(took ?? 0)}`,
			target: 'at most 500 ms',
			met: worst <= 500,
		};
	} finally {
		await server.process.kill();
	}
}

/** Each measure takes one sample, given which run it is. */
type Measures = Record<string, (run: number) => Promise<number>>;

async function shoot(stopwatch: Stopwatch, run: number): Promise<number> {
	await stopwatch.frame(everyCell('valencia')[run + 1] ?? '', 450);
	return stopwatch.answer(keys.enter);
}

async function win(stopwatch: Stopwatch, cell: string): Promise<number> {
	await stopwatch.until('menu');
	await stopwatch.frame(cell, 450);
	return stopwatch.answer(keys.enter, 'Guesses');
}

async function openFolder(home: string): Promise<{measures: Measures; close(): Promise<unknown>}> {
	const game = (...words: string[]): string[] => [
		process.execPath,
		builtGame,
		'--data-dir',
		'data',
		...words,
	];
	await pipeGame(['--data-dir', 'data', 'play'], home).run('a1\n');
	const local = timeProgram(game('play'), home);
	await local.stopwatch.until('Enemy');

	const server = await serve(home);
	const key = makeKey();
	const parsed = parseKey(key);
	const client = await logIn(server.port, 'bench', key);
	await runRemotely(client, 'play', 'a1\n');
	const remote = Stopwatch.onChannel(await openChannel(client, {command: 'play', window: [80, 24]}));
	await remote.until('Enemy');
	const timeRemote = async (command: string | undefined, wanted: string): Promise<number> => {
		const start = performance.now();
		const channel = await openChannel(client, {command, window: [80, 24]});
		const closed = once(channel, 'close');
		const time = (await Stopwatch.onChannel(channel).until(wanted)) - start;
		channel.close();
		await closed;
		return time;
	};

	/** Some keys in the menu, up to the screen that they lead to. */
	async function timeScreen(typed: string, wanted: RegExp): Promise<number> {
		const {stopwatch, startedAt, stop} = timeProgram(game(), home);
		await stopwatch.until(menuEnd);
		await stopwatch.answer(typed, wanted);
		const time = performance.now() - startedAt;
		await stop();
		return time;
	}

	async function winLocally(run: number): Promise<number> {
		const {id, cell} = saveNearWin(path.join(home, 'data'), localPlayer, run);
		const {stopwatch, stop} = timeProgram(game('resume', id), home);
		const time = await win(stopwatch, cell);
		await stop();
		return time;
	}

	async function winRemotely(run: number): Promise<number> {
		const {id, cell} = saveNearWin(path.join(home, 'data'), parsed ? idOf(parsed) : '', run);
		const channel = await openChannel(client, {command: `resume ${id}`, window: [80, 24]});
		const stopwatch = Stopwatch.onChannel(channel);
		const time = await win(stopwatch, cell);
		await stopwatch.until(/[Ll]uck/);
		channel.close();
		return time;
	}

	// The winning shots come last, so that the empty folder is empty for the rest.
	const measures: Measures = {
		menu: (): Promise<number> => timeStart(game(), home, menuEnd),
		resume: (): Promise<number> => timeStart(game('resume'), home, 'menu'),
		scores: (): Promise<number> => timeStart(game('scores'), home, 'fog'),
		form: (): Promise<number> => timeStart(game('scores', '--form'), home, 'orm'),
		'High scores': (): Promise<number> => timeScreen('5', /past games|No scores yet/),
		'a shot': (run: number): Promise<number> => shoot(local.stopwatch, run),
		'menu, SSH': (): Promise<number> => timeRemote(undefined, menuEnd),
		'resume, SSH': (): Promise<number> => timeRemote('resume', 'menu'),
		'scores, SSH': (): Promise<number> => timeRemote('scores', 'fog'),
		'form, SSH': (): Promise<number> => timeRemote('scores --form', 'orm'),
		'history, SSH': (): Promise<number> => timeRemote('history', 'unfinished'),
		'standings, SSH': (): Promise<number> => timeRemote('standings', event.name),
		'an event, SSH': (): Promise<number> => timeRemote(`event ${event.name}`, 'back'),
		'a shot, SSH': (run: number): Promise<number> => shoot(remote, run),
		'a winning shot': winLocally,
		'a winning shot, SSH': winRemotely,
	};
	return {measures, close: (): Promise<unknown> => Promise.all([local.stop(), server.process.kill()])};
}

async function compare(emptyHome: string, fullHome: string): Promise<Row[]> {
	await fillFolder(path.join(emptyHome, 'data'), 0, 0);
	await fillFolder(path.join(fullHome, 'data'), games, players);
	const [empty, full] = [await openFolder(emptyHome), await openFolder(fullHome)];
	const rows: Row[] = [{measure: '10,000 games and 5,000 players on disk', result: ''}];
	try {
		for (const name of Object.keys(full.measures)) {
			const times = {empty: [] as number[], full: [] as number[]};
			for (let run = 0; run < runs; run++) {
				times.empty.push((await empty.measures[name]?.(run)) ?? Number.NaN);
				times.full.push((await full.measures[name]?.(run)) ?? Number.NaN);
			}

			const ratio = median(times.full) / median(times.empty);
			const result = `${milliseconds(median(times.full))}, ${ratio.toFixed(2)}x an empty folder`;
			rows.push({measure: `  ${name}`, result, target: 'at most 1.5x', met: ratio <= 1.5});
		}
	} finally {
		await Promise.all([empty.close(), full.close()]);
	}

	return [...rows, await shootDuringRebuild(fullHome)];
}

async function timeExport(game: string, home: string): Promise<{time: number; text: string}> {
	const start = performance.now();
	const words = [game, '--data-dir', 'data', 'admin', 'export', 'games'];
	const {code, stdout, stderr} = await new PipedProcess(process.execPath, words, home).run();
	assert.equal(code, 0, stderr);
	return {time: performance.now() - start, text: stdout};
}

/** What somebody new does first, from their login on. */
const firstVisits: Record<string, (client: Login) => Promise<unknown>> = {
	async scores(client): Promise<void> {
		assert.match((await runRemotely(client, 'scores')).stdout, /fog/);
	},
	async 'High scores'(client): Promise<void> {
		const stopwatch = Stopwatch.onChannel(await openChannel(client, {window: [80, 24]}));
		await stopwatch.until(menuEnd);
		await stopwatch.answer('6', /Top ten|No scores yet/);
	},
};

/** The newcomer is the first to come to a server, as soon as it is listening. */
async function timeNewcomer(
	home: string,
	name: string,
	run: number,
): Promise<{start: number; visit: number}> {
	const key = makeKey();
	const began = performance.now();
	const server = await serve(home);
	try {
		const listening = performance.now();
		await firstVisits[name]?.(await logIn(server.port, `${name.charAt(0)}newcomer${run}`, key));
		return {start: listening - began, visit: performance.now() - listening};
	} finally {
		await server.process.kill();
	}
}

async function compareNewcomers(emptyHome: string, fullHome: string, name: string): Promise<Row> {
	const [empty, full]: [number[], number[]] = [[], []];
	const starts: number[] = [];
	for (let run = 0; run < newcomers; run++) {
		empty.push((await timeNewcomer(emptyHome, name, run)).visit);
		const {start, visit} = await timeNewcomer(fullHome, name, run);
		full.push(visit);
		starts.push(start);
	}

	const ratio = median(full) / median(empty);
	return {
		measure: `  a newcomer's first ${name}, SSH`,
		result: `${milliseconds(median(full))}, ${ratio.toFixed(2)}x an empty folder; the server's start ${milliseconds(median(starts))}`,
		target: 'at most 1.5x',
		met: ratio <= 1.5,
	};
}

async function compareTenfold(emptyHome: string, fullHome: string): Promise<Row[]> {
	const release = buildRelease();
	const folder = path.join(fullHome, 'data');
	// An order needs a folder that a server has used.
	await (await serve(fullHome, {node: [release]})).process.kill();
	const gameIndexes = writeReleasedGames(folder, 10 * games, 10 * players);
	const [theirs, ours] = [await timeExport(release, fullHome), await timeExport(builtGame, fullHome)];
	assert.ok(ours.text === theirs.text, "The export differs from the release's");
	await addTables(folder, gameIndexes);
	return [
		{measure: '100,000 games and 50,000 players on disk', result: ''},
		{
			measure: '  exporting the games',
			result: `${milliseconds(ours.time)}, ${(ours.time / theirs.time).toFixed(2)}x the release's ${milliseconds(theirs.time)}`,
			target: 'at most 0.5x',
			met: ours.time <= theirs.time / 2,
		},
		await compareNewcomers(emptyHome, fullHome, 'scores'),
		await compareNewcomers(emptyHome, fullHome, 'High scores'),
		...(await timeLongOrders(fullHome)),
	];
}

export async function benchFullFolder(): Promise<Row[]> {
	return [
		...(await inScratch((emptyHome) => inScratch((fullHome) => compare(emptyHome, fullHome)))),
		...(await inScratch((emptyHome) => inScratch((fullHome) => compareTenfold(emptyHome, fullHome)))),
	];
}
