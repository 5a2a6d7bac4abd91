import {placementsWithin} from '../../engine/fleet/placement.ts';
import {printSpan} from '../../engine/notation/notation.ts';
import type {Rules} from '../../engine/rules/rules.ts';
import type {Jobs} from '../types.ts';
import {fleetsRemembered} from './styles.ts';
import {cellsOfPlace, hasTrait, type ShipPlace, shipPlacesOf, type Trait, traits} from './traits.ts';

/** A habit stands out if a uniform placer would show it less often than this. */
const rareEnough = 0.005;
const mostHabits = 3;

/** `chanceIfUniform` is how often somebody who places ships at random would show the habit so strongly. */
type Habit = {readonly subject: string; readonly clause: string; readonly chanceIfUniform: number};

/** The chance that at least so many of these independent events happen. */
function chanceOfAtLeast(least: number, chances: readonly number[]): number {
	let byCount = [1];
	for (const chance of chances) {
		byCount = [...byCount, 0].map((same, count, all) => same * (1 - chance) + (all[count - 1] ?? 0) * chance);
	}

	return byCount.slice(least).reduce((sum, chance) => sum + chance, 0);
}

/** `every ship`, `4 ships in 5` or `17 of 25 ships` */
function printShare(some: number, all: number): string {
	const per = [3, 4, 5, 10].find((parts) => (some * parts) % all === 0);
	if (some === all || 2 * some === all) {
		return some === all ? 'every ship' : 'half your ships';
	}

	if (per === undefined) {
		return `${some} of ${all} ships`;
	}

	const ships = (some * per) / all;
	return `${ships} ${ships === 1 ? 'ship' : 'ships'} in ${per}`;
}

function traitHabits(rules: Rules, trait: Trait, places: readonly ShipPlace[]): Habit[] {
	const asked = places.filter((place) => hasTrait(rules, trait, place) !== undefined);
	const habitOf = (answer: boolean, where: string): Habit => {
		const shows = (place: ShipPlace): boolean => hasTrait(rules, trait, place) === answer;
		const chanceByLength = new Map(
			rules.fleet.map(({length}) => {
				const placements = placementsWithin(rules, length);
				return [
					length,
					placements.filter((placement) => shows({length, placement})).length / placements.length,
				];
			}),
		);
		const chances = asked.map(({length}) => chanceByLength.get(length) ?? 0);
		const shown = asked.filter(shows).length;
		return {
			subject: trait.subject,
			clause: `you put ${printShare(shown, places.length)} ${where}`,
			chanceIfUniform: chanceOfAtLeast(shown, chances),
		};
	};

	return [habitOf(true, trait.favoured), ...(trait.avoided ? [habitOf(false, trait.avoided)] : [])];
}

function keyOf({length, placement}: ShipPlace): string {
	return `${length}:${placement}`;
}

function placementHabit(rules: Rules, place: ShipPlace, past: readonly (readonly ShipPlace[])[]): Habit {
	const games = past.filter((places) => places.some((other) => keyOf(other) === keyOf(place))).length;
	const placements = placementsWithin(rules, place.length).length;
	const chance = rules.fleet.filter(({length}) => length === place.length).length / placements;
	const chances = past.map(() => chance);
	return {
		subject: 'reuse',
		clause: `you put a ship on ${printSpan(cellsOfPlace(rules, place))} in ${games} games of ${past.length}`,
		// Any placement of any ship would have been as striking.
		chanceIfUniform: placements * rules.fleet.length * chanceOfAtLeast(games, chances),
	};
}

function fleetHabits(past: readonly (readonly ShipPlace[])[]): Habit[] {
	const keys = past.map((places) => places.map(keyOf).sort().join());
	const games = Math.max(0, ...keys.map((key) => keys.filter((other) => other === key).length));
	const clause = `you used the same fleet in ${games} games of ${past.length}`;
	return games > 1 ? [{subject: 'reuse', clause, chanceIfUniform: 0}] : [];
}

/** What stands out in a person's fleets, the most striking first. */
export function findHabits({rules, fleets}: Jobs['habits']['question']): string[] {
	const past = fleets.slice(-fleetsRemembered).map((fleet) => shipPlacesOf(rules, fleet));
	const places = past.flat();
	return [
		...fleetHabits(past),
		...places.map((place) => placementHabit(rules, place, past)),
		...traits.flatMap((trait) => traitHabits(rules, trait, places)),
	]
		.filter(({chanceIfUniform}) => chanceIfUniform < rareEnough)
		.sort((a, b) => a.chanceIfUniform - b.chanceIfUniform)
		.filter((habit, index, all) => all.findIndex(({subject}) => subject === habit.subject) === index)
		.slice(0, mostHabits)
		.map(({clause}) => clause);
}
