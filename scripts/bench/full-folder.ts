import assert from 'node:assert/strict';
import {once} from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import {setTimeout as sleep} from 'node:timers/promises';
import {cellsOf, deploy} from '../../source/engine/fleet.ts';
import {guessLimit} from '../../source/engine/game.ts';
import {allLocations, includesLocation} from '../../source/engine/location.ts';
import {modes} from '../../source/engine/modes.ts';
import {newProfile} from '../../source/engine/profile.ts';
import {seededRandom} from '../../source/engine/random.ts';
import {type GameEvent, type GameRecord, placeEvent} from '../../source/engine/record.ts';
import {localPlayer} from '../../source/scoring/scores.ts';
import {answerCalls} from '../../source/storage/calls.ts';
import type {Format} from '../../source/storage/format.ts';
import {finishedFile} from '../../source/storage/game-files.ts';
import {gameFormat} from '../../source/storage/game-format.ts';
import {profileFile, profileFormat} from '../../source/storage/profiles.ts';
import {connectStorage} from '../../source/storage/storage.ts';
import {keys} from '../harness/emulator.ts';
import {everyCell, shuffled} from '../harness/fleets.ts';
import {builtGame} from '../harness/game-process.ts';
import {inScratch, pipeGame} from '../harness/piped-process.ts';
import {logIn, makeKey, openChannel, runRemotely, serve} from '../harness/ssh.ts';
import {median, milliseconds} from '../harness/statistics.ts';
import {menuEnd} from './local.ts';
import type {Row} from './row.ts';
import {Stopwatch, timeProgram, timeStart} from './stopwatch.ts';

const players = 5000;
const games = 10_000;
const runs = 21;

/** One game for each player with a key, all on one table, and the rest for the local player. */
async function fill(folder: string): Promise<void> {
	const place = {folder, scoreSheet: path.join(folder, 'topTenScores.txt')};
	const storage = connectStorage(answerCalls(place), console.error);
	// Scoring the games one by one would take ten minutes, so the tables are left to a rebuild.
	const write = <Value>(name: string, {version}: Format<Value>, value: Value): void => {
		fs.mkdirSync(path.dirname(path.join(folder, name)), {recursive: true});
		fs.writeFileSync(path.join(folder, name), JSON.stringify({format: version, ...value}));
	};

	const random = seededRandom('full folder');
	const rules = modes.valencia;
	for (let index = 0; index < games; index++) {
		const id = index < players ? index.toString(16).padStart(32, '0') : localPlayer;
		const name = `player${index}`;
		const fleet = deploy(rules, random);
		const ships = fleet.flatMap(cellsOf);
		const water = allLocations(rules).filter((cell) => !includesLocation(ships, cell));
		const shots = [...shuffled(water, random).slice(0, 10 + random(40)), ...ships];
		const events = [
			placeEvent(1, fleet),
			...shots.map((cell): GameEvent => ({type: 'fire', side: 0, cells: [cell]})),
		];
		const time = Date.now();
		if (id !== localPlayer) {
			write(profileFile(id), profileFormat, {...newProfile, name});
		}

		const record: GameRecord = {
			id: `game${index}`,
			startedAt: time,
			updatedAt: time,
			rules,
			kind: {type: 'solo'},
			contestants: [{kind: 'player', id, name}],
			events,
			notes: [],
		};
		write(finishedFile(id, record), gameFormat, record);
	}

	await storage('rankings', localPlayer);
}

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
	const client = await logIn(server.port, 'bench', makeKey());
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

	const measures: Measures = {
		menu: (): Promise<number> => timeStart(game(), home, menuEnd),
		resume: (): Promise<number> => timeStart(game('resume'), home, 'menu'),
		scores: (): Promise<number> => timeStart(game('scores'), home, 'fog'),
		'a shot': (run: number): Promise<number> => shoot(local.stopwatch, run),
		'menu, SSH': (): Promise<number> => timeRemote(undefined, menuEnd),
		'resume, SSH': (): Promise<number> => timeRemote('resume', 'menu'),
		'scores, SSH': (): Promise<number> => timeRemote('scores', 'fog'),
		'a shot, SSH': (run: number): Promise<number> => shoot(remote, run),
	};
	return {measures, close: (): Promise<unknown> => Promise.all([local.stop(), server.process.kill()])};
}

async function compare(emptyHome: string, fullHome: string): Promise<Row[]> {
	await fill(path.join(fullHome, 'data'));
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

export function benchFullFolder(): Promise<Row[]> {
	return inScratch((emptyHome) => inScratch((fullHome) => compare(emptyHome, fullHome)));
}
