import assert from 'node:assert/strict';
import {execFileSync} from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import {setTimeout as sleep} from 'node:timers/promises';
import {deploy} from '../../source/engine/fleet/fleet.ts';
import {type GameRecord, placeMove} from '../../source/engine/game/record.ts';
import {seededRandom} from '../../source/engine/random/random.ts';
import {modes} from '../../source/engine/rules/modes.ts';
import {gameFormat} from '../../source/storage/games/game-format.ts';
import {correspondenceOwner, openFile} from '../../source/storage/games/game-paths.ts';
import {keys} from '../harness/emulator.ts';
import {inScratch} from '../harness/piped-process.ts';
import {logIn, makeKey, openChannel, runRemotely, serve} from '../harness/ssh.ts';
import {median, megabytes, milliseconds} from '../harness/statistics.ts';
import {wanderAndFire} from '../harness/walk.ts';
import {startWalk} from './local.ts';
import type {Row} from './row.ts';
import {Stopwatch} from './stopwatch.ts';

const duels = 10_000;
/** Each has twenty duels, the most allowed. */
const players = 1000;
const runs = 9;
const keysPerRun = 40;
const limit = 1.25;

const accountOf = (player: number): string => (player % players).toString(16).padStart(32, '0');

/** Accepted duels with both fleets hidden, due from one to fourteen days ahead. */
function writeDuels(folder: string): void {
	const random = seededRandom('waiting duels');
	const rules = modes['classic-10'];
	const now = Date.now();
	fs.mkdirSync(path.join(folder, correspondenceOwner), {recursive: true});
	for (let index = 0; index < duels; index++) {
		const days = 1 + random(14);
		const terms = {days, dueBy: now + days * 86_400_000, downtime: 0};
		const record: GameRecord = {
			id: `duel${index}`,
			startedAt: now,
			updatedAt: now,
			rules,
			kind: {type: 'correspondence', duel: {house: 'standard', first: 0}, terms},
			contestants: [index, index + 1].map((player) => ({
				kind: 'player',
				id: accountOf(player),
				name: `player${player % players}`,
			})),
			moves: [{type: 'accept'}, placeMove(0, deploy(rules, random)), placeMove(1, deploy(rules, random))],
			notes: [],
		};
		fs.writeFileSync(path.join(folder, openFile(record)), JSON.stringify(gameFormat.encode(record)));
	}
}

type Sample = {readonly start: number; readonly memory: number; readonly key: number; readonly shot: number};

/** Starts a server, has one player look at their inbox and then play, and stops it. */
async function sample(home: string, key: string): Promise<Sample> {
	const began = performance.now();
	const {port, process: server} = await serve(home);
	const start = performance.now() - began;
	try {
		const client = await logIn(port, 'bench', key);
		assert.equal((await runRemotely(client, 'inbox --json')).stdout.trim(), '[]');
		const stopwatch = Stopwatch.onChannel(await openChannel(client, {command: 'play', window: [80, 24]}));
		await startWalk(stopwatch);
		const walk = wanderAndFire(seededRandom('keys'));
		const times = {moves: [] as number[], shots: [] as number[]};
		for (let pressed = 0; pressed < keysPerRun; pressed++) {
			const {key: next} = walk.next().value;
			const isShot = next === keys.enter;
			times[isShot ? 'shots' : 'moves'].push(await stopwatch.answer(next, isShot ? /\)|SANK/ : ']'));
			// A shot's splash is let finish, so that the next key has a frame to itself.
			await sleep(isShot ? 300 : 60);
		}

		const memory = 1024 * Number(execFileSync('ps', ['-o', 'rss=', '-p', String(server.child.pid)]));
		return {start, memory, key: median(times.moves), shot: median(times.shots)};
	} finally {
		await server.kill();
	}
}

async function compare(emptyHome: string, fullHome: string): Promise<Row[]> {
	writeDuels(path.join(fullHome, 'data'));
	const key = makeKey();
	const [empty, full]: [Sample[], Sample[]] = [[], []];
	for (let run = 0; run < runs; run++) {
		empty.push(await sample(emptyHome, key));
		full.push(await sample(fullHome, key));
	}

	assert.equal(fs.readdirSync(path.join(fullHome, 'data', correspondenceOwner)).length, duels);
	const rowFor = (measure: string, figure: keyof Sample, print: (value: number) => string): Row => {
		const [usual = 0, found = 0] = [empty, full].map((samples) =>
			median(samples.map((each) => each[figure])),
		);
		const result = `${print(found)}, ${(found / usual).toFixed(2)}x an empty server`;
		return {measure: `  ${measure}`, result, target: `at most ${limit}x`, met: found <= limit * usual};
	};

	return [
		{measure: '10,000 duels in your own time, waiting', result: ''},
		rowFor("the server's start", 'start', milliseconds),
		rowFor('its memory', 'memory', megabytes),
		rowFor('a cursor key', 'key', milliseconds),
		rowFor('a shot', 'shot', milliseconds),
	];
}

export function benchCorrespondence(): Promise<Row[]> {
	return inScratch((emptyHome) => inScratch((fullHome) => compare(emptyHome, fullHome)));
}
