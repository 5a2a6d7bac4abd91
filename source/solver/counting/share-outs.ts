import {type PlacementId, placementCells} from '../../engine/fleet/placement.ts';
import {type Quota, shareOf} from '../../engine/fleet/quotas.ts';
import type {BoardSize} from '../../engine/rules/rules.ts';
import type {ShipChoices} from './layout-counts.ts';

/** The placements of one ship that have the same share of each quota. */
export type Part = {readonly shares: readonly number[]; readonly choice: ShipChoices};

/** Counts the layouts in which each ship takes one of its choices, `weight` times over. */
export type Pack = (choices: readonly ShipChoices[], weight: number) => void;

export function partsOf(board: BoardSize, quotas: readonly Quota[], choice: ShipChoices): Part[] {
	if (quotas.length === 0) {
		return [{shares: [], choice}];
	}

	const {length, tally} = choice;
	const groups = new Map<string, {shares: number[]; placements: PlacementId[]}>();
	for (const placement of choice.placements) {
		const cells = placementCells(board, placement, length);
		const shares = quotas.map((quota) => shareOf(quota, cells));
		const group = groups.get(shares.join()) ?? {shares, placements: []};
		group.placements.push(placement);
		groups.set(shares.join(), group);
	}

	return [...groups.values()].map(({shares, placements}) => ({shares, choice: {length, placements, tally}}));
}

/** Whether a ship can take its `shares` of what is `left` of each quota, and the `later` ships the rest. */
function fits(shares: readonly number[], left: readonly number[], later: readonly number[]): boolean {
	return shares.every((own, quota) => {
		const rest = (left[quota] as number) - own;
		return rest >= 0 && rest <= (later[quota] as number);
	});
}

/**
 * Calls `pack` for every way to share the quotas out among the ships, with the placements then left to each. No
 * layout belongs to two ways, so their counts add up. If the first two ships are `twins`, with the same parts, the two
 * ways that only swap them are given as one of weight 2. It stops once `proceed` returns false.
 */
export function shareOut(
	quotas: readonly Quota[],
	partsByShip: readonly (readonly Part[])[],
	twins: boolean,
	pack: Pack,
	proceed: () => boolean,
): void {
	const largest = partsByShip.map((parts) =>
		quotas.map((_, quota) => Math.max(...parts.map(({shares}) => shares[quota] as number))),
	);
	/** By ship, then by quota: the most that the later ships can take. */
	const room = partsByShip.map((_, ship) =>
		quotas.map((_, quota) => largest.slice(ship + 1).reduce((sum, most) => sum + (most[quota] as number), 0)),
	);
	const chosen: ShipChoices[] = [];
	const places: number[] = [];

	function packIfMet(left: readonly number[]): void {
		if (left.every((rest) => rest === 0)) {
			pack(chosen, twins && places[0] !== places[1] ? 2 : 1);
		}
	}

	function share(ship: number, left: readonly number[]): void {
		const [parts, later] = [partsByShip[ship], room[ship]];
		if (!parts || !later) {
			packIfMet(left);
			return;
		}

		for (let place = twins && ship === 1 ? (places[0] as number) : 0; place < parts.length; place++) {
			const {shares, choice} = parts[place] as Part;
			if (fits(shares, left, later) && (quotas.length === 0 || proceed())) {
				chosen[ship] = choice;
				places[ship] = place;
				share(
					ship + 1,
					left.map((rest, quota) => rest - (shares[quota] as number)),
				);
			}
		}
	}

	share(
		0,
		quotas.map(({left}) => left),
	);
}
