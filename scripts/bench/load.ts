import {setTimeout as sleep} from 'node:timers/promises';
import {seededRandom} from '../../source/engine/random/random.ts';
import {keys} from '../harness/emulator.ts';
import {builtGame} from '../harness/game-process.ts';
import {median, megabytes, milliseconds, percentile} from '../harness/statistics.ts';
import {wanderAndFire} from '../harness/walk.ts';
import {type Player, withCrowd} from './crowd.ts';
import {againstRelease, buildRelease} from './release.ts';
import type {Row} from './row.ts';

const keyInterval = 500;
const warmUpSeconds = 5;
const measuredSeconds = 20;
const crowd = 400;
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
		// Each keeps their own beat. Otherwise one pause in the warm-up would put them all in step for good.
		let due = performance.now();
		for (let now = performance.now(); now < from + measuredSeconds * 1000; now = performance.now()) {
			const {key} = walk.next().value;
			const time = await press(key);
			samples.push(...(now >= from ? [{time, isShot: key === keys.enter}] : []));
			due += keyInterval;
			await sleep(Math.max(0, due - performance.now()));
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
	const [releaseRuns, ourRuns]: [Load[], Load[]] = [[], []];
	for (let round = 0; round < rounds; round++) {
		releaseRuns.push(await measureLoad(buildRelease(), crowd));
		ourRuns.push(await measureLoad(builtGame, crowd));
	}

	const [release, ours] = [middleRun(releaseRuns), middleRun(ourRuns)];
	const bytesEach = (runs: readonly Load[]): number => median(runs.map((run) => run.bytesEach));
	return [
		againstRelease(`p99 of ${crowd} SSH players, 2 keys a second`, ours.p99, release.p99, milliseconds),
		{measure: '  in that round', result: describe(ours)},
		everyP99(ourRuns),
		{measure: '  the saved shots alone', result: `p99 ${milliseconds(ours.shotP99)}`},
		{measure: '  the release', result: describe(release)},
		everyP99(releaseRuns),
		againstRelease(
			`Server memory for each of ${crowd}`,
			bytesEach(ourRuns),
			bytesEach(releaseRuns),
			megabytes,
		),
	];
}

export async function benchWebLoad(): Promise<Row[]> {
	const [sshRuns, mixedRuns]: [Load[], Load[]] = [[], []];
	for (let round = 0; round < rounds; round++) {
		sshRuns.push(await measureLoad(builtGame, crowd));
		mixedRuns.push(await measureLoad(builtGame, crowd, true));
	}

	const [ssh, mixed] = [middleRun(sshRuns), middleRun(mixedRuns)];
	return [
		{
			measure: `${crowd / 2} WebSocket players beside ${crowd / 2} on SSH`,
			result: describe(mixed),
			target: `p99 at most 1.25 times that of ${crowd} on SSH`,
			met: mixed.p99 <= 1.25 * ssh.p99,
		},
		everyP99(mixedRuns),
		{measure: `  ${crowd} on SSH`, result: describe(ssh)},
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
