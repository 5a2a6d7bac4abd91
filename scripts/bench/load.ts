import {execFileSync} from 'node:child_process';
import {setTimeout as sleep} from 'node:timers/promises';
import {seededRandom} from '../../source/engine/random.ts';
import {keys} from '../harness/emulator.ts';
import {builtGame} from '../harness/game-process.ts';
import {inScratch} from '../harness/piped-process.ts';
import {type Login, logIn, makeKey, openChannel, serve} from '../harness/ssh.ts';
import {median, megabytes, milliseconds, percentile} from '../harness/statistics.ts';
import {type Step, wanderAndFire} from '../harness/walk.ts';
import {boardEnd} from './local.ts';
import type {Row} from './row.ts';
import {Stopwatch} from './stopwatch.ts';

const keyInterval = 500;
const warmUpSeconds = 5;
const measuredSeconds = 20;
const crowdStep = 100;
const largestCrowd = 1500;

type Load = {
	readonly median: number;
	readonly p99: number;
	readonly shotP99: number;
	readonly bytesEach: number;
	readonly cores: number;
};

/** Text that only the answer to a key has, since the last shot's splash may still be sending frames. */
type AnswerTo = (step: Step) => string;

/** We send only what has changed: the brackets of the cursor, or those of the latest shot. */
const inChanges: AnswerTo = ({key}: Step): string => (key === keys.enter ? ')' : ']');
/** Every whole frame has those, so there it is the shot's line in the log, or the target's name. */
const inWholeFrames: AnswerTo = ({key, cell}: Step): string =>
	key === keys.enter ? `${cell}: ` : ` ${cell} `;

/** Resident bytes, and processor seconds used. */
function usageOf(pid: number | undefined): {bytes: number; seconds: number} {
	const [kilobytes, time = ''] = execFileSync('ps', ['-o', 'rss=,time=', '-p', String(pid)], {
		encoding: 'utf8',
	})
		.trim()
		.split(/\s+/);
	return {
		bytes: Number(kilobytes) * 1024,
		seconds: time.split(':').reduce((sum, part) => sum * 60 + Number(part), 0),
	};
}

async function seatPlayer(port: number, index: number, clients: Login[]): Promise<Stopwatch> {
	const client = await logIn(port, `player${index}`, makeKey());
	clients.push(client);
	const stopwatch = Stopwatch.onChannel(await openChannel(client, {command: 'play', window: [80, 24]}));
	await stopwatch.until(boardEnd);
	return stopwatch;
}

/** Each player presses a key every half second, or as soon after as the last has been answered. */
async function playAll(
	players: readonly Stopwatch[],
	answerTo: AnswerTo,
): Promise<{time: number; isShot: boolean}[]> {
	const from = performance.now() + warmUpSeconds * 1000;
	const samples: {time: number; isShot: boolean}[] = [];
	const play = async (player: Stopwatch, index: number): Promise<void> => {
		const random = seededRandom(`player ${index}`);
		const walk = wanderAndFire(random);
		// Out of step with each other, so that the shots do not all fall in the same half second.
		await sleep(random(5 * keyInterval));
		for (let now = performance.now(); now < from + measuredSeconds * 1000; now = performance.now()) {
			const step = walk.next().value;
			const time = await player.answer(step.key, answerTo(step));
			samples.push(...(now >= from ? [{time, isShot: step.key === keys.enter}] : []));
			await sleep(Math.max(0, keyInterval - time));
		}
	};

	await Promise.all(players.map(play));
	return samples;
}

function measureLoad(game: string, crowd: number, answerTo = inChanges): Promise<Load> {
	return inScratch(async (home) => {
		const words = ['--max-players', String(crowd), '--max-per-address', String(crowd)];
		const {port, process: server} = await serve(home, {node: [game], words});
		const clients: Login[] = [];
		try {
			const players = [await seatPlayer(port, 0, clients)];
			const alone = usageOf(server.child.pid);
			while (players.length < crowd) {
				const batch = Array.from(
					{length: Math.min(10, crowd - players.length)},
					(_, index) => players.length + index,
				);
				players.push(...(await Promise.all(batch.map((index) => seatPlayer(port, index, clients)))));
			}

			const seated = usageOf(server.child.pid);
			const start = performance.now();
			const samples = await playAll(players, answerTo);
			// A server that has fallen behind answers its last keys well after the time is up.
			const elapsedSeconds = (performance.now() - start) / 1000;
			const done = usageOf(server.child.pid);
			const times = samples.map(({time}) => time);
			return {
				median: median(times),
				p99: percentile(times, 0.99),
				shotP99: percentile(
					samples.flatMap(({time, isShot}) => (isShot ? time : [])),
					0.99,
				),
				bytesEach: (done.bytes - alone.bytes) / (crowd - 1),
				cores: (done.seconds - seated.seconds) / elapsedSeconds,
			};
		} finally {
			await server.kill();
			for (const client of clients) {
				client.destroy();
			}
		}
	});
}

function describe(load: Load): string {
	return `p99 ${milliseconds(load.p99)}, median ${milliseconds(load.median)}, ${load.cores.toFixed(1)} cores`;
}

export async function benchLoad(stockGame: string): Promise<Row[]> {
	const ours = await measureLoad(builtGame, 200);
	const stock = await measureLoad(stockGame, 200, inWholeFrames);
	return [
		{
			measure: '200 SSH players, 2 keys a second',
			result: describe(ours),
			target: "a twentieth of stock Ink's",
			met: ours.p99 <= stock.p99 / 20,
		},
		{measure: '  the saved shots alone', result: `p99 ${milliseconds(ours.shotP99)}`},
		{measure: '  stock Ink', result: describe(stock)},
		{
			measure: 'Server memory for each of them',
			result: megabytes(ours.bytesEach),
			target: 'at most 1 MB',
			met: ours.bytesEach <= 1024 * 1024,
		},
	];
}

export async function benchCapacity(): Promise<Row[]> {
	const steps: Row[] = [];
	let held = 0;
	for (let crowd = crowdStep; crowd <= largestCrowd && crowd === held + crowdStep; crowd += crowdStep) {
		const load = await measureLoad(builtGame, crowd);
		steps.push({measure: `  ${crowd} players`, result: describe(load)});
		held = load.p99 < 100 ? crowd : held;
	}

	return [
		{measure: 'Most players under a p99 of 100 ms', result: `${held}, in steps of ${crowdStep}`},
		...steps,
	];
}
