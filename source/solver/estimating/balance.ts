import type {Constraints, Hull} from '../counting/constraints.ts';

const rounds = 12;

function scaleTo(shares: Float64Array, members: readonly number[], total: number): void {
	let sum = 0;
	for (const member of members) {
		sum += shares[member] as number;
	}

	for (const member of members) {
		(shares[member] as number) *= total / (sum || 1);
	}
}

/** A rough chance for each hull, scaled in turn so that each hit has one ship and each ship group its number. */
export function balanceHulls({shipGroups, hulls, hits}: Constraints): Float64Array {
	const ofShipGroup = shipGroups.map((): number[] => []);
	const overHit = new Map(hits.map((hit): [number, number[]] => [hit, []]));
	for (let index = 0; index < hulls.length; index++) {
		const hull = hulls[index] as Hull;
		ofShipGroup[hull.shipGroup]?.push(index);
		for (const hit of hull.hits) {
			overHit.get(hit)?.push(index);
		}
	}

	const shares = new Float64Array(hulls.length).fill(1);
	for (let round = 0; round < (hits.length > 0 ? rounds : 1); round++) {
		for (const members of overHit.values()) {
			scaleTo(shares, members, 1);
		}

		for (const [shipGroup, {ships}] of shipGroups.entries()) {
			scaleTo(shares, ofShipGroup[shipGroup] ?? [], ships.length);
		}
	}

	return shares;
}
