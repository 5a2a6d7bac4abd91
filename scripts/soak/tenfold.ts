import assert from 'node:assert/strict';
import path from 'node:path';
import {writeGames} from '../harness/fill-folder.ts';
import {everyCell} from '../harness/fleets.ts';
import {type Finished, inScratch, type PipedProcess, pipeGame} from '../harness/piped-process.ts';
import {logIn, makeKey, runRemotely, serve} from '../harness/ssh.ts';

const heapMegabytes = 256;
const capped = {NODE_OPTIONS: `--max-old-space-size=${heapMegabytes}`};

/** In seconds: for a command that must go through every game, and for any other. */
export type Caps = {readonly everyGame: number; readonly usual: number};

type Trial = {
	readonly name: string;
	readonly command: string;
	readonly input?: string;
	readonly cap?: keyof Caps;
	readonly isRemote?: boolean;
	check(stdout: string): void;
};

function trialsFor(games: number, players: number): Trial[] {
	const wholeGame = everyCell('valencia').join('\n');
	const prints =
		(pattern: RegExp) =>
		(stdout: string): void =>
			assert.match(stdout, pattern);
	const lists =
		(rows: number) =>
		(stdout: string): void =>
			assert.equal(JSON.parse(stdout).length, rows);
	const hasRows =
		(least: number) =>
		(stdout: string): void =>
			assert.ok(stdout.split('\n').length > least);
	const cap = 'everyGame';
	return [
		{name: 'rebuilding the tables', command: 'scores --json', cap, check: lists(10)},
		{name: 'scores', command: 'scores --json', check: lists(10)},
		{name: 'history', command: 'history --json', cap, check: lists(games - players)},
		{name: 'a whole game', command: 'play', input: wholeGame, check: prints(/^Rank: /m)},
		{name: 'review', command: 'review', check: prints(/^Par: /m)},
		{name: 'training', command: 'train', check: prints(/^Position 1 of/m)},
		{name: 'scores over SSH', command: 'scores --json', isRemote: true, check: lists(10)},
		{
			name: 'a whole game over SSH',
			command: 'play',
			input: wholeGame,
			isRemote: true,
			check: prints(/^Rank: /m),
		},
		{name: 'exporting the games', command: 'admin export games', cap, check: hasRows(games)},
		{name: 'a backup', command: 'admin backup copy', cap, check: prints(/^Copied/)},
		{
			name: `simulating ${games / 10} games`,
			command: `simulate --mode classic-6 --level cadet --games ${games / 10}`,
			cap,
			check: prints(/^cadet: mean/m),
		},
	];
}

async function startTrial(
	{command, input, isRemote}: Trial,
	home: string,
): Promise<{program: PipedProcess; run(): Promise<Finished>}> {
	if (!isRemote) {
		const program = pipeGame(['--data-dir', 'data', ...command.split(' ')], home, capped);
		return {program, run: (): Promise<Finished> => program.run(input)};
	}

	const {process: program, port} = await serve(home, {environment: capped});
	const run = async (): Promise<Finished> =>
		runRemotely(await logIn(port, 'newcomer', makeKey()), command, input);
	return {program, run};
}

/** Gives the seconds that it took. */
async function runTrial(trial: Trial, home: string, seconds: number): Promise<number> {
	const start = performance.now();
	const elapsed = (): number => (performance.now() - start) / 1000;
	const {program, run} = await startTrial(trial, home);
	const timer = setTimeout(() => program.kill(), (seconds - elapsed()) * 1000);
	try {
		const {code, stdout, stderr} = await run();
		assert.ok(elapsed() < seconds, `it took more than ${seconds} s`);
		assert.equal(code, 0, /heap/.test(program.stderr) ? 'it ran out of memory' : stderr);
		trial.check(stdout);
		return elapsed();
	} finally {
		clearTimeout(timer);
		await program.kill();
	}
}

/** Half of the games are one player's, and half have a player each. */
export function soakTenfold(games: number, caps: Caps): Promise<string> {
	return inScratch(async (home) => {
		const players = games / 2;
		writeGames(path.join(home, 'data'), games, players);
		const lines = [`${games} games and ${players} players, under a ${heapMegabytes} MB heap`];
		let hasFailed = false;
		for (const [index, trial] of trialsFor(games, players).entries()) {
			try {
				const took = await runTrial(trial, home, caps[trial.cap ?? 'usual']);
				lines.push(`  ${trial.name}: ${took.toFixed(1)} s`);
			} catch (error) {
				hasFailed = true;
				lines.push(`  ${trial.name}: FAILED, ${String(error).slice(0, 300)}`);
				// Without the tables, the other trials would only repeat this failure.
				assert.ok(index > 0, lines.join('\n'));
			}
		}

		assert.ok(!hasFailed, lines.join('\n'));
		return lines.join('\n');
	});
}
