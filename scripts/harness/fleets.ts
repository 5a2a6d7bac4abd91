import {localDailySeed} from '../../source/client/text/daily.ts';
import type {Fleet} from '../../source/engine/fleet/fleet.ts';
import {cellsOf, deploy} from '../../source/engine/fleet/fleet.ts';
import {allLocations} from '../../source/engine/location.ts';
import {printLocation} from '../../source/engine/notation/notation.ts';
import {drawSeed, type Random, seededRandom} from '../../source/engine/random/random.ts';
import {dailySea} from '../../source/engine/rules/daily.ts';
import {type ModeName, modes} from '../../source/engine/rules/modes.ts';
import {finish} from '../../source/engine/task.ts';
import {deal} from '../../source/solver/dealing/deal.ts';

/** The cells of each ship that a seed hides. */
export function seededShips(mode: ModeName, seed: string): string[][] {
	return deploy(modes[mode], seededRandom(seed)).map((ship) => cellsOf(ship).map(printLocation));
}

/** The cells of each ship on a day's board, in the local game. */
export function dailyShips(day: string): string[][] {
	const {rules} = dailySea(day);
	const random = seededRandom(localDailySeed(day));
	const fleet = rules.islands ? (finish(deal(rules, drawSeed(random))) as Fleet) : deploy(rules, random);
	return fleet.map((ship) => cellsOf(ship).map(printLocation));
}

/** Every cell in reading order, which sinks any fleet. */
export function everyCell(mode: ModeName): string[] {
	return allLocations(modes[mode]).map(printLocation);
}

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
	const rest = [...items];
	return items.flatMap(() => rest.splice(random(rest.length), 1));
}
