import {setTimeout as sleep} from 'node:timers/promises';
import {seededRandom} from '../../source/engine/random/random.ts';
import {keys} from '../harness/emulator.ts';
import {builtGame} from '../harness/game-process.ts';
import {median, megabytes, milliseconds, percentile} from '../harness/statistics.ts';
import {wanderAndFire} from '../harness/walk.ts';
import {type Player, withCrowd} from './crowd.ts';
import {buildRelease} from './release.ts';
import type {Row} from './row.ts';

const keyInterval = 500;
const warmUpSeconds = 5;
const measuredSeconds = 20;
const releaseCrowd = 200;
const mixedCrowd = 400;
/** A run's p99 rests on a few bad moments, so one run of each can say either. */
const rounds = 5;
const crowdStep = 100;
/** With these steps, a search by halves takes four runs. */
const largestCrowd = 1500;

type Load = {
	readonly median: number;
	readonly p99: number;
	readonly shotP99: number;
	readonly bytesEach: number;
	readonly cores: number;
};

/** Each player presses a key every half second, or as soon after as the last has been answered. */
async function playAll(players: readonly Player[]): Promise<{time: number; isShot: boolean}[]> {
	const from = performance.now() + warmUpSeconds * 1000;
	const samples: {time: number; isShot: boolean}[] = [];
	const play = async (press: Player, index: number): Promise<void> => {
		const random = seededRandom(`player ${index}`);
		const walk = wanderAndFire(random);
		// Out of step with each other, so that the shots do not all fall in the same half second.
		await sleep(random(5 * keyInterval));
		for (let now = performance.now(); now < from + measuredSeconds * 1000; now = performance.now()) {
			const {key} = walk.next().value;
			const time = await press(key);
			samples.push(...(now >= from ? [{time, isShot: key === keys.enter}] : []));
			await sleep(Math.max(0, keyInterval - time));
		}
	};

	await Promise.all(players.map(play));
	return samples;
}

function measureLoad(game: string, size: number, isHalfOnWeb = false): Promise<Load> {
	return withCrowd(
		game,
		size,
		async ({players, alone, usage}) => {
			const seated = await usage();
			const start = performance.now();
			const samples = await playAll(players);
			// A server that has fallen behind answers its last keys well after the time is up.
			const elapsed = performance.now() - start;
			const done = await usage();
			const times = samples.map(({time}) => time);
			return {
				median: median(times),
				p99: percentile(times, 0.99),
				shotP99: percentile(
					samples.flatMap(({time, isShot}) => (isShot ? time : [])),
					0.99,
				),
				bytesEach: (done.bytes - alone.bytes) / (size - 1),
				cores: (done.time - seated.time) / elapsed,
			};
		},
		isHalfOnWeb,
	);
}

function describe(load: Load): string {
	return `p99 ${milliseconds(load.p99)}, median ${milliseconds(load.median)}, ${load.cores.toFixed(2)} cores`;
}

function middleRun(runs: readonly Load[]): Load {
	return runs.toSorted((a, b) => a.p99 - b.p99)[Math.floor(runs.length / 2)] as Load;
}

function everyP99(runs: readonly Load[]): Row {
	return {measure: '    p99 of each round', result: runs.map(({p99}) => p99.toFixed(0)).join(', ')};
}

export async function benchLoad(): Promise<Row[]> {
	const [releaseRuns, twiceRuns]: [Load[], Load[]] = [[], []];
	for (let round = 0; round < rounds; round++) {
		releaseRuns.push(await measureLoad(buildRelease(), releaseCrowd));
		twiceRuns.push(await measureLoad(builtGame, 2 * releaseCrowd));
	}

	const [release, twice] = [middleRun(releaseRuns), middleRun(twiceRuns)];
	// Part of the growth is the same for any crowd, so memory is compared at the same size.
	const same = await measureLoad(builtGame, releaseCrowd);
	return [
		{
			measure: `${2 * releaseCrowd} SSH players, 2 keys a second`,
			result: describe(twice),
			target: "p99 at most the release's",
			met: twice.p99 <= release.p99,
		},
		everyP99(twiceRuns),
		{measure: '  the saved shots alone', result: `p99 ${milliseconds(twice.shotP99)}`},
		{measure: `  ${releaseCrowd} players`, result: describe(same)},
		{measure: `  the release, ${releaseCrowd} players`, result: describe(release)},
		everyP99(releaseRuns),
		{
			measure: `Server memory for each of ${releaseCrowd}`,
			result: megabytes(same.bytesEach),
			target: "at most the release's",
			met: same.bytesEach <= release.bytesEach,
		},
		{measure: '  the release', result: megabytes(release.bytesEach)},
	];
}

export async function benchWebLoad(): Promise<Row[]> {
	const [sshRuns, mixedRuns]: [Load[], Load[]] = [[], []];
	for (let round = 0; round < rounds; round++) {
		sshRuns.push(await measureLoad(builtGame, mixedCrowd));
		mixedRuns.push(await measureLoad(builtGame, mixedCrowd, true));
	}

	const [ssh, mixed] = [middleRun(sshRuns), middleRun(mixedRuns)];
	return [
		{
			measure: `${mixedCrowd / 2} WebSocket players beside ${mixedCrowd / 2} on SSH`,
			result: describe(mixed),
			target: `p99 at most 1.25 times that of ${mixedCrowd} on SSH`,
			met: mixed.p99 <= 1.25 * ssh.p99,
		},
		everyP99(mixedRuns),
		{measure: `  ${mixedCrowd} on SSH`, result: describe(ssh)},
		everyP99(sshRuns),
	];
}

export async function benchCapacity(): Promise<Row[]> {
	const runs: Row[] = [];
	let [held, tooMany] = [0, largestCrowd + crowdStep];
	while (tooMany - held > crowdStep) {
		const size = (held + tooMany) / 2;
		const load = await measureLoad(builtGame, size);
		runs.push({measure: `  ${size} players`, result: describe(load)});
		[held, tooMany] = load.p99 < 100 ? [size, tooMany] : [held, size];
	}

	return [
		{measure: 'Most players under a p99 of 100 ms', result: `${held}, in steps of ${crowdStep}`},
		...runs,
	];
}
