import {cellsOf, dealing, type Fleet} from '../../engine/fleet/fleet.ts';
import {includesLocation, type Location} from '../../engine/location.ts';
import {seededRandom} from '../../engine/random/random.ts';
import {isRefusal, type Refusal} from '../../engine/refusal.ts';
import type {Rules} from '../../engine/rules/rules.ts';
import {runAsPart, type Task} from '../../engine/task.ts';
import {deal} from '../dealing/deal.ts';
import type {Jobs} from '../types.ts';
import {alongRim} from './traits.ts';

/** How many fleets are dealt to choose from. More would hide each fleet better, but make them all alike. */
const candidates = 30;
/** A crowded fleet is slow to deal, so there are fewer candidates once dealing has paused this often. */
const mostPauses = 150;
const searchesRemembered = 5;
/**
 * The weight of how late a person's own searches would find a fleet, where `rimScore` has a weight of 1.
 */
const personalWeight = 1;

/**
 * Rewards short ships along the rim. A search by the odds reaches the rim last, and finds short ships last.
 */
function rimScore(rules: Rules, fleet: Fleet): number {
	return fleet.reduce((sum, ship) => sum + (alongRim.holds(rules, cellsOf(ship)) ? ship.length ** -2 : 0), 0);
}

/** When a past search would have found the last ship. One that it never met counts as found halfway through the rest. */
function lastFind({rows, columns}: Rules, fleet: Fleet, search: readonly Location[]): number {
	const finds = fleet.map(cellsOf).map((cells) => {
		const first = search.findIndex((shot) => includesLocation(cells, shot));
		return first === -1
			? search.length + Math.max(0, rows * columns - search.length) / (cells.length + 1)
			: first;
	});
	return Math.max(...finds);
}

/** In standard deviations from their mean. */
function standardize(scores: readonly number[]): number[] {
	const mean = scores.reduce((sum, score) => sum + score) / scores.length;
	const spread = Math.sqrt(scores.reduce((sum, score) => sum + (score - mean) ** 2, 0) / scores.length);
	return scores.map((score) => (score - mean) / (spread || 1));
}

function* dealMore(rules: Rules, seed: string): Task<Fleet[]> {
	const random = seededRandom(`${seed} hiding`);
	const fleets: Fleet[] = [];
	let next = dealing(rules, random);
	for (let pauses = 0; pauses < mostPauses && fleets.length < candidates - 1; pauses++) {
		const step = next.next();
		if (step.done) {
			fleets.push(...(step.value ? [step.value] : []));
			next = dealing(rules, random);
		}

		yield fleets.length / candidates;
	}

	return fleets;
}

/** Deals several fleets uniformly, and keeps the one that should be found latest. */
export function* hide({rules, seed, searches}: Jobs['hide']['question']): Task<Fleet | Refusal> {
	const first = yield* runAsPart(deal(rules, seed), 0, 0);
	if (isRefusal(first)) {
		return first;
	}

	const fleets = [first, ...(yield* dealMore(rules, seed))];
	const recent = searches.slice(-searchesRemembered);
	const lateness = standardize(
		fleets.map((fleet) => recent.reduce((sum, search) => sum + lastFind(rules, fleet, search), 0)),
	);
	const scores = standardize(fleets.map((fleet) => rimScore(rules, fleet))).map(
		(score, index) => score + personalWeight * (lateness[index] as number),
	);
	return fleets[scores.indexOf(Math.max(...scores))] as Fleet;
}
