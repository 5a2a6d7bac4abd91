import assert from 'node:assert/strict';
import path from 'node:path';
import {pathToFileURL} from 'node:url';
import fc from 'fast-check';
import {stoppedContext} from '../../source/admin/context.ts';
import {execute} from '../../source/cli/orders/execute.ts';
import {thisMachine} from '../../source/cli/startup/machine.ts';
import {GameStore} from '../../source/client/game-store.ts';
import {makeGuestId} from '../../source/engine/accounts/guests.ts';
import {seededRandom} from '../../source/engine/random/random.ts';
import {isRefusal} from '../../source/engine/refusal.ts';
import {modes} from '../../source/engine/rules/modes.ts';
import {features} from '../../source/features/index.ts';
import {Host} from '../../source/host/host.ts';
import type {Identity} from '../../source/protocol/accounts.ts';
import type {Command} from '../../source/protocol/commands.ts';
import {createSolverPool} from '../../source/solver/threads/pool.ts';
import {answerCalls} from '../../source/storage/worker/open-store.ts';
import {everyCommand} from '../harness/commands.ts';
import {serverParts} from '../harness/features.ts';
import {builtGame} from '../harness/game-process.ts';
import {allOrders, everyOrder} from '../harness/orders.ts';
import {inScratch} from '../harness/piped-process.ts';
import {makeKey, publicLineOf} from '../harness/ssh.ts';
import {spoil} from './fuzz/inputs.ts';
import {StoredGames} from './stored.ts';

const rules = modes['classic-6'];

const junk = fc.oneof(
	fc.integer({min: -1, max: 6}),
	fc.jsonValue({maxDepth: 1}),
	fc.constantFrom(0.5, 1e15, Number.NaN, undefined, '../x', '\u001B[2J', '9999-99-99', 'fire', '__proto__'),
);

/** Who sends, of three players and the admin, which command, and which of its values is replaced by what. Most positions are past its end. */
const step = fc.tuple(fc.nat(3), fc.nat(), fc.oneof(fc.nat(4), fc.nat(40)), junk);

/** Sends sound and spoilt commands and orders in any order. Each must be answered, and no stored game be the worse. */
export function soakCommands(runs: number, seed: string): Promise<string> {
	return inScratch(async (home) => {
		const {clock, workers} = thisMachine(pathToFileURL(builtGame), features);
		const pool = createSolverPool({workerFile: workers.solver, size: 1});
		const folder = path.join(home, 'data');
		const faults: unknown[] = [];
		const onFault = (error: unknown): void => void faults.push(error);
		const host = new Host(
			{
				timeZone: 'UTC',
				clock,
				onFault,
				random: seededRandom(seed),
				isServer: true,
				storage: answerCalls(
					{folder, scoresFile: path.join(folder, 'topTenScores.txt'), isServer: true},
					serverParts.stores,
				),
				solver: pool.solver,
				dailySeed: (day): string => day,
				onNotice: assert.fail,
				log(): void {},
			},
			serverParts.hosts,
		);
		const open = (identity: Identity): Promise<GameStore> =>
			GameStore.open((onUpdate) => host.connect(identity, {onUpdate, onFault, computerPause: 0}), clock);
		const context = stoppedContext(host);
		const counts = {sent: 0, refused: 0, runs: 0};

		const property = fc.asyncProperty(fc.array(step, {minLength: 60, maxLength: 60}), async (steps) => {
			const id = `key${counts.runs++}`;
			const spareKey = publicLineOf(makeKey());
			const keyed: Identity = {kind: 'account', id, login: id};
			const sessions = [
				await open(keyed),
				await open(keyed),
				await open({kind: 'guest', login: 'guest', id: makeGuestId('0'.repeat(32), '0'.repeat(32), true)}),
			];
			for (const [who, which, position, replacement] of steps) {
				const session = sessions[who];
				const [{id: game = 'none'} = {}] = sessions.flatMap((other) => other.game.get() ?? []);
				const code = sessions.map((other) => other.view('wait').get()?.code).find(Boolean);
				const sound = session
					? Object.values(everyCommand(session.game.get(), code, rules))
					: everyOrder(id, game, spareKey, rules);
				const sent = spoil(sound[which % sound.length], position, replacement);
				const answer = await (session ? session.send(sent as Command) : execute(allOrders, context, sent));
				counts.sent++;
				counts.refused += Number(isRefusal(answer));
			}

			for (const session of sessions) {
				session.close();
			}

			assert.deepEqual(faults, []);
		});
		try {
			await fc.assert(property, {numRuns: runs, seed: seededRandom(seed)(2 ** 31), endOnFailure: true});
		} finally {
			host.close();
			await pool.close();
		}

		const games = new StoredGames(home).all().length;
		assert.ok(games > 0 && counts.refused > 0);
		return `${counts.sent} commands, ${counts.refused} refused, ${games} games: every stored game is sound`;
	});
}
