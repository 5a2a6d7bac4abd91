import {expect} from 'vitest';
import {cellsOf} from '../../source/engine/fleet/fleet.ts';
import {allLocations, includesLocation} from '../../source/engine/location.ts';
import {modes} from '../../source/engine/rules/modes.ts';
import {administered} from './admin.ts';
import {placeDraft} from './matches.ts';
import {act, start} from './world.ts';

export const rules = modes['classic-6'];
export const day = 24 * 60 * 60;

export const challenge = (session, name, {days = 3, ...given} = {}) =>
	session.send({type: 'challenge', name, rules, house: 'standard', pace: {days}, ...given});

export const listOf = (session) => session.send({type: 'correspondence'});

/** The shots that sink a fleet after so many misses. */
export function huntFor(fleet, misses) {
	const ships = fleet.flatMap(cellsOf);
	return [
		...allLocations(rules)
			.filter((cell) => !includesLocation(ships, cell))
			.slice(0, misses),
		...ships,
	];
}

export async function fireAll(session, cells) {
	for (const cell of cells) {
		expect(await act(session, 'fire', {cells: [cell]})).toBeUndefined();
	}
}

/** Opens a game, hides the fleet that is offered, and gives it. */
export async function hide(session, opening) {
	const {draft} = await start(session, opening);
	expect(await placeDraft(session)).toBeUndefined();
	return draft;
}

/** A server on which ada has challenged bob. */
export async function challenged(options) {
	const place = administered(options);
	const [ada, bob] = [await place.withKey('ada'), await place.withKey('bob')];
	const {id} = await challenge(ada, 'bob');
	/** Lets time pass while the server runs. */
	async function pass(seconds) {
		place.clock.skip(seconds);
		await place.clock.advance(0);
		await place.host().offers.lobby.correspondence.deadlines.sweep();
	}

	return {...place, ada, bob, id, pass};
}

/** The same with both fleets hidden. `hunt(session, misses)` sinks the other's. */
export async function hunting(options) {
	const place = await challenged(options);
	const {ada, bob, id: game} = place;
	const fleets = [await hide(ada, {type: 'resume', game}), await hide(bob, {type: 'acceptChallenge', game})];
	const hunt = (session, misses) => fireAll(session, huntFor(fleets[1 - session.game.get().side], misses));
	return {...place, fleets, hunt};
}
