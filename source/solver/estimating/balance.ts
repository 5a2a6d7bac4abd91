import type {Candidate} from '../../engine/fleet/candidates.ts';
import {shareOf} from '../../engine/fleet/quotas.ts';
import type {Constraints} from '../counting/constraints.ts';

const rounds = 12;
/** The most cells that a ship can have in one quota. */
const sonarSide = 3;

function scaleTo(shares: Float64Array, members: readonly number[], total: number): void {
	let sum = 0;
	for (const member of members) {
		sum += shares[member] as number;
	}

	for (const member of members) {
		(shares[member] as number) *= total / (sum || 1);
	}
}

/** Favours or shuns each candidate by its cells in a quota, so that the cells expected there come nearer to it. */
function tiltTo(shares: Float64Array, cellsInQuota: readonly number[], left: number): void {
	const expected = cellsInQuota.reduce((sum, cells, index) => sum + cells * (shares[index] as number), 0);
	for (const [index, cells] of cellsInQuota.entries()) {
		(shares[index] as number) *= (left / (expected || 1)) ** (cells / sonarSide);
	}
}

/**
 * A rough chance for each candidate, which ignores clashes between ships. The chances are scaled again and
 * again, so that those over each hit add up to one and those of each group to its number of ships.
 */
export function balanceCandidates({shipGroups, candidates, hits, quotas}: Constraints): Float64Array {
	const ofShipGroup = shipGroups.map((): number[] => []);
	const overHit = new Map(hits.map((hit): [number, number[]] => [hit, []]));
	for (let index = 0; index < candidates.length; index++) {
		const candidate = candidates[index] as Candidate;
		ofShipGroup[candidate.shipGroup]?.push(index);
		for (const hit of candidate.hits) {
			overHit.get(hit)?.push(index);
		}
	}

	const cellsInQuotas = quotas.map((quota) => candidates.map(({cells}) => shareOf(quota, cells)));
	const shares = new Float64Array(candidates.length).fill(1);
	for (let round = 0; round < (hits.length + quotas.length > 0 ? rounds : 1); round++) {
		for (const [index, {left}] of quotas.entries()) {
			tiltTo(shares, cellsInQuotas[index] ?? [], left);
		}

		for (const members of overHit.values()) {
			scaleTo(shares, members, 1);
		}

		for (const [shipGroup, {ships}] of shipGroups.entries()) {
			scaleTo(shares, ofShipGroup[shipGroup] ?? [], ships.length);
		}
	}

	return shares;
}
