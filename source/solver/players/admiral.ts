import {type Census, cellCounts} from '../counting/census.ts';
import {highest} from '../odds.ts';
import {cellsMarked, type Position, unfired} from '../position.ts';

/** The cells that the admiral rates best, all equally. */
export function admiralTargets(position: Position, census: Census): number[] {
	return highest(cellsMarked(position, unfired), cellCounts(position, census));
}
