// With one shot a turn, the two sides' searches do not affect each other. So a correspondence duel lets each
// side search by itself, and works out afterwards what would have happened had they taken turns.

import type {Fleet} from '../fleet/fleet.ts';
import {arrange, operational} from '../fleet/fleet.ts';
import type {Refusal} from '../refusal.ts';
import {refuse} from '../refusal.ts';
import type {HouseRule, Rules, Side} from '../rules/rules.ts';
import {duelProblem, otherSide, sides} from '../rules/rules.ts';
import type {Ending} from './ending.ts';
import {byMissile, missileCount} from './shot.ts';
import type {Waters} from './waters.ts';
import {initialize} from './waters.ts';

/** Each side's own waters, once its fleet is placed. */
type BothWaters = readonly (Waters | undefined)[];

export function hasSunkFleet(waters: BothWaters, shooter: Side): boolean {
	const target = waters[otherSide(shooter)];
	return target !== undefined && !operational(target.fleet);
}

function missilesFired(waters: BothWaters, shooter: Side): number {
	return missileCount(waters[otherSide(shooter)]?.shots ?? []);
}

/** Who would have fired each shot, at one missile a turn. The longer search goes on alone at the end. */
export function raceOrder(waters: BothWaters, first: Side): Side[] {
	const missiles = sides.map((side) => byMissile(waters[otherSide(side)]?.shots ?? []));
	const rounds = Math.max(...missiles.map(({length}) => length));
	return Array.from({length: rounds}, (_, round) =>
		[first, otherSide(first)].flatMap((side) => missiles[side]?.[round]?.map(() => side) ?? []),
	).flat();
}

/** The duel ends only once both fleets are sunk. An earlier end would give away how the opponent is doing. */
export function raceEnding(waters: BothWaters, first: Side): Ending | undefined {
	const second = otherSide(first);
	return sides.every((side) => hasSunkFleet(waters, side))
		? {reason: 'sunk', winner: missilesFired(waters, second) < missilesFired(waters, first) ? second : first}
		: undefined;
}

/** If only one side has sunk the other's fleet, it wins. Failing that, so does the only side to have placed a fleet. */
export function deadlineEnding(waters: BothWaters): Ending {
	const [winner] =
		[sides.filter((side) => hasSunkFleet(waters, side)), sides.filter((side) => waters[side])].find(
			(ahead) => ahead.length === 1,
		) ?? [];
	return winner === undefined ? {reason: 'deadline'} : {reason: 'deadline', winner};
}

/** Waters as they were before the first shot. */
export function beforeShots(rules: Rules, fleet: Fleet): Waters {
	return initialize(rules, arrange(rules, fleet));
}

/** Why a duel under these rules cannot be played as two separate searches. */
export function correspondenceProblem(rules: Rules, house: HouseRule): Refusal | undefined {
	const reasons: Record<Exclude<HouseRule, 'standard'>, string> = {
		salvo: "With salvo your shots depend on the other's hits",
		'shoot-again': 'With shoot-again the fewest shots need not win',
	};
	const problem = duelProblem(rules);
	if (problem) {
		return problem;
	}

	return house === 'standard'
		? undefined
		: refuse(`${reasons[house]}, so a duel in your own time has one shot a turn`);
}
