import {randomUUID} from 'node:crypto';
import {bucketsOf} from '../../engine/histogram.ts';
import {count} from '../../engine/notation.ts';
import {titleOf} from '../../engine/setup.ts';
import {dealProblem} from '../../solver/dealable.ts';
import type {SolverPool} from '../../solver/pool.ts';
import {type LevelResult, simulate} from '../../solver/simulate.ts';
import type {Stdio} from '../../terminal/terminal.ts';
import {fail, printJson, printLines} from '../output.ts';
import type {SimulateRequest} from '../simulate-command.ts';

const barColumns = 30;

function printResult({level, games, mean, standardError, median, histogram}: LevelResult): string[] {
	const buckets = bucketsOf(histogram, 16);
	const tallest = Math.max(...buckets.map((bucket) => bucket.games));
	return [
		'',
		`${level}: mean ${mean.toFixed(2)} +/- ${standardError.toFixed(2)}, median ${median}, over ${count(games, 'game')}`,
		...buckets.map(({from, to, games: inside}) => {
			const shots = from === to ? String(from) : `${from}-${to}`;
			return `${shots.padStart(9)} |${'#'.repeat(Math.ceil((inside / tallest) * barColumns))} ${inside}`;
		}),
	];
}

/** Redraws one line of standard error, where that is a terminal. */
function progressBar(stdio: Stdio): (done: number) => void {
	let shown = '';
	return (done) => {
		const bar = `[${'#'.repeat(Math.floor(done * barColumns)).padEnd(barColumns, '.')}] ${Math.floor(done * 100)}%`;
		if (stdio.showsProgress && bar !== shown) {
			shown = bar;
			stdio.writeError(done < 1 ? `\r${bar}` : `\r${bar}\n`);
		}
	};
}

export async function runSimulate(request: SimulateRequest, stdio: Stdio, pool: SolverPool): Promise<number> {
	const problem = await dealProblem(pool.solver(), request.rules);
	if (problem) {
		return fail(stdio, problem);
	}

	const seed = request.seed ?? randomUUID().slice(0, 8);
	const results = await simulate(pool, {...request, seed, onProgress: progressBar(stdio)});
	if (request.json) {
		printJson(
			stdio,
			results.map(({level, games, mean, standardError, median}) => ({
				level,
				games,
				mean,
				standardError,
				median,
			})),
		);
	} else {
		printLines(stdio, [
			`Shots to sink the ${titleOf(request.rules)} fleet, with --seed ${seed}`,
			...results.flatMap(printResult),
		]);
	}

	return 0;
}
