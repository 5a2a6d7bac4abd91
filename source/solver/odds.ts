import {locationAt} from '../engine/location.ts';
import type {Evidence} from '../engine/shot.ts';
import {type Census, cellCounts, takeCensus} from './counting/census.ts';
import {Packer} from './counting/packer.ts';
import {cellsMarked, type Position, readPosition, unfired} from './position.ts';
import type {Odds} from './types.ts';

/** The exact odds, counted afresh. `Analyst` remembers them. */
export function countLayouts(evidence: Evidence): Odds {
	const position = readPosition(evidence);
	return oddsOf(position, takeCensus(position, new Packer(evidence.rules)));
}

export function oddsOf(position: Position, census: Census): Odds {
	const counts = cellCounts(position, census);
	const [best] = highest(cellsMarked(position, unfired), counts);
	// With no ship left to hit there is no best shot.
	const found = best !== undefined && counts[best] !== 0;
	const {layouts} = census;
	const chances = counts.map((count) => count / (layouts || 1));
	return {
		possible: layouts > 0,
		exact: true,
		chances,
		layouts,
		counts,
		best: found ? locationAt(position.rules, best) : undefined,
	};
}

/** Those of the cells that tie for the highest score, in the order given. */
export function highest(cells: readonly number[], scores: ArrayLike<number>): number[] {
	const top = cells.reduce((most, cell) => Math.max(most, scores[cell] as number), -Infinity);
	return cells.filter((cell) => scores[cell] === top);
}
