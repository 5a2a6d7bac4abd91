import {cellsOf, check, type Fleet, sink} from '../fleet/fleet.ts';
import type {Location} from '../location.ts';
import {sameLocation} from '../location.ts';
import type {Rules} from '../rules/rules.ts';
import type {Shot} from './shot.ts';

/** One hidden fleet and every shot fired at it. */
export type Waters = {readonly rules: Rules; readonly fleet: Fleet; readonly shots: readonly Shot[]};

export function initialize(rules: Rules, fleet: Fleet): Waters {
	return {rules, fleet, shots: []};
}

export function wasFiredAt(shots: readonly Shot[], cell: Location): boolean {
	return shots.some((shot) => sameLocation(shot.location, cell) && shot.result !== 'sounding');
}

/** Fires at a cell of the board. A repeat that the rules make free leaves the waters as they were. */
export function fire(waters: Waters, location: Location): {waters: Waters; shot: Shot} {
	const {rules, fleet, shots} = waters;
	const answer = (shot: Shot, after: Fleet = fleet): {waters: Waters; shot: Shot} => ({
		waters: {rules, fleet: after, shots: [...shots, shot]},
		shot,
	});

	if (rules.repeat !== 'unwarned' && wasFiredAt(shots, location)) {
		const shot: Shot = {location, result: 'repeat'};
		return rules.repeat === 'free' ? {waters, shot} : answer(shot);
	}

	const index = check(fleet, location);
	const ship = index === undefined ? undefined : fleet[index];
	if (index === undefined || !ship) {
		return answer({location, result: 'miss'});
	}

	const cells = cellsOf(ship);

	if (ship.sunk || !cells.every((cell) => sameLocation(cell, location) || wasFiredAt(shots, cell))) {
		return answer({location, result: 'hit'});
	}

	const told: Record<Rules['sinking'], Shot> = {
		silent: {location, result: 'hit'},
		name: {location, result: 'sunk', ship: index},
		wreck: {location, result: 'sunk', ship: index, wreck: cells},
	};
	return answer(told[rules.sinking], fleet.with(index, sink(ship)));
}
