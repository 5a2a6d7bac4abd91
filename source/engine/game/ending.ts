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

/** Whether a side must be told of an ending. Nobody needs to hear of a challenge that they declined, or that was taken back. */
export function isNewsTo(side: Side, {reason}: Ending): boolean {
	return reason !== 'withdrawn' && !(reason === 'declined' && side === 1);
}
