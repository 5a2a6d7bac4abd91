import pLimit from 'p-limit';
import {unlessAborted} from '../../../cli/io/abort.ts';
import {printJson, printLines} from '../../../cli/io/output.ts';
import {progressBar} from '../../../cli/io/progress-bar.ts';
import {count} from '../../../engine/notation/notation.ts';
import {idAlphabet, type Random, randomText} from '../../../engine/random/random.ts';
import {levels as allLevels, type Level} from '../../../engine/rules/levels.ts';
import type {SolverPool} from '../../../solver/threads/pool.ts';
import type {Stdio} from '../../../terminal/terminal.ts';
import {seas} from '../seas.ts';
import {type Progress, rankAt} from '../voyage.ts';

type Request = {
	readonly levels: readonly Level[] | undefined;
	readonly games: number;
	readonly rank: number;
	readonly seed: string | undefined;
	readonly json: boolean;
};

const voyagesAtOnce = 8;

function meanOf(voyages: readonly Progress[], figure: (voyage: Progress) => number): number {
	return voyages.reduce((sum, voyage) => sum + figure(voyage), 0) / voyages.length;
}

/** Every level meets the same offers, and the same fleets where it has chosen alike. */
export async function runSimulate(
	request: Request,
	stdio: Stdio,
	pool: SolverPool,
	random: Random,
): Promise<number> {
	const {levels = allLevels, games, rank, seed = randomText(random, idAlphabet, 8)} = request;
	const solver = pool.solver();
	const limit = pLimit(voyagesAtOnce);
	const numbers = Array.from({length: games}, (_, number) => number);
	const results = [];
	const bar = progressBar(stdio);
	let sailed = 0;
	for (const level of levels) {
		const sail = async (number: number): Promise<Progress> => {
			const voyage = await solver.ask(
				'voyage',
				{level, rank, seed: `${seed} ${number}`},
				{signal: stdio.signal},
			);
			sailed++;
			bar.show({doing: 'Sailing', done: sailed / (games * levels.length)});
			return voyage;
		};
		const voyages = await unlessAborted(limit.map(numbers, sail), stdio.signal);
		if (!voyages) {
			limit.clearQueue();
			bar.end();
			return 0;
		}

		const completed = meanOf(voyages, ({ending}) => Number(ending === 'home'));
		results.push({level, games, rank, completed, seas: meanOf(voyages, ({legs}) => legs.length), seed});
	}

	if (request.json) {
		printJson(stdio, results);
	} else {
		printLines(stdio, [
			`${count(games, 'voyage')} as ${rankAt(rank).name}, with --seed ${seed}`,
			...results.map(
				({level, completed, seas: crossed}) =>
					`${level}: ${(completed * 100).toFixed(1)}% completed, ${crossed.toFixed(1)} of ${seas.length} seas on average`,
			),
		]);
	}

	return 0;
}
