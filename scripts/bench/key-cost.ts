import {setTimeout as sleep} from 'node:timers/promises';
import {seededRandom} from '../../source/engine/random/random.ts';
import {keys} from '../harness/emulator.ts';
import {builtGame} from '../harness/game-process.ts';
import {median, milliseconds} from '../harness/statistics.ts';
import {wanderAndFire} from '../harness/walk.ts';
import {type Crowd, withCrowd} from './crowd.ts';
import {splashMilliseconds} from './local.ts';
import {againstRelease, buildRelease} from './release.ts';
import type {Row} from './row.ts';

const players = 40;
/** Before the moves, so that no two players have the same board. */
const shots = 8;
const warmUpRounds = 6;
const rounds = 15;
const keysEachRound = 12;

/** Fires the shots, and gives a function that plays a round of moves and tells the server's time for each. */
async function prepare(crowd: Crowd): Promise<() => Promise<number>> {
	const walkers = crowd.players.map((press, index) => ({
		press,
		walk: wanderAndFire(seededRandom(`player ${index}`)),
	}));
	await Promise.all(
		walkers.map(async ({press, walk}) => {
			for (let fired = 0; fired < shots; ) {
				const {key} = walk.next().value;
				await press(key);
				fired += key === keys.enter ? 1 : 0;
			}
		}),
	);
	await sleep(splashMilliseconds);
	return async () => {
		const before = await crowd.usage();
		for (let turn = 0; turn < keysEachRound; turn++) {
			for (const {press, walk} of walkers) {
				const {key} = walk.next().value;
				await press(key === keys.enter ? walk.next().value.key : key);
			}
		}

		return ((await crowd.usage()).time - before.time) / (keysEachRound * players);
	};
}

/** The two servers take turns, so that a slow moment of the machine falls on both. */
async function compare(ours: Crowd, release: Crowd): Promise<Row[]> {
	const [playOurs, playRelease] = [await prepare(ours), await prepare(release)];
	const times: {ours: number; release: number}[] = [];
	while (times.length < warmUpRounds + rounds) {
		times.push({ours: await playOurs(), release: await playRelease()});
	}

	const measured = times.slice(warmUpRounds);
	const [now, then] = [
		median(measured.map((time) => time.ours)),
		median(measured.map((time) => time.release)),
	];
	return [againstRelease('Server CPU for a cursor key', now, then, milliseconds)];
}

export function benchKeyCost(): Promise<Row[]> {
	return withCrowd(buildRelease(), players, (release) =>
		withCrowd(builtGame, players, (ours) => compare(ours, release)),
	);
}
