import assert from 'node:assert/strict';
import type {Row} from '../../../source/admin/report.ts';
import {logIn, makeKey, runRemotely, serve, using} from '../../harness/ssh.ts';
import {admin, exported} from '../orders.ts';
import {assertNamedNowhere} from '../stored.ts';
import {assertKept, script} from './plain-games.ts';
import type {Scenario} from './scenario.ts';
import {changesPerSave, killWhileSaving, wiredServer} from './tripwire.ts';

const briefDuel = 'random\na1\nb2\n';

type Standing = {readonly row: Row | undefined; readonly history: readonly Row[]};

/**
 * A player with a place in the top ten, a rated duel and a challenge is erased. After a restart their name is in no
 * file, or they are whole. Either way their opponent keeps the duel and the rating.
 */
export const killErasing: Scenario = async (home, random) => {
	const tag = random(1_000_000);
	const [leaver, stayer] = [`leaver${tag}x`, `stayer${tag}x`];
	const keys = new Map([leaver, stayer].map((name) => [name, makeKey()]));
	async function ssh(port: number, name: string, command: string, input = '', user = name): Promise<string> {
		const {stdout, stderr} = await runRemotely(await logIn(port, user, keys.get(name)), command, input);
		assert.equal(stderr, '', command);
		return stdout;
	}

	async function standingOf(port: number, name: string, players: readonly Row[]): Promise<Standing> {
		const history: Row[] = JSON.parse(await ssh(port, name, 'history --json'));
		return {
			row: players.find((row) => row.name === name),
			history: history
				.filter(({state}) => !['unfinished', 'void'].includes(String(state)))
				.map(({id = null, state = null, shots = null, ranked = null}) => ({id, state, shots, ranked})),
		};
	}

	const before = await using(wiredServer(home), async ({port, process: server}) => {
		const [duel] = await Promise.all([
			ssh(port, stayer, 'match', `${briefDuel}c3\nd4\n`),
			ssh(port, leaver, 'match', `${briefDuel}resign\ny\n`),
		]);
		await ssh(port, leaver, 'play --mode classic-6', script(random));
		await ssh(port, stayer, `challenge ${leaver} --days 2 --mode classic-6`);
		const players = await exported(home, 'players');
		const standings = [await standingOf(port, leaver, players), await standingOf(port, stayer, players)];
		assert.ok(Number(standings[1]?.row?.rating) > 1200, `The duel was not rated:\n${duel}`);
		// A third of the kills are aimed at the one write that decides.
		const killed = killWhileSaving(server, home, 1 + random((random(3) === 0 ? 1 : 12) * changesPerSave));
		const [{code}] = await Promise.all([admin(home, 'erase', leaver, '--yes').run(), killed]);
		return {duel, standings, isConfirmed: code === 0};
	});

	await using(serve(home), async ({port}) => {
		// The restart alone must finish the work, so no order is given while it may be under way.
		const isWhole =
			JSON.parse(await ssh(port, leaver, 'whoami --json', '', `newcomer${tag}`)).name === leaver;
		assert.ok(!(isWhole && before.isConfirmed), 'An erased player is back');
		if (!isWhole) {
			await assertNamedNowhere(home, leaver);
		}

		const players = await exported(home, 'players');
		assert.deepEqual(await standingOf(port, stayer, players), before.standings[1], "The opponent's results");
		if (isWhole) {
			assert.deepEqual(
				await standingOf(port, leaver, players),
				before.standings[0],
				'A player is half erased',
			);
		}
	});
	return ({added}) => {
		const duels = added.filter(({kind}) => kind.type === 'match');
		return assertKept(before.duel, duels, duels[0]?.contestants[1]?.name === stayer ? 1 : 0);
	};
};
