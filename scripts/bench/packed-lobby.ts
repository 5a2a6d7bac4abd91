import {setTimeout as sleep} from 'node:timers/promises';
import type {ClientChannel} from 'ssh2';
import {seededRandom} from '../../source/engine/random/random.ts';
import {keys} from '../harness/emulator.ts';
import {logIn, makeKey, openChannel, runRemotely, serve} from '../harness/ssh.ts';
import {milliseconds, percentile} from '../harness/statistics.ts';
import {wanderAndFire} from '../harness/walk.ts';
import {startWalk} from './local.ts';
import type {Row} from './row.ts';
import {Stopwatch} from './stopwatch.ts';

const playing = 100;
const looking = 200;
const keyInterval = 500;
const seconds = 15;

/** Makes so many of something, ten at a time. */
async function inTens<Made>(size: number, make: (index: number) => Promise<Made>): Promise<Made[]> {
	const made: Made[] = [];
	while (made.length < size) {
		made.push(...(await Promise.all(Array.from({length: 10}, (_, index) => make(made.length + index)))));
	}

	return made;
}

/** The players' keys, while the lobby is empty and while it is packed with people who chat, come, go and queue. */
export async function benchPackedLobby(home: string): Promise<Row[]> {
	const most = String(2 * (playing + looking));
	const {port, process: server} = await serve(home, {
		words: ['--max-players', most, '--max-per-address', most],
	});
	const open = async (name: string, command: string): Promise<ClientChannel> =>
		openChannel(await logIn(port, name, makeKey()), {command, window: [80, 24]});
	try {
		const players = await inTens(playing, async (index) => {
			const stopwatch = Stopwatch.onChannel(await open(`player${index}`, 'play'));
			await startWalk(stopwatch);
			const random = seededRandom(`player ${index}`);
			return {stopwatch, random, walk: wanderAndFire(random)};
		});
		const visitorKey = makeKey();

		async function measure(stir: (step: number) => unknown): Promise<number> {
			const end = performance.now() + seconds * 1000;
			const times: number[] = [];
			const stirrings: unknown[] = [];
			const timer = setInterval(() => stirrings.push(stir(stirrings.length)), keyInterval);
			await Promise.all(
				players.map(async ({stopwatch, random, walk}) => {
					await sleep(random(5 * keyInterval));
					let due = performance.now();
					while (performance.now() < end) {
						const {key} = walk.next().value;
						const time = await stopwatch.answer(key, key === keys.enter ? /\)|SANK/ : ']');
						times.push(time);
						due += keyInterval;
						await sleep(Math.max(0, due - performance.now()));
					}
				}),
			);
			clearInterval(timer);
			await Promise.all(stirrings);
			return percentile(times, 0.99);
		}

		// Each visit joins the queue for a quick match, and leaves it again.
		const visit = async (step: number): Promise<unknown> =>
			step % 4 === 0 && runRemotely(await logIn(port, 'visitor', visitorKey), 'match', 'cancel\n');
		await measure(visit);
		const usual = await measure(visit);
		const lobby = await inTens(looking, async (index) => {
			const channel = await open(`looker${index}`, 'lobby');
			await Stopwatch.onChannel(channel).until('Quick match');
			return channel;
		});
		const packed = await measure((step) => Promise.all([lobby[step]?.write(`/line ${step}\r`), visit(step)]));
		return [
			{measure: `${playing} players, the lobby empty`, result: `p99 ${milliseconds(usual)}`},
			{
				measure: `  with ${looking} in the lobby`,
				result: `p99 ${milliseconds(packed)}, ${(packed / usual).toFixed(2)}x`,
				target: 'at most 1.5x',
				met: packed <= 1.5 * usual,
			},
		];
	} finally {
		await server.kill();
	}
}
