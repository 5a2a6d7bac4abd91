import {setTimeout as sleep} from 'node:timers/promises';
import {seededRandom} from '../../source/engine/random/random.ts';
import {defaultLimits} from '../../source/server/admission/limits.ts';
import {builtGame} from '../harness/game-process.ts';
import {median, megabytes, milliseconds, percentile} from '../harness/statistics.ts';
import {wanderAndFire} from '../harness/walk.ts';
import {type Player, type Way, withCrowd} from './crowd.ts';
import {againstRelease, buildRelease} from './release.ts';
import type {Row} from './row.ts';

const keyInterval = 500;
const warmUpSeconds = 5;
const measuredSeconds = 20;
const ways: readonly Way[] = ['SSH', 'web'];
/** A server holds its players while the p99 is under this many milliseconds. */
const slowest = 100;
/** A run's p99 rests on a few bad moments, so one run of each can say either. */
const rounds = 3;
const crowdStep = 50;
/** Room for twice what the release holds. */
const largestCrowd = 1500;

type Load = {
	readonly median: number;
	readonly p99: number;
	readonly bytesEach: number;
	readonly cores: number;
};

/** Each player presses a key every half second, or as soon after as the last has been answered. */
async function playAll(players: readonly Player[]): Promise<number[]> {
	const from = performance.now() + warmUpSeconds * 1000;
	const times: number[] = [];
	const play = async (press: Player, index: number): Promise<void> => {
		const random = seededRandom(`player ${index}`);
		const walk = wanderAndFire(random);
		// Out of step with each other, so that the shots do not all fall in the same half second.
		await sleep(random(5 * keyInterval));
		// Each keeps their own beat. Otherwise one pause in the warm-up would put them all in step for good.
		let due = performance.now();
		for (let now = performance.now(); now < from + measuredSeconds * 1000; now = performance.now()) {
			const time = await press(walk.next().value.key);
			if (now >= from) {
				times.push(time);
			}

			due += keyInterval;
			await sleep(Math.max(0, due - performance.now()));
		}
	};

	await Promise.all(players.map(play));
	return times;
}

function measureLoad(game: string, size: number, way: Way): Promise<Load> {
	return withCrowd(
		game,
		size,
		async ({players, alone, usage}) => {
			const seated = await usage();
			const start = performance.now();
			const times = await playAll(players);
			// A server that has fallen behind answers its last keys well after the time is up.
			const elapsed = performance.now() - start;
			const done = await usage();
			return {
				median: median(times),
				p99: percentile(times, 0.99),
				bytesEach: (done.bytes - alone.bytes) / (size - 1),
				cores: (done.time - seated.time) / elapsed,
			};
		},
		way,
	);
}

function describe(load: Load): string {
	return `p99 ${milliseconds(load.p99)}, median ${milliseconds(load.median)}, ${load.cores.toFixed(2)} cores`;
}

function middleRun(runs: readonly Load[]): Load {
	return runs.toSorted((a, b) => a.p99 - b.p99)[Math.floor(runs.length / 2)] as Load;
}

async function defaultCrowdRows(way: Way): Promise<Row[]> {
	const size = defaultLimits.players;
	const [releaseRuns, ourRuns]: [Load[], Load[]] = [[], []];
	for (let round = 0; round < rounds; round++) {
		releaseRuns.push(await measureLoad(buildRelease(), size, way));
		ourRuns.push(await measureLoad(builtGame, size, way));
	}

	const everyP99 = (runs: readonly Load[]): string => runs.map(({p99}) => p99.toFixed(0)).join(', ');
	const bytesEach = (runs: readonly Load[]): number => median(runs.map((run) => run.bytesEach));
	return [
		{
			measure: `${size} players by ${way}`,
			result: `${describe(middleRun(ourRuns))} (${everyP99(ourRuns)})`,
			target: `p99 under ${slowest / 2} ms`,
			met: middleRun(ourRuns).p99 < slowest / 2,
		},
		{measure: '  the release', result: `${describe(middleRun(releaseRuns))} (${everyP99(releaseRuns)})`},
		againstRelease('  memory for each', bytesEach(ourRuns), bytesEach(releaseRuns), megabytes),
	];
}

export async function benchLoad(): Promise<Row[]> {
	const rows: Row[] = [];
	for (const way of ways) {
		rows.push(...(await defaultCrowdRows(way)));
	}

	return rows;
}

/** A search by halves for the most players that a game holds. */
class CapacitySearch {
	held = 0;
	readonly tried: string[] = [];
	readonly #game: string;
	#tooMany = largestCrowd + crowdStep;

	constructor(game: string) {
		this.#game = game;
	}

	get isOver(): boolean {
		return this.#tooMany - this.held === crowdStep;
	}

	async step(way: Way): Promise<void> {
		const size = Math.floor((this.held + this.#tooMany) / 2 / crowdStep) * crowdStep;
		const {p99} = await measureLoad(this.#game, size, way);
		this.tried.push(`${size}: ${p99.toFixed(0)}`);
		if (p99 < slowest) {
			this.held = size;
		} else {
			this.#tooMany = size;
		}
	}
}

export async function benchCapacity(): Promise<Row[]> {
	const rows: Row[] = [];
	for (const way of ways) {
		const [release, ours] = [new CapacitySearch(buildRelease()), new CapacitySearch(builtGame)];
		// In turn, since the machine's speed drifts.
		while (!release.isOver || !ours.isOver) {
			for (const search of [release, ours].filter(({isOver}) => !isOver)) {
				await search.step(way);
			}
		}

		rows.push(
			{
				measure: `Most players by ${way} under a p99 of ${slowest} ms`,
				result: `${ours.held}, ${(ours.held / release.held).toFixed(2)}x the release's ${release.held}`,
				target: 'at least 2x',
				met: ours.held >= 2 * release.held,
			},
			{measure: '  p99 of each size tried', result: ours.tried.join(', ')},
			{measure: '  the release', result: release.tried.join(', ')},
		);
	}

	return rows;
}
