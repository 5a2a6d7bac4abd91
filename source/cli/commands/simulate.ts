import {randomBytes} from 'node:crypto';
import os from 'node:os';
import {botEnvironment} from '../../bots/environment.ts';
import {printForfeits, printStandings, rank} from '../../bots/report.ts';
import {type BotResult, playBots} from '../../bots/series.ts';
import {bucketsOf} from '../../engine/histogram.ts';
import {count} from '../../engine/notation/notation.ts';
import {titleOf} from '../../engine/rules/setup.ts';
import {dealProblem} from '../../solver/dealing/deal-problem.ts';
import {type Result, simulate} from '../../solver/players/simulate.ts';
import type {SolverPool} from '../../solver/threads/pool.ts';
import type {Stdio} from '../../terminal/terminal.ts';
import type {SimulateRequest} from '../arguments/simulate.ts';
import {csvText} from '../io/csv.ts';
import {fail, printJson, printLines} from '../io/output.ts';

const barColumns = 30;

function printResult({level, games, mean, standardError, median, histogram}: Result): string[] {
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
		if (stdio.showsProgress && !stdio.signal.aborted && bar !== shown) {
			shown = bar;
			stdio.writeError(done < 1 ? `\r${bar}` : `\r${bar}\n`);
		}
	};
}

async function playEveryone(
	request: SimulateRequest,
	seed: string,
	stdio: Stdio,
	pool: SolverPool,
): Promise<{ours: Result[]; theirs: BotResult[]}> {
	const {rules, levels, bots, games} = request;
	const showProgress = progressBar(stdio);
	const players = levels.length + bots.length;
	let played = games * levels.length;
	const onPlayed = (more: number): void => {
		played += more;
		showProgress(played / (games * players));
	};

	// One after the other, so that our levels take none of a bot's time.
	const ours = await simulate(pool, {
		...request,
		seed,
		onProgress: (done) => showProgress((done * levels.length) / players),
	});
	const theirs = await playBots(bots, pool.solver(), {
		...request,
		seed,
		onPlayed,
		environment: botEnvironment(process.env, rules, seed),
		atOnce: os.availableParallelism(),
		signal: stdio.signal,
	});
	return {ours, theirs};
}

export async function runSimulate(request: SimulateRequest, stdio: Stdio, pool: SolverPool): Promise<number> {
	const problem = await dealProblem(pool.solver(), request.rules);
	if (problem) {
		return fail(stdio, problem);
	}

	const hasBots = request.bots.length > 0;
	// A bot could try every short seed against the fleets that it has sunk.
	const seed = request.seed ?? randomBytes(hasBots ? 8 : 4).toString('hex');
	const {ours, theirs} = await playEveryone(request, seed, stdio, pool);
	if (stdio.signal.aborted) {
		return 0;
	}

	const all = [...theirs, ...ours.map((result) => ({...result, forfeits: 0}))];
	const standings = hasBots ? rank(all) : all;
	const rows = standings.map(({level, games, mean, standardError, median, forfeits}) => ({
		level,
		games,
		mean,
		standardError,
		median,
		forfeits,
	}));
	for (const line of theirs.flatMap(printForfeits)) {
		stdio.writeError(`${line}\n`);
	}

	if (request.format === 'csv') {
		stdio.write(csvText(Object.keys(rows[0] ?? {}), rows));
	} else if (request.format === 'json') {
		printJson(stdio, hasBots ? rows : rows.map(({forfeits: _, ...row}) => row));
	} else {
		printLines(stdio, [
			`Shots to sink the ${titleOf(request.rules)} fleet, with --seed ${seed}`,
			...(hasBots ? ['', ...printStandings(standings)] : ours.flatMap(printResult)),
		]);
	}

	return 0;
}
