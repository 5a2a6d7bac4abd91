import {QuickRandom} from '../../engine/random/quick-random.ts';
import {seededRandom} from '../../engine/random/random.ts';
import type {Task} from '../../engine/task.ts';
import {balanceCandidates} from '../estimating/balance.ts';
import {type Candidate, type Constraints, clashZone, overlaps, spareCells} from './constraints.ts';

export type SearchOutcome = 'found' | 'none' | 'gave-up';

/** How many placements the whole search may look at, and how many one attempt may before it starts afresh. */
const mostLooks = 30_000_000;
const attemptLooks = 300_000;

/** What is still to be decided, once some ships have been placed. */
type Remainder = {
	/** The placements that clash with no ship placed so far, in the order in which to try them. */
	readonly open: readonly Candidate[];
	/** By ship group: how many ships are still to be placed. */
	readonly shipsLeft: readonly number[];
	/** The hits that no ship covers yet. */
	readonly hits: readonly number[];
	/** How many cells of the ships still to be placed lie off the hits. */
	readonly spare: number;
};

function unhitCells({cells, hits}: Candidate): number {
	return cells.length - hits.length;
}

/** Placements of which one must be used: those over the hardest hit to cover, or else those of the next ship. */
function nextChoices({open, shipsLeft, hits, spare}: Remainder, deadEnds: Int32Array): Candidate[] {
	const overCell = new Int32Array(deadEnds.length);
	const leastUnhit = shipsLeft.map((ships) => (ships > 0 ? Infinity : 0));
	for (const candidate of open) {
		leastUnhit[candidate.shipGroup] = Math.min(
			leastUnhit[candidate.shipGroup] as number,
			unhitCells(candidate),
		);
		for (const hit of candidate.hits) {
			(overCell[hit] as number)++;
		}
	}

	const ease = (hit: number): number => (overCell[hit] as number) / (1 + (deadEnds[hit] as number));
	const [hardest] = hits.toSorted((a, b) => ease(a) - ease(b));
	if (hardest !== undefined && overCell[hardest] === 0) {
		(deadEnds[hardest] as number)++;
		return [];
	}

	// Even if each ship covered as many hits as it can, some would stay uncovered.
	if (leastUnhit.reduce((sum, cells, group) => sum + cells * (shipsLeft[group] as number), 0) > spare) {
		return [];
	}

	const nextGroup = shipsLeft.findIndex((ships) => ships > 0);
	return open.filter((candidate) =>
		hardest === undefined ? candidate.shipGroup === nextGroup : candidate.hits.includes(hardest),
	);
}

/** One depth-first search, which tries the placements in the order given. */
function attempt(constraints: Constraints, order: readonly Candidate[], deadEnds: Int32Array): SearchOutcome {
	const {margin, shipGroups} = constraints;
	let looks = 0;

	function search(remainder: Remainder): SearchOutcome {
		if (remainder.shipsLeft.every((ships) => ships === 0)) {
			return remainder.hits.length === 0 ? 'found' : 'none';
		}

		let untried = remainder.open;
		for (const chosen of nextChoices(remainder, deadEnds)) {
			looks += untried.length;
			if (looks > attemptLooks) {
				return 'gave-up';
			}

			// The layouts with this placement are all searched now, so later choices can leave it out.
			untried = untried.filter((candidate) => candidate !== chosen);
			const zone = clashZone([chosen], margin);
			const shipsLeft = remainder.shipsLeft.map(
				(ships, group) => ships - (group === chosen.shipGroup ? 1 : 0),
			);
			const spare = remainder.spare - unhitCells(chosen);
			const outcome = search({
				open: untried.filter(
					(candidate) =>
						shipsLeft[candidate.shipGroup] !== 0 &&
						unhitCells(candidate) <= spare &&
						!overlaps(candidate, zone),
				),
				shipsLeft,
				hits: remainder.hits.filter((hit) => !chosen.hits.includes(hit)),
				spare,
			});
			if (outcome !== 'none') {
				return outcome;
			}
		}

		return 'none';
	}

	const shipsLeft = shipGroups.map(({ships}) => ships.length);
	return search({open: order, shipsLeft, hits: constraints.hits, spare: spareCells(constraints)});
}

/**
 * Looks for any one layout that fits, for positions in which sampling met none. A bad early choice can trap
 * a search for a long time, so it makes many short attempts, each trying the likely placements in a new order.
 */
export function* searchForLayout(constraints: Constraints): Task<SearchOutcome> {
	const chances = balanceCandidates(constraints);
	const random = new QuickRandom(seededRandom('layout search'));
	// By cell: how often a hit was left with no way to cover it. Later attempts cover such hits first.
	const deadEnds = new Int32Array(constraints.rules.rows * constraints.rules.columns);
	for (let looks = 0; looks < mostLooks; looks += attemptLooks) {
		yield looks / mostLooks;
		const order = constraints.candidates
			.map((candidate, index) => ({
				candidate,
				score: (chances[index] as number) * 4 ** (candidate.hits.length + 2 * random.fraction()),
			}))
			.sort((a, b) => b.score - a.score)
			.map(({candidate}) => candidate);
		const outcome = attempt(constraints, order, deadEnds);
		if (outcome !== 'gave-up') {
			return outcome;
		}
	}

	return 'gave-up';
}
