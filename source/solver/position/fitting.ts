import {
	bowOf,
	type PlacementId,
	placementCells,
	placementsWithin,
	strideOf,
} from '../../engine/fleet/placement.ts';
import {isWithinQuotas} from '../../engine/fleet/quotas.ts';
import {missed, type Position, unfired} from './position.ts';

/** The placements of one ship that agree with the shots. The other ships are not taken into account. */
export function fittingPlacements(position: Position, ship: number): readonly PlacementId[] {
	const {rules, marks, wrecks, namelessWrecks, forbiddenHits, quotas, isConsistent} = position;
	const wreck = isConsistent ? wrecks[ship] : [];
	if (wreck) {
		return wreck;
	}

	const length = rules.fleet[ship]?.length ?? 0;
	const inWater = placementsWithin(
		rules,
		length,
		(cell) => marks[cell] !== missed && !forbiddenHits[ship]?.includes(cell),
	);
	const placements =
		quotas.length === 0
			? inWater
			: inWater.filter((placement) => isWithinQuotas(quotas, placementCells(rules, placement, length)));
	// Had every cell been hit, the sinking would have been announced.
	const isAfloat = (placement: PlacementId): boolean => {
		for (let step = 0; step < length; step++) {
			if (marks[bowOf(placement) + step * strideOf(rules, placement)] === unfired) {
				return true;
			}
		}

		return false;
	};

	return (rules.sinking === 'silent' ? placements : placements.filter(isAfloat)).concat(
		namelessWrecks[ship] ?? [],
	);
}
