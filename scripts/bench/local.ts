import fs from 'node:fs';
import path from 'node:path';
import {setTimeout as sleep} from 'node:timers/promises';
import {seededRandom} from '../../source/engine/random/random.ts';
import {keys} from '../harness/emulator.ts';
import {builtGame} from '../harness/game-process.ts';
import {makeProbe} from '../harness/probe.ts';
import {median, milliseconds} from '../harness/statistics.ts';
import {wander} from '../harness/walk.ts';
import {againstRelease, buildRelease} from './release.ts';
import type {Row} from './row.ts';
import {type Stopwatch, timeProgram, timeStart} from './stopwatch.ts';

const node = process.execPath;
const starts = 31;
const moves = 300;
export const splashMilliseconds = 1000;

/** The Battleship in Debian's ncurses-examples. */
const bs = ['/usr/libexec/ncurses-examples/bs', '/usr/lib/ncurses/examples/bs'].find((file) =>
	fs.existsSync(file),
);

/** The last words of the menu's first frame. */
export const menuEnd = 'quit';
/** The last words of a game's first frame. */
const boardEnd = 'menu';

function homeIn(home: string): string {
	return fs.mkdtempSync(path.join(home, 'home-'));
}

/** Starts the game as a player does for the first time, and leaves it only once it has answered a key. */
async function timeFirstStart(game: string, home: string): Promise<number> {
	const {stopwatch, startedAt, stop} = timeProgram([node, game], home);
	const time = (await stopwatch.until(menuEnd)) - startedAt;
	await stopwatch.answer(keys.down);
	await stop();
	return time;
}

export async function benchStart(home: string): Promise<Row[]> {
	const [release, releaseHome] = [buildRelease(), homeIn(home)];
	const times = {
		bare: [] as number[],
		ours: [] as number[],
		first: [] as number[],
		release: [] as number[],
		bs: [] as number[],
	};
	await timeFirstStart(release, releaseHome);
	// In turn, so that a busy moment on the machine falls on all of them alike.
	for (let run = 0; run < starts; run++) {
		const bare = timeProgram([node, '-e', '0'], home);
		times.bare.push((await bare.exited) - bare.startedAt);
		const ownHome = homeIn(home);
		times.first.push(await timeFirstStart(builtGame, ownHome));
		times.ours.push(await timeStart([node, builtGame], ownHome, menuEnd));
		times.release.push(await timeStart([node, release], releaseHome, menuEnd));
		times.bs.push(bs ? await timeStart([bs], home, 'Playing') : 0);
	}

	const bare = median(times.bare);
	const describe = (time: number): string => `${milliseconds(time)}, ${(time / bare).toFixed(1)}x bare Node`;
	return [
		{
			measure: 'Start to the complete menu',
			result: describe(median(times.ours)),
			target: 'at most 4x',
			met: median(times.ours) <= 4 * bare,
		},
		{measure: '  the first start of all', result: describe(median(times.first))},
		{measure: '  bare node -e 0', result: milliseconds(bare)},
		againstRelease('  against the release', median(times.ours), median(times.release), milliseconds),
		{measure: '  bs', result: bs ? milliseconds(median(times.bs)) : 'not installed'},
	];
}

/** Waits for a new game, and puts its cursor in the middle, where a walk begins. */
export async function startWalk(player: Stopwatch): Promise<void> {
	await player.until(boardEnd);
	await player.frame('a1e5');
}

type Moves = {readonly time: number; readonly bytes: number};

async function timeMoves(stopwatch: Stopwatch, nextKey: () => string): Promise<Moves> {
	const frames: Moves[] = [];
	while (frames.length < moves) {
		frames.push(await stopwatch.frame(nextKey()));
	}

	return {time: median(frames.map(({time}) => time)), bytes: median(frames.map(({bytes}) => bytes))};
}

async function timeGameMoves(game: string, home: string): Promise<Moves> {
	const {stopwatch, stop} = timeProgram([node, game, 'play'], home);
	const walk = wander(seededRandom('moves'));
	await startWalk(stopwatch);
	return timeMoves(stopwatch, () => walk.next().value).finally(stop);
}

async function timeBsMoves(program: string, home: string): Promise<Moves> {
	const {stopwatch, stop} = timeProgram([program], home);
	const random = seededRandom('moves');
	await stopwatch.until('Playing');
	// Place the fleet at random, and begin.
	for (const key of ['R', ' ']) {
		await stopwatch.frame(key, 1200);
	}

	return timeMoves(stopwatch, () => 'hjkl'.charAt(random(4))).finally(stop);
}

export async function benchMoves(home: string): Promise<Row[]> {
	const ours = await timeGameMoves(builtGame, home);
	const release = await timeGameMoves(buildRelease(), homeIn(home));
	const curses = bs ? await timeBsMoves(bs, home) : undefined;
	return [
		{measure: 'Key to finished frame, median', result: milliseconds(ours.time)},
		{measure: '  the release', result: milliseconds(release.time)},
		{measure: '  bs', result: curses ? milliseconds(curses.time) : 'not installed'},
		againstRelease('Bytes for a cursor move, median', ours.bytes, release.bytes, String),
		{measure: '  bs', result: String(curses?.bytes ?? 'not installed')},
	];
}

export async function benchIdle(home: string): Promise<Row[]> {
	const probe = makeProbe(home);
	const {stopwatch, pid, stop} = timeProgram([node, ...probe.nodeOptions, builtGame, 'play'], home, {
		PROBE_TIMERS: '1',
	});
	await stopwatch.until(boardEnd);
	// An Enter by itself, so soon after the start, would fire nothing.
	await stopwatch.answer(`b5${keys.enter}`, 'B5: ');
	await sleep(splashMilliseconds);
	const before = stopwatch.bytes;
	await sleep(3000);
	const bytes = stopwatch.bytes - before;
	const {timers} = await probe.read(pid);
	await stop();
	return [
		{
			measure: 'An idle screen, 3 s',
			result: `${bytes} bytes, ${timers} timers`,
			target: 'none',
			met: bytes + timers === 0,
		},
	];
}
