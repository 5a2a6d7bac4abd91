import {allLocations} from '../location.ts';
import type {Random} from '../random/random.ts';
import {type Refusal, refuse} from '../refusal.ts';
import type {Rules} from '../rules/rules.ts';
import type {Fleet, Ship} from './fleet.ts';
import {arrange, layoutProblem, placementProblem} from './fleet.ts';
import type {Placement} from './placement.ts';

const mostTries = 40;

/** Lays the missing ships one by one, longest first, each anywhere that is still free. */
function layMissing(rules: Rules, given: readonly (Ship | undefined)[], random: Random): Fleet | undefined {
	const ships = [...given];
	for (const [index, kind] of [...rules.fleet.entries()].sort(([, a], [, b]) => b.length - a.length)) {
		const laid = ships.flatMap((ship) => ship ?? []);
		const free = (ships[index] ? [] : allLocations(rules))
			.flatMap((bow): Ship[] => [
				{...kind, bow, direction: 'across', sunk: false},
				{...kind, bow, direction: 'down', sunk: false},
			])
			.filter((ship) => !placementProblem(rules, ship, laid));
		ships[index] ??= free.length > 0 ? free[random(free.length)] : undefined;
		if (!ships[index]) {
			return undefined;
		}
	}

	return ships.flatMap((ship) => ship ?? []);
}

/** A legal fleet with the given ships in their places, and the rest as in `draft` if that fits, or else anywhere. */
export function completeFleet(
	rules: Rules,
	given: readonly (Placement | null)[],
	draft: Fleet,
	random: Random,
): Fleet | Refusal {
	const merged = arrange(
		rules,
		draft.map((ship, index) => given[index] ?? ship),
	);
	const fixed = merged.map((ship, index) => (given[index] ? ship : undefined));
	const problem = fixed
		.flatMap((ship) => ship ?? [])
		.map((ship, index, ships) => placementProblem(rules, ship, ships.slice(0, index)))
		.find(Boolean);
	if (problem) {
		return refuse(problem);
	}

	let fleet = layoutProblem(rules, merged) ? undefined : merged;
	for (let tries = 0; !fleet && tries < mostTries; tries++) {
		fleet = layMissing(rules, fixed, random);
	}

	return (
		fleet ?? refuse('No room was found for the other ships around those placed; move one, or place the rest')
	);
}
