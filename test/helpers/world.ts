import assert from 'node:assert/strict';
import path from 'node:path';
import {pathToFileURL} from 'node:url';
import {onTestFinished} from 'vitest';
import {localParts, serverParts} from '../../scripts/harness/features.ts';
import {workersIn} from '../../source/cli/startup/machine.ts';
import {GameStore} from '../../source/client/game-store.ts';
import {localDailySeed} from '../../source/client/text/daily.ts';
import {until} from '../../source/common/observable.ts';
import {allLocations} from '../../source/engine/location.ts';
import {printLocation} from '../../source/engine/notation/notation.ts';
import {seededRandom} from '../../source/engine/random/random.ts';
import {isRefusal} from '../../source/engine/refusal.ts';
import {modes} from '../../source/engine/rules/modes.ts';
import {lobbyOf} from '../../source/features/duels/lobby-store.ts';
import {unfinishedLimit} from '../../source/host/games/own-games.ts';
import {Host} from '../../source/host/host.ts';
import {createSolverPool} from '../../source/solver/threads/pool.ts';
import {answerCalls} from '../../source/storage/worker/open-store.ts';
import {cell} from './cells.ts';
import {fakeClock} from './clock.ts';
import {scratch} from './scratch.ts';

export {cell};

export const workers = workersIn(pathToFileURL(`${path.resolve('dist')}/`));

/** Sends a command that seats the player, and gives the game. */
export async function start(session, opening) {
	const answer = await session.send(opening);
	if (isRefusal(answer)) {
		throw new Error(`${opening.type} was refused: ${JSON.stringify(answer)}`);
	}

	return session.game.get();
}

/** Sends a command about the game that the player sits at. */
export const act = (session, type, given = {}) => session.send({type, game: session.game.get().id, ...given});

/** One turn: a shot, or a salvo. */
export const fireAt = (session, ...cells) => act(session, 'fire', {cells: cells.map(cell)});

/** Fires at each cell in turn, by default at all of them, and gives the game once it has been scored. */
export async function finish(session, cells = allLocations(session.game.get().rules).map(printLocation)) {
	for (const text of cells) {
		if (session.game.get().phase !== 'over') {
			await fireAt(session, text);
		}
	}

	return until(session.game, (game) => !game.isScoring);
}

/** The game once all has been said of its end. */
export const adjusted = (session) => until(session.game, (game) => game.ending && !game.isAdjusting);

/** A whole ranked game, on a small board unless told otherwise. */
export async function playSolo(session, rules = modes['classic-6']) {
	await start(session, {type: 'startSolo', rules});
	return finish(session);
}

/** A message as it would arrive from another thread, which must be as it was sent. */
function carried(message) {
	const copy = structuredClone(message);
	assert.deepStrictEqual(copy, message);
	return copy;
}

/**
 * The game in this process, on real files and the real solver, with a clock and randomness that repeat.
 * `disk` may wrap the calls to storage, and `onMessage(identity, message)` hears all that crosses a line.
 * Any other option replaces one of the host's resources.
 */
export function world({
	folder = scratch(),
	clock = fakeClock(),
	seed = 'world',
	computerPause = 0,
	timeZone = 'UTC',
	serverName = undefined,
	disk = (transport) => transport,
	onMessage = () => {},
	...resources
} = {}) {
	const pool = createSolverPool({workerFile: workers.solver, size: 1});
	const random = seededRandom(seed);
	const faults = [];
	const onFault = (error) => faults.push(error);
	const running = [];
	let server = null;
	let guests = 0;
	onTestFinished(async () => {
		for (const {host, sessions} of running) {
			stop(host, sessions);
		}

		await pool.close();
		assert.deepStrictEqual(faults, []);
	});

	function stop(host, sessions) {
		host.close();
		for (const session of sessions) {
			session.close();
		}
	}

	function launch(isServer) {
		const place = {folder, scoresFile: path.join(folder, 'topTenScores.txt')};
		const parts = isServer ? serverParts : localParts;
		const host = new Host(
			{
				clock,
				random,
				isServer,
				timeZone,
				serverName,
				onFault,
				storage: disk(
					answerCalls(isServer ? {...place, unfinishedLimit, isServer: true} : place, parts.stores),
				),
				solver: pool.solver,
				dailySeed: localDailySeed,
				onNotice: (notice) => notice,
				log() {},
				...resources,
			},
			parts.hosts,
		);
		const launched = {host, sessions: [], ready: host.restore()};
		running.push(launched);
		return launched;
	}

	async function open({host, sessions, ready}, identity) {
		const carry = (message) => {
			onMessage(identity, message);
			return carried(message);
		};

		await ready;
		const session = await GameStore.open(async (onUpdate) => {
			const client = {computerPause, onFault, onUpdate: (update) => onUpdate(carry(update))};
			const link = await host.connect(identity, client);
			return {send: async (command) => carry(await link.send(carry(command))), close: link.close};
		}, clock);
		if (host.resources.isServer) {
			// As in a real visit, chat and results are heard from the start.
			lobbyOf(session);
		}

		sessions.push(session);
		return session;
	}

	const serving = () => {
		server ??= launch(true);
		return server;
	};

	return {
		folder,
		clock,
		pool,
		host: () => serving().host,
		/** Each has a host of its own, as a separate process would. */
		local: (alias) => open(launch(false), {kind: 'local', login: 'ada', alias}),
		keyed: (login, id = login, account = undefined) => open(serving(), {kind: 'account', login, id, account}),
		/** One with no `browser` is as over SSH: a new account each time. */
		async guest(login = 'guest', browser = undefined) {
			const secret = browser ?? `guest ${guests++}`;
			const credential = {origin: browser ?? login, secret, canReturn: browser !== undefined};
			const {id} = await serving().host.storage.guests.find(credential);
			return open(serving(), {kind: 'guest', login, id});
		},
		/** Stops the server, which drops everybody, and starts it again. */
		async restart() {
			stop(serving().host, server.sessions);
			await new Promise(setImmediate);
			server = launch(true);
			await server.ready;
		},
	};
}

/** Answers the waiting drill with the cell that `choose` picks, given the odds and the position. */
export async function answerWith(session, choose, {pool}) {
	const drill = await session.work({type: 'drill'});
	const odds = await pool.solver().ask('odds', drill.evidence);
	const graded = await session.work({type: 'answerDrill', cell: choose(odds, drill.evidence)});
	assert.equal(graded.refused, undefined);
	return {...drill, ...graded};
}
