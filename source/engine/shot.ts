import type {Location} from './location.ts';
import type {Rules} from './rules.ts';

/** A shot and its answer, holding only what the shooter is told. */
export type Shot = {
	readonly location: Location;
	readonly result: 'miss' | 'hit' | 'sunk' | 'repeat';
	/** On a sinking, the ship's index in the rules' fleet. */
	readonly ship?: number;
	/** On a sinking, the ship's cells, where the rules show them. */
	readonly wreck?: readonly Location[];
	/** Aimed before the previous shot was answered, as in a salvo. */
	readonly blind?: boolean;
};

/** All that a shooter knows of the enemy's waters, and all that the solver is given. */
export type Evidence = {readonly rules: Rules; readonly shots: readonly Shot[]};

export function isHit(shot: Shot): boolean {
	return shot.result === 'hit' || shot.result === 'sunk';
}
