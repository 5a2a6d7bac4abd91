import assert from 'node:assert/strict';
import {cellsOf} from '../../source/engine/fleet/fleet.ts';
import {allLocations, includesLocation, isIsland, type Location} from '../../source/engine/location.ts';
import {printLocation} from '../../source/engine/notation/notation.ts';
import {drawSeed, seededRandom} from '../../source/engine/random/random.ts';
import {isRefusal} from '../../source/engine/refusal.ts';
import {finish} from '../../source/engine/task.ts';
import type {RewardName} from '../../source/features/voyage/rewards.ts';
import {
	afterChoice,
	afterSea,
	begin,
	fleetSeedAt,
	offersAt,
	rulesAhead,
} from '../../source/features/voyage/voyage.ts';
import {deal} from '../../source/solver/dealing/deal.ts';

export type KnownSea = {
	/** The first on offer in the port before it. */
	readonly reward: RewardName | undefined;
	readonly ships: readonly string[];
	readonly water: readonly string[];
};

/** Where the ships lie in each sea of a voyage, for a player who always takes the first reward. */
export function knownSeas(seed: string): KnownSea[] {
	const known: KnownSea[] = [];
	for (let voyage = begin(1); !voyage.ending; voyage = afterSea(voyage, [])) {
		const index = known.length;
		const [reward] = index === 0 ? [] : offersAt(seed, index);
		voyage = reward ? afterChoice(voyage, reward) : voyage;
		const rules = rulesAhead(voyage);
		const fleet = finish(deal(rules, drawSeed(seededRandom(fleetSeedAt(seed, index)))));
		assert.ok(!isRefusal(fleet));
		const ships = fleet.flatMap(cellsOf);
		const isWater = (cell: Location): boolean => !isIsland(rules, cell) && !includesLocation(ships, cell);
		known.push({
			reward,
			ships: ships.map(printLocation),
			water: allLocations(rules).filter(isWater).map(printLocation),
		});
	}

	return known;
}
