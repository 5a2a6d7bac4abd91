import fs from 'node:fs';
import {setTimeout as sleep} from 'node:timers/promises';
import {seededRandom} from '../../source/engine/random.ts';
import {keys} from '../harness/emulator.ts';
import {builtGame} from '../harness/game-process.ts';
import {makeProbe} from '../harness/probe.ts';
import {median, milliseconds} from '../harness/statistics.ts';
import {wander} from '../harness/walk.ts';
import type {Row} from './row.ts';
import {type Stopwatch, timeProgram, timeStart} from './stopwatch.ts';

const node = process.execPath;
const starts = 31;
const moves = 300;
const splashMilliseconds = 1000;

/** The Battleship in Debian's ncurses-examples. */
const bs = ['/usr/libexec/ncurses-examples/bs', '/usr/lib/ncurses/examples/bs'].find((file) =>
	fs.existsSync(file),
);

/** The last words of the menu's first frame. */
export const menuEnd = 'quit';
/** The last words of a game's first frame. */
export const boardEnd = 'menu';

export async function benchStart(home: string, stockGame: string): Promise<Row[]> {
	const times = {bare: [] as number[], ours: [] as number[], stock: [] as number[], bs: [] as number[]};
	// In turn, so that a busy moment on the machine falls on all of them alike.
	for (let run = 0; run < starts; run++) {
		const bare = timeProgram([node, '-e', '0'], home);
		times.bare.push((await bare.exited) - bare.startedAt);
		times.ours.push(await timeStart([node, builtGame], home, menuEnd));
		times.stock.push(await timeStart([node, stockGame], home, menuEnd));
		times.bs.push(bs ? await timeStart([bs], home, 'Playing') : 0);
	}

	const ratio = median(times.ours) / median(times.bare);
	return [
		{
			measure: 'Start to the complete menu',
			result: `${milliseconds(median(times.ours))}, ${ratio.toFixed(1)}x bare Node`,
			target: 'at most 6x',
			met: ratio <= 6,
		},
		{measure: '  bare node -e 0', result: milliseconds(median(times.bare))},
		{measure: '  stock Ink', result: milliseconds(median(times.stock))},
		{measure: '  bs', result: bs ? milliseconds(median(times.bs)) : 'not installed'},
	];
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
	await stopwatch.until(boardEnd);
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

export async function benchMoves(home: string, stockGame: string): Promise<Row[]> {
	const ours = await timeGameMoves(builtGame, home);
	const stock = await timeGameMoves(stockGame, home);
	const curses = bs ? await timeBsMoves(bs, home) : undefined;
	const share = ours.time / stock.time;
	return [
		{
			measure: 'Key to finished frame, median',
			result: `${milliseconds(ours.time)}, ${share.toFixed(2)} of stock Ink`,
			target: 'at most 0.25',
			met: share <= 0.25,
		},
		{measure: '  stock Ink', result: milliseconds(stock.time)},
		{measure: '  bs', result: curses ? milliseconds(curses.time) : 'not installed'},
		{
			measure: 'Bytes for a cursor move, median',
			result: String(ours.bytes),
			target: 'at most 64',
			met: ours.bytes <= 64,
		},
		{measure: '  stock Ink', result: String(stock.bytes)},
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
