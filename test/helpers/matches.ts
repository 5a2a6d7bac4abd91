import {until} from '../../source/common/observable.ts';
import {modes} from '../../source/engine/rules/modes.ts';
import {act, world} from './world.ts';

export const brisk = {rules: modes['classic-6'], house: 'standard', turnSeconds: 15};

/** With no name, it opens a private game. */
export const liveChallenge = ({turnSeconds, ...choices}, name) => ({
	type: 'challenge',
	name,
	...choices,
	pace: {turnSeconds},
});

export const placeDraft = (session) => act(session, 'place', {ships: session.game.get().draft});

/** The game once it is over and scored. */
export const ended = (session) => until(session.game, ({phase, isScoring}) => phase === 'over' && !isScoring);

/** Seats two players at a quick match, or with `choices` at a private game. */
export async function pair([first, second], choices) {
	await first.send(choices ? liveChallenge(choices) : {type: 'quickMatch'});
	await second.send(
		choices ? {type: 'join', code: first.view('wait').get().code.toLowerCase()} : {type: 'quickMatch'},
	);
}

/** A duel between two keys with both fleets placed. */
export async function battle(choices, options) {
	const place = world(options);
	const sessions = [await place.keyed('ada'), await place.keyed('bob')];
	await pair(sessions, choices);
	await Promise.all(sessions.map(placeDraft));
	const {turn} = sessions[0].game.get();
	const again = (session) => place.keyed(session.player.get().name);
	return {...place, sessions, again, mover: sessions[turn], waiter: sessions[1 - turn]};
}

/** A disk for `world` that refuses these calls to storage while `isFull` is set. */
export function fillableDisk(...methods) {
	const disk = (transport) => async (call) =>
		disk.isFull && methods.includes(call.method) ? {cause: 'the disk is full', notices: []} : transport(call);
	disk.isFull = false;
	return disk;
}
