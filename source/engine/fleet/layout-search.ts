import type {Rules} from '../rules/rules.ts';
import {type Candidate, clashZone, overlaps} from './candidates.ts';
import {isWithinQuotas, type Quota, quotasAfter, shareOf} from './quotas.ts';

export type SearchOutcome = 'found' | 'none' | 'gave-up';

/** Ships to be laid on their candidates so that no two clash, every hit is covered and every quota is met. */
export type LayoutQuestion = {
	readonly rules: Rules;
	/** Ships in one group share their candidates, and are placed in the order of the groups. */
	readonly shipGroups: readonly {readonly length: number; readonly ships: readonly number[]}[];
	/** In the order in which to try them. */
	readonly candidates: readonly Candidate[];
	readonly hits: readonly number[];
	readonly quotas?: readonly Quota[];
};

/** What is still to be decided, once some ships have been placed. */
type Remainder = {
	/** The placements that clash with no ship placed so far, in the order in which to try them. */
	readonly open: readonly Candidate[];
	/** By ship group: how many ships are still to be placed. */
	readonly shipsLeft: readonly number[];
	/** The hits that no ship covers yet. */
	readonly hits: readonly number[];
	readonly quotas: readonly Quota[];
	/** How many cells of the ships still to be placed lie off the hits. */
	readonly spare: number;
};

function unhitCells({cells, hits}: Candidate): number {
	return cells.length - hits.length;
}

/** Placements of which one must be used: those over the hardest hit to cover, in an open quota, or else those of the next ship. */
function nextChoices({open, shipsLeft, hits, quotas, spare}: Remainder, deadEnds: Int32Array): Candidate[] {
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

	const quota = quotas.find(({left}) => left > 0);
	if (hardest === undefined && quota) {
		return open.filter(({cells}) => shareOf(quota, cells) > 0);
	}

	const nextGroup = shipsLeft.findIndex((ships) => ships > 0);
	return open.filter((candidate) =>
		hardest === undefined ? candidate.shipGroup === nextGroup : candidate.hits.includes(hardest),
	);
}

/** How many cells of the ships to be laid have not been hit. */
export function spareCells({shipGroups, hits}: LayoutQuestion): number {
	return shipGroups.reduce((sum, {length, ships}) => sum + length * ships.length, 0) - hits.length;
}

function afterPlacing(remainder: Remainder, chosen: Candidate, margin: number): Remainder {
	const zone = clashZone([chosen], margin);
	const shipsLeft = remainder.shipsLeft.map((ships, group) =>
		group === chosen.shipGroup ? ships - 1 : ships,
	);
	const spare = remainder.spare - unhitCells(chosen);
	const quotas = quotasAfter(remainder.quotas, chosen.cells);
	return {
		open: remainder.open.filter(
			(candidate) =>
				shipsLeft[candidate.shipGroup] !== 0 &&
				unhitCells(candidate) <= spare &&
				!overlaps(candidate, zone) &&
				isWithinQuotas(quotas, candidate.cells),
		),
		shipsLeft,
		hits: remainder.hits.filter((hit) => !chosen.hits.includes(hit)),
		quotas,
		spare,
	};
}

/**
 * Searches depth first for any one layout, and gives up after looking at `mostLooks` candidates. `deadEnds`
 * counts, by cell, how often a hit was left with no way to cover it. Such hits are covered first, so a search
 * that is given the counts of an earlier one learns from it.
 */
export function searchLayouts(
	question: LayoutQuestion,
	mostLooks: number,
	deadEnds: Int32Array = new Int32Array(question.rules.rows * question.rules.columns),
): SearchOutcome {
	const {rules, shipGroups, candidates, hits, quotas = []} = question;
	const margin = rules.apart ? 1 : 0;
	let looks = 0;

	function search(remainder: Remainder): SearchOutcome {
		if (remainder.shipsLeft.every((ships) => ships === 0)) {
			return remainder.hits.length === 0 && remainder.quotas.every(({left}) => left === 0) ? 'found' : 'none';
		}

		let untried = remainder.open;
		for (const chosen of nextChoices(remainder, deadEnds)) {
			looks += untried.length;
			if (looks > mostLooks) {
				return 'gave-up';
			}

			// The layouts with this placement are all searched here, so later choices can leave it out.
			untried = untried.filter((candidate) => candidate !== chosen);
			const outcome = search(afterPlacing({...remainder, open: untried}, chosen, margin));
			if (outcome !== 'none') {
				return outcome;
			}
		}

		return 'none';
	}

	const shipsLeft = shipGroups.map(({ships}) => ships.length);
	return search({open: candidates, shipsLeft, hits, quotas, spare: spareCells(question)});
}
