import {printSpan} from '../../engine/notation/notation.ts';
import type {Rules} from '../../engine/rules/rules.ts';
import type {Jobs} from '../types.ts';
import {fleetsRemembered} from './styles.ts';
import {allPlacements, cellsOfLie, hasTrait, type Lie, liesOf, type Trait, traits} from './traits.ts';

/** A habit stands out if a uniform placer would show it less often than this. */
const rareEnough = 0.005;
const mostHabits = 3;

/** `fluke` is the chance of so much from a uniform placer. */
type Habit = {readonly matter: string; readonly clause: string; readonly fluke: number};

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

function traitHabits(rules: Rules, trait: Trait, lies: readonly Lie[]): Habit[] {
	const asked = lies.filter((lie) => hasTrait(rules, trait, lie) !== undefined);
	const habitOf = (answer: boolean, where: string): Habit => {
		const shows = (lie: Lie): boolean => hasTrait(rules, trait, lie) === answer;
		const chanceByLength = new Map(
			rules.fleet.map(({length}) => {
				const placements = allPlacements(rules, length);
				return [
					length,
					placements.filter((placement) => shows({length, placement})).length / placements.length,
				];
			}),
		);
		const chances = asked.map(({length}) => chanceByLength.get(length) ?? 0);
		const shown = asked.filter(shows).length;
		return {
			matter: trait.matter,
			clause: `you put ${printShare(shown, lies.length)} ${where}`,
			fluke: chanceOfAtLeast(shown, chances),
		};
	};

	return [habitOf(true, trait.liked), ...(trait.shunned ? [habitOf(false, trait.shunned)] : [])];
}

function keyOf({length, placement}: Lie): string {
	return `${length}:${placement}`;
}

function placementHabit(rules: Rules, lie: Lie, past: readonly (readonly Lie[])[]): Habit {
	const games = past.filter((lies) => lies.some((other) => keyOf(other) === keyOf(lie))).length;
	const placements = allPlacements(rules, lie.length).length;
	const chance = rules.fleet.filter(({length}) => length === lie.length).length / placements;
	const chances = past.map(() => chance);
	return {
		matter: 'reuse',
		clause: `you put a ship on ${printSpan(cellsOfLie(rules, lie))} in ${games} games of ${past.length}`,
		// Any placement of any ship would have been as striking.
		fluke: placements * rules.fleet.length * chanceOfAtLeast(games, chances),
	};
}

function fleetHabits(past: readonly (readonly Lie[])[]): Habit[] {
	const keys = past.map((lies) => lies.map(keyOf).sort().join());
	const games = Math.max(0, ...keys.map((key) => keys.filter((other) => other === key).length));
	const clause = `you used the same fleet in ${games} games of ${past.length}`;
	return games > 1 ? [{matter: 'reuse', clause, fluke: 0}] : [];
}

/** What stands out in a person's fleets, the most striking first. */
export function findHabits({rules, fleets}: Jobs['habits']['question']): string[] {
	const past = fleets.slice(-fleetsRemembered).map((fleet) => liesOf(rules, fleet));
	const lies = past.flat();
	return [
		...fleetHabits(past),
		...lies.map((lie) => placementHabit(rules, lie, past)),
		...traits.flatMap((trait) => traitHabits(rules, trait, lies)),
	]
		.filter(({fluke}) => fluke < rareEnough)
		.sort((a, b) => a.fluke - b.fluke)
		.filter((habit, index, all) => all.findIndex(({matter}) => matter === habit.matter) === index)
		.slice(0, mostHabits)
		.map(({clause}) => clause);
}
