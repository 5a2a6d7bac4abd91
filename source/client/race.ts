// The end of a correspondence duel is shown as the live duel that it stands for.

import {beforeShots} from '../engine/game/race.ts';
import type {WatersView} from '../engine/game/view.ts';
import {viewEvidence} from '../engine/game/view.ts';
import {fireAgain, weaponStatuses} from '../engine/game/weapon-use.ts';
import type {Side} from '../engine/rules/rules.ts';
import type {GameView} from '../protocol/games/views.ts';

/** Whether both players of a correspondence duel have sunk the other's fleet. */
export function isRace({policy, ending}: GameView): boolean {
	return policy.correspondence !== undefined && ending?.reason === 'sunk';
}

/** How many shots are fired in all, up to the one that wins. */
export function raceLength({shooters, ending}: GameView): number {
	return shooters.lastIndexOf(ending?.winner ?? 0) + 1;
}

/** The duel as it would have stood after so many shots, without the enemy's fleet or the score between the two, which would give the end away. */
export function raceAfter(view: GameView, shots: number): GameView {
	const shooters = view.shooters.slice(0, shots);
	const watersOf = (owner: Side): WatersView => {
		const {rules, fleet = [], shots: all} = view.waters[owner];
		const fired = all.slice(0, shooters.filter((shooter) => shooter !== owner).length);
		const waters = fireAgain(beforeShots(rules, fleet), fired);
		return {...viewEvidence(waters), fleet: owner === view.side ? waters.fleet : undefined};
	};

	const waters = [watersOf(0), watersOf(1)] as const;
	return {
		...view,
		phase: 'waiting',
		ending: undefined,
		headToHead: undefined,
		shooters,
		waters,
		weapons: [weaponStatuses(waters[1]), weaponStatuses(waters[0])],
	};
}
