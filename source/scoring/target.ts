import type {Rules} from '../engine/rules/rules.ts';
import {fleetCells} from '../engine/rules/rules.ts';
import {weaponsOf} from '../engine/rules/weapons.ts';
import type {GameIndex} from './game-index.ts';

/** A beginner sinks the fleet with about this share of the empty cells unfired at, as `cadet` does. */
const sparedShare = {usual: 0.45, singleCells: 0.15};

/** Each use of a weapon leaves a beginner about this share of the misses. */
const missesPerUse = 0.95;

const recentGames = 10;

function beginnersShots(rules: Rules): number {
	const cells = rules.rows * rules.columns - (rules.islands?.length ?? 0);
	// A hit on a ship of one cell says nothing about where to fire next.
	const isBlind = !rules.apart && rules.fleet.every(({length}) => length === 1);
	const unarmed =
		cells - (cells - fleetCells(rules)) * (isBlind ? sparedShare.singleCells : sparedShare.usual);
	const uses = weaponsOf(rules).reduce((sum, weapon) => sum + (rules.weapons?.[weapon] ?? 0), 0);
	return unarmed - (unarmed - fleetCells(rules)) * (1 - missesPerUse ** uses);
}

/** The daily board is `valencia`, which has the board and the fleet of `classic-10`. */
function familyOf(key: string): string {
	return key === 'valencia' ? 'classic-10' : key;
}

/**
 * The number of shots for a player to beat: the mean of their last ten ranked games before the time `before`.
 * Until they have ten, a beginner's score counts as one more. The hidden fleet plays no part.
 */
export function shotsToBeat(gameIndex: GameIndex, rules: Rules, before: number): number {
	const played = gameIndex
		.filter(
			({key, role, time}) =>
				(role === 'ranked' || role === 'daily') && time <= before && familyOf(key) === familyOf(rules.key),
		)
		.flatMap(({shots}) => shots ?? []);
	const scores = [...played, beginnersShots(rules)].slice(0, recentGames);
	const mean = scores.reduce((sum, shots) => sum + shots) / scores.length;
	const perfect = rules.weapons ? 1 : fleetCells(rules);
	return Math.max(perfect + 1, Math.round(mean));
}

/** Whether a number to beat is the one that a player starts with under these rules. */
export function isBeginnersTarget(toBeat: number, rules: Rules): boolean {
	return toBeat === shotsToBeat([], rules, 0);
}
