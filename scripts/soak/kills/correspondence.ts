import assert from 'node:assert/strict';
import {setTimeout as sleep} from 'node:timers/promises';
import {replay} from '../../../source/engine/game/replay.ts';
import {logIn, makeKey, openChannel, runRemotely} from '../../harness/ssh.ts';
import {resultLines} from '../stored.ts';
import {script} from './plain-games.ts';
import type {Scenario} from './scenario.ts';
import {changesPerSave, killWhileSaving, wiredServer} from './tripwire.ts';

type Entry = {
	readonly id: string;
	readonly needs: string | null;
	readonly dueBy: string;
	readonly result: string | null;
};

/** Joining, placing and two hunts make some seventy saves. */
const mostChanges = 70 * changesPerSave;

/**
 * A server is killed while one player joins a duel in their own time and both hunt. The duel is then played out on
 * a new server: it must have every shot that was shown, a deadline no earlier than before, and one result for both.
 */
export const killCorrespondence: Scenario = async (home, random) => {
	const players = [0, 1].map(() => ({
		name: `hunter${random(1_000_000)}`,
		key: makeKey(),
		shots: script(random),
		output: '',
	}));
	let server = await wiredServer(home);
	const run = async (side: number, command: string, input?: string): ReturnType<typeof runRemotely> =>
		runRemotely(await logIn(server.port, players[side]?.name ?? '', players[side]?.key), command, input);
	const ssh = async (side: number, command: string, input?: string): Promise<string> =>
		(await run(side, command, input)).stdout;
	async function inbox(side: number): Promise<Entry[]> {
		const {code, stdout, stderr} = await run(side, 'inbox --json');
		assert.equal(code, 0, stderr);
		return JSON.parse(stdout);
	}

	try {
		const [, code, id = ''] =
			/Code: (\w+).*resume (\w+)/s.exec(await ssh(0, 'host --days 2 --mode classic-6')) ?? [];
		await ssh(0, `resume ${id}`, 'random\n');
		const [before] = await inbox(0);
		const clients = await Promise.all(players.map(({name, key}) => logIn(server.port, name, key)));
		async function hunt(side: number, command: string, opening: string): Promise<void> {
			const [player, client] = [players[side], clients[side]];
			assert.ok(player && client);
			const channel = await openChannel(client, {command});
			channel.end(opening + player.shots);
			// The challenger can hunt only once the other fleet is hidden.
			await new Promise<void>((resolve) => {
				channel.on('close', resolve).on('data', (bytes: Buffer) => {
					player.output += bytes.toString();
					return player.output.includes('Your turn') && resolve();
				});
			});
		}

		// A quarter of the kills are aimed at the joining, which gives the duel's file a new name.
		const killed = killWhileSaving(server.process, home, 1 + random(random(4) === 0 ? 20 : mostChanges));
		// The kill may come before a channel has opened.
		hunt(1, `join ${code}`, 'random\n')
			.then(() => hunt(0, `resume ${id}`, ''))
			.catch(() => undefined);
		await killed;
		await sleep(100);

		server = await wiredServer(home);
		const [after, ...others] = await inbox(0);
		assert.ok(after && before && others.length === 0, 'The duel is lost, or there twice');
		assert.ok(after.dueBy > before.dueBy, 'The deadline was not put back');
		const isJoined = (await inbox(1)).length > 0;
		await ssh(1, isJoined ? `resume ${id}` : `join ${code}`, `random\n${players[1]?.shots}`);
		await ssh(0, `resume ${id}`, players[0]?.shots);
		const results = [...(await inbox(0)), ...(await inbox(1))].map(({result}) => result);
		assert.deepEqual(results.toSorted(), ['lost', 'won'], 'The results');
		return ({added}) => {
			const record = added.find((game) => game.id === id);
			assert.ok(record, 'The duel is lost');
			assert.equal(replay(record).ending?.winner, results.indexOf('won'), 'The winner');
			return players.reduce((sum, {output}, side) => {
				const shown = output.slice(0, output.lastIndexOf('\n') + 1).match(/^[A-J]\d+: .*/gm) ?? [];
				assert.deepEqual(
					resultLines(record, side === 0 ? 0 : 1).slice(0, shown.length),
					shown,
					'The shots shown',
				);
				return sum + shown.length;
			}, 0);
		};
	} finally {
		await server.process.kill();
	}
};
