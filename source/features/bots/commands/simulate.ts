import {randomBytes} from 'node:crypto';
import os from 'node:os';
import {unlessAborted} from '../../../cli/io/abort.ts';
import {csvText} from '../../../cli/io/csv.ts';
import {fail, printJson, printLines} from '../../../cli/io/output.ts';
import {progressBar} from '../../../cli/io/progress-bar.ts';
import {bucketsOf} from '../../../engine/histogram.ts';
import {count} from '../../../engine/notation/notation.ts';
import {isRefusal, listChoices, quote, type Refusal, refuse} from '../../../engine/refusal.ts';
import {titleOf} from '../../../engine/rules/setup.ts';
import {dealProblem} from '../../../solver/dealing/deal-problem.ts';
import {type Result, simulate} from '../../../solver/players/simulate.ts';
import type {SolverPool} from '../../../solver/threads/pool.ts';
import type {Stdio} from '../../../terminal/terminal.ts';
import {botEnvironment} from './bot-process.ts';
import {crossTable, crossTableCsv, printCrossTable, printDuelForfeits} from './cross-table.ts';
import {playEverybody} from './duels.ts';
import type {Standing} from './report.ts';
import {printForfeits, printStandings, printSuspicion, rank} from './report.ts';
import {GameSaver} from './saved-games.ts';
import {type BotResult, playBots} from './series.ts';
import type {SimulateRequest} from './simulate-flags.ts';
import {readSubmissions} from './submissions.ts';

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

function simulationBar(stdio: Stdio): (done: number) => void {
	const bar = progressBar(stdio);
	return (done) => bar.show({doing: 'Playing', done});
}

async function playEveryone(
	request: SimulateRequest,
	seed: string,
	stdio: Stdio,
	pool: SolverPool,
	saver: GameSaver | undefined,
): Promise<{ofLevels: Result[]; ofBots: BotResult[]}> {
	const {rules, levels, bots, games} = request;
	const showProgress = simulationBar(stdio);
	const players = levels.length + bots.length;
	let played = games * levels.length;
	const onCounted = (more: number): void => {
		played += more;
		showProgress(played / (games * players));
	};

	// One after the other, so that the levels take none of a bot's time.
	const ofLevels = await simulate(pool, {
		...request,
		seed,
		signal: stdio.signal,
		onProgress: (done) => showProgress((done * levels.length) / players),
	});
	const ofBots = await playBots(bots, pool.solver(), {
		...request,
		seed,
		onCounted,
		onGame: saver?.save,
		environment: botEnvironment(process.env, rules, seed),
		atOnce: os.availableParallelism(),
		signal: stdio.signal,
	});
	return {ofLevels, ofBots};
}

function printResults(
	request: SimulateRequest,
	seed: string,
	standings: readonly Standing[],
	stdio: Stdio,
): void {
	const {format, bots, rules, hasSeparateFleets} = request;
	const hasBots = bots.length > 0;
	const partial = stdio.signal.aborted;
	const fieldsOf = ({
		level,
		games,
		mean,
		standardError,
		median,
		forfeits,
		suspect,
	}: Standing): Record<string, string | number | boolean | null> => ({
		level,
		games,
		mean,
		standardError,
		median,
		...((hasBots || format === 'csv') && {forfeits, suspect}),
		partial,
	});
	switch (format) {
		case 'csv': {
			const rows = standings.map((standing) => ({...fieldsOf(standing), rank: standing.rank}));
			stdio.write(csvText(Object.keys(rows[0] ?? {}), rows));
			break;
		}

		case 'json':
			printJson(
				stdio,
				standings.map((standing) => ({...fieldsOf(standing), seed, ...(hasBots && {rank: standing.rank})})),
			);
			break;
		case 'text':
			printLines(stdio, [
				`Shots to sink the ${titleOf(rules)} fleet, with --seed ${seed}${hasBots && !hasSeparateFleets ? ' --no-separate-fleets' : ''}`,
				...(partial ? ['Partial results: the run was stopped.'] : []),
				...(hasBots ? ['', ...printStandings(standings)] : standings.flatMap(printResult)),
			]);
	}
}

function describeStop({levels, bots}: SimulateRequest, standings: readonly Standing[]): string {
	const absent = [...levels, ...bots.map(({name}) => name)].filter(
		(name) => !standings.some(({level}) => level === name),
	);
	return `Stopped, so the results are partial.${absent.length > 0 ? ` No game was finished by ${listChoices(absent)}.` : ''}`;
}

function remarksOn(request: SimulateRequest, seed: string, ofBots: readonly BotResult[]): string[] {
	return [
		...ofBots.flatMap(printForfeits),
		...ofBots.flatMap((result) => printSuspicion(result, request.hasSeparateFleets)),
		...(request.seed === undefined && request.format !== 'text' ? [`Played with --seed ${seed}`] : []),
	];
}

/** Levels that play alone stay in the order that they were asked for. */
function standingsOf(
	ofLevels: readonly Result[],
	ofBots: readonly BotResult[],
	request: SimulateRequest,
): Standing[] {
	const ranked = rank([...ofBots, ...ofLevels.map((result) => ({...result, forfeits: 0, suspect: false}))]);
	return request.bots.length > 0
		? ranked
		: request.levels.flatMap((name) => ranked.filter(({level}) => level === name));
}

function openSaver({saveFolder, rules, games, bots}: SimulateRequest, stdio: Stdio): GameSaver | undefined {
	if (saveFolder === undefined) {
		return undefined;
	}

	const saver = new GameSaver(saveFolder, rules, games);
	const movedTo = saver.prepareFolder(bots.map(({name}) => name));
	if (movedTo) {
		stdio.writeError(`The games of an earlier run were moved to ${movedTo}\n`);
	}

	return saver;
}

async function runDuels(
	request: SimulateRequest,
	seed: string,
	stdio: Stdio,
	pool: SolverPool,
): Promise<number> {
	const {rules, levels, bots, games, format} = request;
	const duellists = [...bots, ...levels.map((name) => ({name}))];
	if (duellists.length < 2) {
		return fail(stdio, refuse('A duel needs two players; add one with --bot or --level'));
	}

	const showProgress = simulationBar(stdio);
	const total = (games * duellists.length * (duellists.length - 1)) / 2;
	let played = 0;
	const tallies = await playEverybody(duellists, pool.solver, {
		...request,
		seed,
		onCounted: (more) => {
			played += more;
			showProgress(played / total);
		},
		environment: botEnvironment(process.env, rules, seed),
		atOnce: os.availableParallelism(),
		signal: stdio.signal,
	});
	const standings = crossTable(
		duellists.map(({name}) => name),
		tallies,
	);
	for (const line of [...printDuelForfeits(standings, tallies), ...remarksOn(request, seed, [])]) {
		stdio.writeError(`${line}\n`);
	}

	const partial = stdio.signal.aborted;
	if (format === 'json') {
		printJson(
			stdio,
			standings.map((standing) => ({...standing, partial, seed})),
		);
	} else if (format === 'csv') {
		stdio.write(crossTableCsv(standings, partial));
	} else {
		printLines(stdio, [
			`Wins in ${count(games, 'duel')} of ${titleOf(rules)} for each pair, with --seed ${seed}`,
			...(partial ? ['Partial results: the run was stopped.'] : []),
			'',
			...printCrossTable(standings),
		]);
	}

	return 0;
}

function withSubmissions(request: SimulateRequest, stdio: Stdio): SimulateRequest | Refusal {
	if (request.botsFolder === undefined) {
		return request;
	}

	const found = readSubmissions(request.botsFolder, request.bots);
	if (isRefusal(found)) {
		return found;
	}

	for (const file of found.passedOver) {
		stdio.writeError(`Warning: ${quote(file)} was passed over, since no one program was found in it.\n`);
	}

	return {...request, bots: found.bots};
}

export async function runSimulate(asked: SimulateRequest, stdio: Stdio, pool: SolverPool): Promise<number> {
	const request = withSubmissions(asked, stdio);
	if (isRefusal(request)) {
		return fail(stdio, request);
	}

	const {rules, bots} = request;
	const problem = await unlessAborted(dealProblem(pool.solver(), rules), stdio.signal);
	if (problem || stdio.signal.aborted) {
		return problem ? fail(stdio, problem) : 0;
	}

	const saver = openSaver(request, stdio);
	if (saver?.problem) {
		return fail(stdio, saver.problem);
	}

	// The title replaces our command line, and so the seed, in the list of processes that a bot can read.
	process.title = 'battleship simulate';
	// A bot could try every short seed against the fleets that it has sunk.
	const seed = request.seed ?? randomBytes(bots.length > 0 ? 8 : 4).toString('hex');
	if (request.isDuel) {
		return runDuels(request, seed, stdio, pool);
	}

	const {ofLevels, ofBots} = await playEveryone(request, seed, stdio, pool, saver);
	const standings = standingsOf(ofLevels, ofBots, request);
	if (standings.length === 0) {
		return 0;
	}

	if (stdio.signal.aborted) {
		const endOfProgressBar = stdio.showsProgress ? '\n' : '';
		stdio.writeError(`${endOfProgressBar}${describeStop(request, standings)}\n`);
	}

	for (const line of remarksOn(request, seed, ofBots)) {
		stdio.writeError(`${line}\n`);
	}

	printResults(request, seed, standings, stdio);
	return saver?.problem ? fail(stdio, saver.problem) : 0;
}
