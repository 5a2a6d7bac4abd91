import path from 'node:path';
import {pathToFileURL} from 'node:url';
import {onTestFinished} from 'vitest';
import {everyCell} from '../../scripts/harness/fleets.ts';
import {workersIn} from '../../source/cli/machine.ts';
import {modes} from '../../source/engine/modes.ts';
import {parseLocation} from '../../source/engine/notation.ts';
import {seededRandom} from '../../source/engine/random.ts';
import {Lobby} from '../../source/play/lobby.ts';
import {Notices} from '../../source/play/notices.ts';
import {Changes} from '../../source/play/observable.ts';
import {Session} from '../../source/play/session.ts';
import {createSolverPool} from '../../source/solver/pool.ts';
import {answerCalls} from '../../source/storage/calls.ts';
import {connectStorage} from '../../source/storage/storage.ts';
import {fakeClock} from './clock.ts';
import {scratch} from './scratch.ts';

export const workers = workersIn(pathToFileURL(`${path.resolve('dist')}/`));

export const cell = (text) => parseLocation(modes.valencia, text);
export const fireAt = (seat, ...cells) => seat.submit({type: 'fire', cells: cells.map(cell)});

export async function finish(seat, cells = everyCell(seat.get().rules.key)) {
	for (const text of cells) {
		await fireAt(seat, text);
	}

	return seat.get();
}

function rethrow(error) {
	throw error;
}

/** The game in this process, on real files and the real solver, with a clock and randomness that repeat. */
export function world({folder = scratch(), clock = fakeClock(), seed = 'world', unfinishedLimit} = {}) {
	const transport = answerCalls({folder, scoreSheet: path.join(folder, 'topTenScores.txt'), unfinishedLimit});
	const pool = createSolverPool({workerFile: workers.solver, size: 1});
	const shared = {clock, random: seededRandom(seed), scoreChanges: new Changes()};
	const lobby = new Lobby(
		{...shared, storage: connectStorage(transport, rethrow)},
		{log() {}, onFault: rethrow},
	);
	const sessions = [];
	onTestFinished(async () => {
		lobby.close();
		for (const session of sessions) {
			session.close();
		}

		await pool.close();
	});

	async function open(identity, hosting) {
		const notices = new Notices();
		const storage = connectStorage(transport, notices.tell);
		const services = {...shared, storage, solver: pool.solver(), dailySeed: (day) => day};
		const session = await Session.open({
			identity,
			services,
			notices,
			computerPause: 0,
			onFault: rethrow,
			...hosting,
		});
		sessions.push(session);
		return session;
	}

	return {
		folder,
		clock,
		lobby,
		pool,
		local: (alias) => open({kind: 'local', login: 'ada', alias}),
		keyed: (login, id = login) => open({kind: 'key', login, id}, {lobby}),
		guest: (login = 'guest') => open({kind: 'guest', login}, {lobby}),
	};
}
