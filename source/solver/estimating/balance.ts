import type {Candidate} from '../../engine/fleet/candidates.ts';
import type {Constraints} from '../counting/constraints.ts';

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

/**
 * A rough chance for each candidate, which ignores clashes between ships. The chances are scaled again and
 * again, so that those over each hit add up to one and those of each group to its number of ships.
 */
export function balanceCandidates({shipGroups, candidates, hits}: Constraints): Float64Array {
	const ofShipGroup = shipGroups.map((): number[] => []);
	const overHit = new Map(hits.map((hit): [number, number[]] => [hit, []]));
	for (let index = 0; index < candidates.length; index++) {
		const candidate = candidates[index] as Candidate;
		ofShipGroup[candidate.shipGroup]?.push(index);
		for (const hit of candidate.hits) {
			overHit.get(hit)?.push(index);
		}
	}

	const shares = new Float64Array(candidates.length).fill(1);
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
