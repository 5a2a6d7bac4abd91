import {shareOf} from '../../engine/fleet/quotas.ts';
import type {Constraints} from '../counting/constraints.ts';
import {sumAt} from './vectors.ts';

const rounds = 12;
/** The most cells that a ship can have in one quota. */
const sonarSide = 3;

function scaleTo(shares: Float64Array, members: Int32Array, total: number): void {
	const factor = total / (sumAt(shares, members) || 1);
	for (let index = 0; index < members.length; index++) {
		(shares[members[index] as number] as number) *= factor;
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
	candidates.forEach((candidate, index) => {
		ofShipGroup[candidate.shipGroup]?.push(index);
		for (let place = 0; place < candidate.hits.length; place++) {
			overHit.get(candidate.hits[place] as number)?.push(index);
		}
	});

	const demands = [
		...[...overHit.values()].map((members) => ({members: new Int32Array(members), total: 1})),
		...shipGroups.map(({ships}, shipGroup) => ({
			members: new Int32Array(ofShipGroup[shipGroup] ?? []),
			total: ships.length,
		})),
	];
	const cellsInQuotas = quotas.map((quota) => candidates.map(({cells}) => shareOf(quota, cells)));
	const shares = new Float64Array(candidates.length).fill(1);
	for (let round = 0; round < (hits.length + quotas.length > 0 ? rounds : 1); round++) {
		quotas.forEach(({left}, index) => {
			tiltTo(shares, cellsInQuotas[index] ?? [], left);
		});
		demands.forEach(({members, total}) => {
			scaleTo(shares, members, total);
		});
	}

	return shares;
}
