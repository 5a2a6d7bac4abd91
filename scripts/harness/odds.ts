import type {Evidence} from '../../source/engine/shot.ts';
import {oddsOf} from '../../source/solver/odds.ts';
import {readPosition} from '../../source/solver/position.ts';
import {Surveyor} from '../../source/solver/surveyor.ts';
import type {Odds} from '../../source/solver/types.ts';

/** The odds, worked out afresh, where the game's `Analyst` would remember them. */
export function countLayouts(evidence: Evidence): Odds {
	const position = readPosition(evidence);
	return oddsOf(position, new Surveyor().census(position));
}
