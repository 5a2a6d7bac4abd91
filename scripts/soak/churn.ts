import assert from 'node:assert/strict';
import {setTimeout as sleep} from 'node:timers/promises';
import {seededRandom} from '../../source/engine/random/random.ts';
import {Stopwatch} from '../bench/stopwatch.ts';
import {builtGame} from '../harness/game-process.ts';
import {inScratch} from '../harness/piped-process.ts';
import {makeProbe} from '../harness/probe.ts';
import {logIn, makeKey, openChannel, serveWithWeb} from '../harness/ssh.ts';
import {megabytes, milliseconds, percentile} from '../harness/statistics.ts';
import {wander} from '../harness/walk.ts';
import {Regulars} from './churn/regulars.ts';
import {drop, endLeftSessions, strangers, type Target} from './churn/stages.ts';

const atOnce = 4;
const readings = 5;
/** A key that waits this long has been held up, not merely slowed by the load. */
const heldUpAfter = 1000;

export type ChurnResult = {
	readonly heaps: readonly number[];
	readonly waits: readonly number[];
	readonly kept: number;
};

/** Makes and drops connections around one steady player, and reads the server's heap as it goes. */
export function churn(connections: number, seed: string): Promise<ChurnResult> {
	return inScratch(async (home) => {
		const random = seededRandom(seed);
		const probe = makeProbe(home);
		const {
			port,
			webPort,
			process: server,
		} = await serveWithWeb(home, {node: [...probe.nodeOptions, builtGame]});
		const target: Target = {port, webPort, leftTokens: []};
		try {
			const steady = Stopwatch.onChannel(
				await openChannel(await logIn(port, 'steady', makeKey()), {command: 'play', window: [80, 24]}),
			);
			const walk = wander(random);
			const keyring = [undefined, ...Array.from({length: 9}, makeKey)];
			const regulars = new Regulars(home, target, random);
			const heaps: number[] = [];
			const waits: number[] = [];
			await steady.until('Enemy');
			while (heaps.length < readings) {
				const stages = [...strangers, ...(await regulars.beginRound())];
				let left = connections / readings;
				const connect = async (): Promise<void> => {
					while (left-- > 0) {
						const stage = stages[random(stages.length)] ?? assert.fail();
						drop(await stage(target, keyring[random(keyring.length)], random), random);
					}
				};

				const play = async (): Promise<void> => {
					do {
						waits.push(await steady.answer(walk.next().value));
						await sleep(50);
					} while (left > 0);
				};

				await Promise.all([play(), regulars.eraseLeaver(), ...Array.from({length: atOnce}, connect)]);
				await endLeftSessions(target);
				await regulars.assertKept();
				await sleep(200);
				// The memory of a buffer is counted as free only some time after the collection that finds it unused.
				await probe.read(server.child.pid ?? 0);
				await sleep(200);
				heaps.push((await probe.read(server.child.pid ?? 0)).heap);
			}

			assert.doesNotMatch(server.stdout, /Z fault:/);
			assert.equal((await server.kill('SIGTERM')).code, 0);
			return {heaps, waits, kept: regulars.kept};
		} finally {
			await server.kill();
		}
	});
}

export async function soakChurn(connections: number, seed: string): Promise<string> {
	const {heaps, waits, kept} = await churn(connections, seed);
	const report = `heap ${heaps.map(megabytes).join(', ')}; steady player p99 ${milliseconds(percentile(waits, 0.99))}, worst ${milliseconds(Math.max(...waits))}`;
	// The first readings still include caches being filled.
	const growth = ((heaps.at(-1) ?? 0) - (heaps.at(-3) ?? 0)) / ((2 * connections) / readings);
	assert.ok(growth < 512, `The heap grows by ${Math.round(growth)} bytes a connection: ${report}`);
	assert.ok(Math.max(...waits) < heldUpAfter, `The steady player was held up: ${report}`);
	return `${connections} connections: ${report}; all ${kept} shots shown to guests and pupils were kept`;
}
