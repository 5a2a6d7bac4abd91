import assert from 'node:assert/strict';
import {setTimeout as sleep} from 'node:timers/promises';
import {shotsBy} from '../../../source/engine/game/game.ts';
import {replay} from '../../../source/engine/game/replay.ts';
import type {Random} from '../../../source/engine/random/random.ts';
import {everyCell, shuffled} from '../../harness/fleets.ts';
import {choose, confirmFleet, quickMatch} from '../../harness/menus.ts';
import {logIn, makeKey, openChannel, RemoteScreen, serve} from '../../harness/ssh.ts';
import {assertKept, script} from './plain-games.ts';
import type {Scenario} from './scenario.ts';

async function duelOnScreen(
	port: number,
	name: string,
	random: Random,
	isOver: () => boolean,
): Promise<RemoteScreen> {
	const screen = await RemoteScreen.open(await logIn(port, name, makeKey()));
	const fireAway = async (): Promise<void> => {
		await screen.shows((text) => isOver() || text.includes('Place your fleet'));
		screen.type(confirmFleet);
		for (const cell of shuffled(everyCell('classic-10'), random)) {
			await screen.shows((text) => isOver() || text.includes('Your turn'));
			screen.type(`${cell}\r`);
			await screen.shows((text) => isOver() || text.includes(`${cell}: `));
		}
	};

	await choose(screen, ...quickMatch);
	void fireAway();
	return screen;
}

/** A server with a duel and three solo games on it. */
export const killServer: Scenario = async (home, random) => {
	const {port, process: server} = await serve(home);
	const outputs = ['', '', ''];
	const name = `duellist${random(1_000_000)}`;
	let isOver = false;
	try {
		const screen = await duelOnScreen(port, name, random, () => isOver);
		await duelOnScreen(port, 'rival', random, () => isOver);
		await screen.shows(/Missiles [1-9]/);
		const playSolo = async (_: string, index: number): Promise<void> => {
			const channel = await openChannel(await logIn(port, 'solo', makeKey()), {
				command: 'play --mode classic-6',
			});
			channel.on('data', (bytes: Buffer) => {
				outputs[index] += bytes.toString();
			});
			channel.write(script(random));
		};

		await Promise.all(outputs.map(playSolo));
		await sleep(random(400));
		await server.kill();
		await screen.exited;
		const shown = [...screen.text.matchAll(/Missiles (\d+)/g)].reduce(
			(sum, [, fired]) => sum + Number(fired),
			0,
		);
		return ({added}) => {
			const match = added.find(({contestants}) => contestants.some((contestant) => contestant.name === name));
			assert.ok(match, 'The duel is lost');
			assert.ok(
				shotsBy(replay(match), 0).length + shotsBy(replay(match), 1).length >= shown,
				'A shot of the duel is lost',
			);
			return outputs.reduce((sum, output) => sum + assertKept(output, added), shown);
		};
	} finally {
		isOver = true;
		await server.kill();
	}
};
