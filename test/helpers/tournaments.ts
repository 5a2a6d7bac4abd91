import {modes} from '../../source/engine/rules/modes.ts';
import {breakSeconds} from '../../source/features/competitions/protocol/tournaments.ts';
import {administered} from './admin.ts';
import {act} from './world.ts';

export const names = 'ada bob cy dee eve fay gus hal ivy jo kit lee max ned oz pat'.split(' ');

/** A server with a tournament called cup, which these players have connected to and joined. */
export async function withCup(players, terms = {}, options = {}) {
	const place = administered(options);
	const sessions = {};
	const connect = async (name) => {
		sessions[name] = await place.withKey(name.replace(/[^a-z\d]/g, ''), name);
		return sessions[name];
	};

	await place.must('tournament create', {name: 'cup', format: 'swiss', rules: modes['classic-6'], ...terms});
	for (const name of players) {
		await (await connect(name)).send({type: 'joinTournament', name: 'cup'});
	}

	/** Waits until the host has done all that is due. */
	const settle = async () => {
		await new Promise(setImmediate);
		await place.host().offers.competitions.tournaments.catchUp();
	};

	const pass = async (seconds) => {
		await settle();
		await place.clock.advance(seconds);
		await settle();
	};

	const pairings = async (round) =>
		(await place.rows('pairings')).filter((row) => row.round === (round ?? row.round));
	return {
		...place,
		sessions,
		connect,
		settle,
		pass,
		pairings,
		cup: (type, given = {}) => place.must(`tournament ${type}`, {name: 'cup', ...given}),
		table: async () =>
			(await place.rows('tournaments')).map(({rank, name, points}) => `${rank} ${name} ${points}`),
		isFinished: async () => (await place.rows('tournaments'))[0].finished,
		/** In each game that is on, whoever comes later in the alphabet resigns. Then the break passes. */
		async playRound(most = Number.POSITIVE_INFINITY) {
			const open = (await pairings()).filter(({second, winner, game}) => second && game && !winner);
			for (const {first, second} of open.slice(0, most)) {
				await act(sessions[[first, second].sort()[1]], 'giveUp');
			}

			await pass(breakSeconds);
		},
	};
}
