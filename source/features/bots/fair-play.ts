// Finds bots that know where the ships are. Each fleet is a uniform draw, so however well an honest bot aims,
// a shot hits with just the chance that the solver gives it. Hits beyond those chances need explaining.
import {isHit, type Shot} from '../../engine/game/shot.ts';
import {cellIndex} from '../../engine/location.ts';
import type {Rules} from '../../engine/rules/rules.ts';
import type {Result} from '../../solver/players/simulate.ts';
import type {Solver} from '../../solver/types.ts';

/** The games that are kept for the check, since each needs the odds before every shot. */
export const checkedGames = 200;
/** Degrees of cheating, from slight to outright: the share of shots that are aimed with a look at the fleet. */
const cheatShares: readonly number[] = [0.01, 0.03, 0.08, 0.2, 0.5, 0.95];
/** A smaller chance counts as this, since an estimate of it may be several times too low. */
const leastChance = 0.01;
/**
 * How many times likelier the hits must be with cheating than without. In honest play that ratio averages at most 1,
 * so it ever reaches this in at most one run in this many (Ville's inequality).
 */
const suspectRatio = 2000;

/** For each degree of cheating, the logarithm of how much likelier it makes one game's hits and misses. */
export async function weighGame(solver: Solver, rules: Rules, shots: readonly Shot[]): Promise<number[]> {
	let weights = cheatShares.map(() => 0);
	for (const [index, shot] of shots.entries()) {
		if (shot.result === 'sounding') {
			continue;
		}

		const odds = await solver.ask('odds', {rules, shots: shots.slice(0, index)});
		const chance = Math.max(leastChance, odds.chances[cellIndex(rules, shot.location)] ?? 0);
		weights = cheatShares.map(
			(share, degree) => (weights[degree] ?? 0) + Math.log(1 - share + (isHit(shot) ? share / chance : 0)),
		);
	}

	return weights;
}

/** Takes each game's weights in turn, and asks for no more once the ratio has been reached. */
export async function isTooLucky(games: AsyncIterable<number[]> | Iterable<number[]>): Promise<boolean> {
	let totals = cheatShares.map(() => 0);
	for await (const weights of games) {
		totals = totals.map((total, degree) => total + (weights[degree] ?? 0));
		if (totals.reduce((sum, total) => sum + Math.exp(total), 0) / totals.length >= suspectRatio) {
			return true;
		}
	}

	return false;
}

/** Only a mean that is clearly better than the admiral's is worth the time that the check takes. */
export function beatsAdmiral({mean, standardError}: Result, admiralMean: number): boolean {
	return mean + 2 * standardError < admiralMean;
}

/** Whether fair play cannot explain a bot's result, going by the shots of some of its games. */
export async function isSuspect(
	solver: Solver,
	rules: Rules,
	result: Result,
	games: readonly (readonly Shot[])[],
): Promise<boolean> {
	async function* weighEach(): AsyncGenerator<number[]> {
		for (const shots of games) {
			yield await weighGame(solver, rules, shots);
		}
	}

	return beatsAdmiral(result, await solver.ask('standard', {rules})) && isTooLucky(weighEach());
}
