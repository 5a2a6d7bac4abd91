import type {Hull, Puzzle} from '../counting/constraints.ts';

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

/** A rough chance for each hull, scaled in turn so that each hit has one ship and each squadron its number. */
export function balanceHulls({squadrons, hulls, hits}: Puzzle): Float64Array {
	const ofSquadron = squadrons.map((): number[] => []);
	const overHit = new Map(hits.map((hit): [number, number[]] => [hit, []]));
	for (let index = 0; index < hulls.length; index++) {
		const hull = hulls[index] as Hull;
		ofSquadron[hull.squadron]?.push(index);
		for (const hit of hull.hits) {
			overHit.get(hit)?.push(index);
		}
	}

	const shares = new Float64Array(hulls.length).fill(1);
	for (let round = 0; round < (hits.length > 0 ? rounds : 1); round++) {
		for (const members of overHit.values()) {
			scaleTo(shares, members, 1);
		}

		for (const [squadron, {ships}] of squadrons.entries()) {
			scaleTo(shares, ofSquadron[squadron] ?? [], ships.length);
		}
	}

	return shares;
}
