import path from 'node:path';
import {pathToFileURL} from 'node:url';
import {type SliceRequest, type SliceResult, Thread} from '../../source/solver/threads/thread.ts';
import type {Jobs, Review} from '../../source/solver/types.ts';
import {buildRelease} from './release.ts';
import type {Row} from './row.ts';

type Game = Jobs['review']['question'];

/** One build's solver, part of the way through a review. */
type Runner = {readonly thread: Thread; milliseconds: number; done: number; review?: Review};

const allowedRatio = 0.5;

function startRunner(folder: string): Runner {
	const file = pathToFileURL(path.join(folder, 'solver-worker.js'));
	const thread = new Thread(file, (cause) => {
		if (cause) {
			throw cause;
		}
	});
	return {thread, milliseconds: 0, done: 0};
}

async function runSlice(runner: Runner, request: SliceRequest): Promise<void> {
	const started = process.cpuUsage();
	const reply = await new Promise<SliceResult>((resolve) => runner.thread.run(request, resolve));
	const {user, system} = process.cpuUsage(started);
	runner.milliseconds += (user + system) / 1000;
	if (reply.type === 'failed') {
		throw reply.error;
	}

	if (reply.type === 'answered') {
		runner.review = reply.answer as Review;
	} else {
		runner.done = reply.done;
	}
}

/** Both builds start a worker and review the game. They take turns, so that the machine's other work slows both alike. */
async function reviewInTurns(
	question: Game,
	releaseFolder: string,
): Promise<{ours: Runner; release: Runner}> {
	const runners: Runner[] = [];
	for (const folder of [path.resolve('dist'), releaseFolder]) {
		const runner = startRunner(folder);
		await runSlice(runner, {type: 'start', id: 1, kind: 'review', question});
		runners.push(runner);
	}

	const [ours, release] = runners as [Runner, Runner];
	while (!ours.review || !release.review) {
		const isOurTurn = !ours.review && (release.review !== undefined || ours.done <= release.done);
		await runSlice(isOurTurn ? ours : release, {type: 'resume', id: 1});
	}

	await Promise.all(runners.map(({thread}) => thread.stop()));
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
	const seconds = ({milliseconds}: Runner): number => milliseconds / 1000 / games.length;
	const ratio = total('ours', seconds) / total('release', seconds);
	return [
		{
			measure: `Review of ${name}, mean CPU time of ${games.length}`,
			result: `${total('ours', seconds).toFixed(2)} s, ${ratio.toFixed(2)}x the release's ${total('release', seconds).toFixed(2)} s`,
			target: `at most ${allowedRatio}x`,
			met: ratio <= allowedRatio,
		},
		{
			measure: '  Shots judged on exact odds',
			result: `${total('ours', exactShots)}`,
			target: `at least the release's ${total('release', exactShots)}`,
			met: total('ours', exactShots) >= total('release', exactShots),
		},
	];
}
