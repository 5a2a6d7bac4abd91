import type {Evidence} from '../../source/engine/game/shot.ts';
import {LayoutCounter} from '../../source/solver/counting/layout-counter.ts';
import {oddsOf} from '../../source/solver/counting/odds.ts';
import {readPosition} from '../../source/solver/position/position.ts';
import type {Odds} from '../../source/solver/types.ts';

/** The odds, worked out afresh, without the caches of a `PositionAnalyzer`. */
export function countLayouts(evidence: Evidence): Odds {
	const position = readPosition(evidence);
	return oddsOf(position, new LayoutCounter().layoutCounts(position));
}
