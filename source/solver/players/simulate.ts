import type {Level} from '../../engine/rules/levels.ts';
import type {Rules} from '../../engine/rules/rules.ts';
import type {SolverPool} from '../threads/pool.ts';

type Simulation = {
	readonly rules: Rules;
	readonly levels: readonly Level[];
	/** For each level; at least one. */
	readonly games: number;
	readonly seed: string;
	/** Called with the share done, from 0 to 1. */
	readonly onProgress?: (done: number) => void;
	/** Stops play. The games that were finished still count. */
	readonly signal?: AbortSignal;
};

export type Result = {
	/** A level, or a bot's name. */
	readonly level: string;
	readonly games: number;
	readonly mean: number;
	/** Of the mean; 0 for a single game. */
	readonly standardError: number;
	readonly median: number;
	/** How many games took each number of shots, shortest first. */
	readonly histogram: ReadonlyMap<number, number>;
};

/** Enough for every core of a large machine. */
const batchesAtOnce = 128;
/** Small, so that the workers finish together. */
const largestBatch = 10;

/** The seed that deals the fleet for one game of a series, counted from 0. */
export function fleetSeed(seed: string, game: number): string {
	return `${seed} fleet ${game}`;
}

/** Plays every level on the same fleets, over all of the pool's workers. A level with no game has no result. */
export async function simulate(pool: SolverPool, simulation: Simulation): Promise<Result[]> {
	const {levels, games, onProgress} = simulation;
	const results: Result[] = [];
	let played = 0;
	for (const level of levels) {
		const histogram = await playLevel(pool, simulation, level, (more) => {
			played += more;
			onProgress?.(played / (games * levels.length));
		});
		results.push(summarize(level, histogram));
	}

	return results.filter((result) => result.games > 0);
}

async function playLevel(
	pool: SolverPool,
	{rules, games, seed, signal}: Simulation,
	level: Level,
	onPlayed: (games: number) => void,
): Promise<Map<number, number>> {
	const histogram = new Map<number, number>();
	const batch = Math.min(largestBatch, Math.ceil(games / (4 * batchesAtOnce)));
	let handedOut = 0;

	async function work(stop: AbortController): Promise<void> {
		const solver = pool.solver();
		while (handedOut < games && !signal?.aborted) {
			const question = {rules, level, seed, first: handedOut, games: Math.min(batch, games - handedOut)};
			handedOut += question.games;
			for (const shots of await solver.ask('simulate', question, {signal: stop.signal})) {
				histogram.set(shots, (histogram.get(shots) ?? 0) + 1);
			}

			onPlayed(question.games);
		}
	}

	// A signal for each batch under way: Node warns of a leak when one has more than ten listeners.
	const stops = Array.from({length: batchesAtOnce}, () => new AbortController());
	const stopAll = (): void => {
		for (const stop of stops) {
			stop.abort();
		}
	};

	signal?.addEventListener('abort', stopAll);
	try {
		await Promise.all(stops.map(work));
	} catch (error) {
		if (!signal?.aborted) {
			throw error;
		}
	} finally {
		signal?.removeEventListener('abort', stopAll);
		stopAll();
	}

	return histogram;
}

export function summarize(level: string, histogram: ReadonlyMap<number, number>): Result {
	// Summing in order of length keeps the rounding the same in whatever order the games finished.
	const bars = [...histogram].sort(([a], [b]) => a - b);
	const games = bars.reduce((sum, [, count]) => sum + count, 0);
	const mean = bars.reduce((sum, [shots, count]) => sum + shots * count, 0) / games;
	const squares = bars.reduce((sum, [shots, count]) => sum + (shots - mean) ** 2 * count, 0);

	function lengthAtRank(rank: number): number {
		let passed = 0;
		for (const [shots, count] of bars) {
			passed += count;
			if (passed > rank) {
				return shots;
			}
		}

		return Number.NaN;
	}

	return {
		level,
		games,
		mean,
		standardError: games > 1 ? Math.sqrt(squares / (games - 1) / games) : 0,
		median: (lengthAtRank(Math.floor((games - 1) / 2)) + lengthAtRank(Math.floor(games / 2))) / 2,
		histogram: new Map(bars),
	};
}
