import type {Side} from '../rules/rules.ts';

export type Ending = {
	readonly reason:
		| 'sunk'
		| 'resigned'
		/** The last missile that the rules allow left a ship afloat. */
		| 'out-of-missiles'
		| 'timeouts'
		| 'abandoned'
		/** By the admin. */
		| 'decided'
		/** The time of a correspondence duel ran out. */
		| 'deadline'
		/** These three end a challenge that was never accepted. */
		| 'declined'
		| 'withdrawn'
		| 'lapsed'
		| 'void';
	readonly winner?: Side;
};
