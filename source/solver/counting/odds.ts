import {locationAt} from '../../engine/location.ts';
import {cellsMarked, type Position, unfired} from '../position/position.ts';
import type {Odds} from '../types.ts';
import type {LayoutCounts} from './layout-counts.ts';

/** Sums past 2^53 pick up rounding errors. Keeping only this many digits lets equal chances still tie. */
const reliableDigits = 11;

export function oddsOf(position: Position, {exact, layouts, orderings, counts}: LayoutCounts): Odds {
	const shares = counts.map((count) => count / (layouts || 1));
	const chances = Number.isSafeInteger(layouts)
		? shares
		: shares.map((share) => Number(share.toPrecision(reliableDigits)));
	const [best] = highest(cellsMarked(position, unfired), chances);
	const isCounted = exact && Number.isSafeInteger(layouts * orderings);
	return {
		possible: layouts > 0,
		exact,
		chances,
		layouts: isCounted ? layouts * orderings : undefined,
		counts: isCounted ? counts.map((count) => count * orderings) : undefined,
		// With no ship left to hit there is no best shot.
		best: best !== undefined && chances[best] !== 0 ? locationAt(position.rules, best) : undefined,
	};
}

/** Those of the cells that tie for the highest score, in the order given. */
export function highest(cells: readonly number[], scores: ArrayLike<number>): number[] {
	const top = cells.reduce((most, cell) => Math.max(most, scores[cell] as number), -Infinity);
	return cells.filter((cell) => scores[cell] === top);
}
