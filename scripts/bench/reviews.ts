import path from 'node:path';
import {pathToFileURL} from 'node:url';
import {type SliceRequest, type SliceResult, Thread} from '../../source/solver/threads/thread.ts';
import type {Jobs, Review} from '../../source/solver/types.ts';
import {buildRelease} from './release.ts';
import type {Row} from './row.ts';

type Game = Jobs['review']['question'];

/** One build's solver, part of the way through a review. */
type Runner = {
	readonly thread: Thread;
	/** The jobs still to be answered. The release's review includes par, which for us is a job of its own. */
	readonly jobs: ('review' | 'par')[];
	isPaused: boolean;
	milliseconds: number;
	/** The time at which the review was answered, and a screen could show it. */
	shownAt: number;
	review?: Review;
};

const allowedRatio = 0.5;

function startRunner(folder: string, jobs: Runner['jobs']): Runner {
	const file = pathToFileURL(path.join(folder, 'solver-worker.js'));
	const thread = new Thread(file, (cause) => {
		if (cause) {
			throw cause;
		}
	});
	return {thread, jobs, isPaused: false, milliseconds: 0, shownAt: 0};
}

async function runSlice(runner: Runner, question: Game): Promise<void> {
	const [kind = 'review'] = runner.jobs;
	const request: SliceRequest = runner.isPaused
		? {type: 'resume', id: 1}
		: {type: 'start', id: 1, kind, question};
	const started = process.cpuUsage();
	const reply = await new Promise<SliceResult>((resolve) => runner.thread.run(request, resolve));
	const {user, system} = process.cpuUsage(started);
	runner.milliseconds += (user + system) / 1000;
	if (reply.type === 'failed') {
		throw reply.error;
	}

	runner.isPaused = reply.type === 'paused';
	if (reply.type === 'answered' && runner.jobs.shift() === 'review') {
		runner.review = reply.answer as Review;
		runner.shownAt = runner.milliseconds;
	}
}

/** Both builds start a worker and review the game. They take turns, so that the machine's other work slows both alike. */
async function reviewInTurns(
	question: Game,
	releaseFolder: string,
): Promise<{ours: Runner; release: Runner}> {
	const ours = startRunner(path.resolve('dist'), ['review', 'par']);
	await runSlice(ours, question);
	const release = startRunner(releaseFolder, ['review']);
	while (ours.jobs.length + release.jobs.length > 0) {
		const isBehind = ours.milliseconds < allowedRatio * release.milliseconds;
		const isOurTurn = ours.jobs.length > 0 && (isBehind || release.jobs.length === 0);
		await runSlice(isOurTurn ? ours : release, question);
	}

	await Promise.all([ours.thread.stop(), release.thread.stop()]);
	return {ours, release};
}

function exactShots({review}: Runner): number {
	return review?.shots.filter(({odds}) => odds.exact).length ?? 0;
}

/** Holds the reviews of some games to half the release's CPU time, with no fewer shots judged on exact odds. */
export async function reviewsAgainstRelease(name: string, games: readonly Game[]): Promise<Row[]> {
	const releaseFolder = path.dirname(buildRelease());
	const runs: {ours: Runner; release: Runner}[] = [];
	for (const game of games) {
		runs.push(await reviewInTurns(game, releaseFolder));
	}

	const total = (build: 'ours' | 'release', figure: (runner: Runner) => number): number =>
		runs.reduce((sum, run) => sum + figure(run[build]), 0);
	const timeRow = (measure: string, figure: (runner: Runner) => number): Row => {
		const ratio = total('ours', figure) / total('release', figure);
		const print = (build: 'ours' | 'release'): string =>
			`${(total(build, figure) / 1000 / games.length).toFixed(2)} s`;
		return {
			measure,
			result: `${print('ours')}, ${ratio.toFixed(2)}x the release's ${print('release')}`,
			target: `at most ${allowedRatio}x`,
			met: ratio <= allowedRatio,
		};
	};

	return [
		timeRow(`Review of ${name} with par, mean CPU time of ${games.length}`, ({milliseconds}) => milliseconds),
		timeRow('  Until the review is shown', ({shownAt}) => shownAt),
		{
			measure: '  Shots judged on exact odds',
			result: `${total('ours', exactShots)}`,
			target: `at least the release's ${total('release', exactShots)}`,
			met: total('ours', exactShots) >= total('release', exactShots),
		},
	];
}
