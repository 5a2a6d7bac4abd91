import {execFile} from 'node:child_process';
import {writeFile} from 'node:fs/promises';
import {promisify} from 'node:util';
import {expect, test} from 'vitest';
import {countLayouts} from '../../scripts/harness/odds.ts';
import type {Evidence} from '../../source/engine/game/shot.ts';
import {modes} from '../../source/engine/rules/modes.ts';
import {finish} from '../../source/engine/task.ts';
import {reviewGame} from '../../source/solver/coach/review.ts';
import {summarize} from '../../source/solver/players/simulate.ts';
import {PositionAnalyzer} from '../../source/solver/position-analyzer.ts';
import {askerLimit, totalLimit} from '../../source/solver/threads/fair-queue.ts';
import {type Solver, SolverBusyError} from '../../source/solver/types.ts';
import {bundlePool} from './bundled-pool.ts';
import {evidenceOf, randomGame} from './helpers.ts';

const {openPool, pathOf} = bundlePool();
const rules = modes['classic-6'];
const position = evidenceOf(rules, 'C3 hit');
const endless = {rules, level: 'captain', seed: 'endless', first: 0, games: 1e9} as const;

/** Resolves once a job that never ends is running, with whatever later stops it. */
function startEndless(solver: Solver, signal?: AbortSignal): Promise<{stopped: Promise<unknown>}> {
	return new Promise((resolve) => {
		const stopped: Promise<unknown> = solver
			.ask('simulate', endless, {signal, onProgress: () => resolve({stopped})})
			.catch((error) => error);
	});
}

test('a worker answers for odds, contradictions, aims and simulations', async () => {
	const solver = openPool(1).solver();
	expect(await solver.ask('odds', position)).toEqual(countLayouts(position));
	expect(await solver.ask('contradiction', evidenceOf(rules, 'A1 hit', 'A1 miss'))).toBe(1);
	expect(
		(await solver.ask('attack', {...position, level: 'admiral', count: 3, weapons: [], seed: 'aim'})).cells,
	).toHaveLength(3);
	expect(await solver.ask('simulate', {...endless, games: 4})).toHaveLength(4);
});

test('a review reports its progress, and slicing does not change it', async () => {
	const game = {rules, ...randomGame(rules, 'progress')};
	const progress: number[] = [];
	const review = await openPool(1)
		.solver()
		.ask('review', game, {onProgress: (done) => progress.push(done)});
	expect(review).toEqual(finish(reviewGame(new PositionAnalyzer(), game)));
	expect(progress).toEqual(progress.toSorted((a, b) => a - b));
	expect(progress[0]).toBeLessThan(1);
	expect(progress.at(-1)).toBe(1);
});

test('on one worker, a long job holds up neither hints nor other long jobs', async () => {
	const pool = openPool(1);
	const hog = pool.solver();
	await startEndless(hog);
	expect(await pool.solver().ask('odds', position)).toEqual(countLayouts(position));
	expect(await hog.ask('odds', position)).toEqual(countLayouts(position));
	expect((await pool.solver().ask('review', {rules, ...randomGame(rules, 'fair')})).hits).toBe(9);
});

test('players take turns', async () => {
	const pool = openPool(1);
	const order: string[] = [];
	const eager = pool.solver();
	const jobs = Array.from({length: 10}, () => eager.ask('odds', position).then(() => order.push('eager')));
	await Promise.all([
		...jobs,
		pool
			.solver()
			.ask('odds', position)
			.then(() => order.push('patient')),
	]);
	expect(order.indexOf('patient')).toBeLessThan(5);
});

test('a player with a full queue is refused, and other players are not', async () => {
	const pool = openPool(1);
	const solver = pool.solver();
	const accepted = Array.from({length: askerLimit}, () => solver.ask('odds', position));
	const refused = solver.ask('odds', position);
	accepted.push(pool.solver().ask('odds', position));
	await expect(refused).rejects.toThrow(SolverBusyError);
	await Promise.all(accepted);
	expect(await solver.ask('odds', position)).toEqual(countLayouts(position));
});

test('the queue has room for 500 players, and an end', async () => {
	const pool = openPool(2);
	const results = await Promise.allSettled(
		Array.from({length: totalLimit + 1}, () => pool.solver().ask('odds', position)),
	);
	expect(results.findIndex(({status}) => status === 'rejected')).toBeGreaterThan(500);
	expect(results.at(-1)).toMatchObject({reason: expect.any(SolverBusyError)});
});

test('aborted work is dropped, whether running, queued or not yet asked', async () => {
	const solver = openPool(1).solver();
	const reason = new Error('screen closed');
	const controller = new AbortController();
	const {signal} = controller;
	const running = await startEndless(solver, signal);
	const queued = solver.ask('simulate', endless, {signal}).catch((error) => error);
	controller.abort(reason);
	expect(await running.stopped).toBe(reason);
	expect(await queued).toBe(reason);
	await expect(solver.ask('odds', position, {signal})).rejects.toBe(reason);

	// Either endless job would hold the player's later long jobs back for ever.
	expect(await solver.ask('simulate', {...endless, games: 1})).toHaveLength(1);
});

test('a job that throws fails alone', async () => {
	const solver = openPool(1).solver();
	const fault = new Error('faulty listener');
	const onProgress = (): void => {
		throw fault;
	};
	await expect(solver.ask('odds', {} as Evidence)).rejects.toThrow(TypeError);
	await expect(solver.ask('odds', {...position, onProgress} as Evidence)).rejects.toThrow(/cloned/);
	await expect(solver.ask('simulate', endless, {onProgress})).rejects.toBe(fault);
	expect(await solver.ask('odds', position)).toEqual(countLayouts(position));
});

test('a crashed worker fails the jobs it had begun, and is replaced', async () => {
	const pool = openPool(1, 'fragile.mjs');
	const paused = await startEndless(pool.solver());
	await expect(pool.solver().ask('contradiction', position)).rejects.toThrow('stopped unexpectedly');
	expect(await paused.stopped).toMatchObject({message: 'The solver stopped unexpectedly.'});
	expect(await pool.solver().ask('odds', position)).toEqual(countLayouts(position));
});

test('a worker that cannot start fails each job', async () => {
	const solver = openPool(1, 'missing.mjs').solver();
	const results = await Promise.allSettled([solver.ask('odds', position), solver.ask('odds', position)]);
	expect(results.map(({status}) => status)).toEqual(['rejected', 'rejected']);
});

test('closing fails unfinished and later jobs', async () => {
	const pool = openPool(1);
	const running = await startEndless(pool.solver());
	await pool.close();
	expect(await running.stopped).toMatchObject({message: 'The solver has been shut down.'});
	await expect(pool.solver().ask('odds', position)).rejects.toThrow('shut down');
});

test('a process waits for a pending job, and exits without closing the pool', async () => {
	const script = pathOf('script.mjs');
	await writeFile(
		script,
		`import {createSolverPool} from './pool.mjs';
		const solver = createSolverPool({workerFile: new URL('worker.mjs', import.meta.url), size: 2}).solver();
		solver.ask('simulate', ${JSON.stringify(endless)}, {signal: AbortSignal.timeout(100)}).catch(() => {});
		solver.ask('odds', ${JSON.stringify({rules, shots: []})}).then((odds) => console.log(String(odds.layouts)));`,
	);
	const {stdout} = await promisify(execFile)(process.execPath, [script], {timeout: 30_000});
	expect(stdout).toBe('53624\n');
});

test('a summary gives the mean, its standard error and the median', () => {
	const summary = summarize(
		'cadet',
		new Map([
			[30, 1],
			[10, 2],
			[14, 1],
		]),
	);
	expect(summary).toMatchObject({games: 4, mean: 16, median: 12});
	expect(summary.standardError).toBeCloseTo(Math.sqrt(272 / 3 / 4));
	expect([...summary.histogram.keys()]).toEqual([10, 14, 30]);
	expect(summarize('cadet', new Map([[9, 1]]))).toMatchObject({mean: 9, median: 9, standardError: 0});
});
