import {cellsOf, deploy} from '../../source/engine/fleet/fleet.ts';
import {allLocations} from '../../source/engine/location.ts';
import {printLocation} from '../../source/engine/notation/notation.ts';
import {type Random, seededRandom} from '../../source/engine/random/random.ts';
import {type ModeName, modes} from '../../source/engine/rules/modes.ts';

/** The cells of each ship that a seed hides. */
export function seededShips(mode: ModeName, seed: string): string[][] {
	return deploy(modes[mode], seededRandom(seed)).map((ship) => cellsOf(ship).map(printLocation));
}

/** Every cell in reading order, which sinks any fleet. */
export function everyCell(mode: ModeName): string[] {
	return allLocations(modes[mode]).map(printLocation);
}

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
	const rest = [...items];
	return items.flatMap(() => rest.splice(random(rest.length), 1));
}
