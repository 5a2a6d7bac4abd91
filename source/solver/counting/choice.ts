import type {Berth} from '../position/placement-id.ts';

/** The berths open to one ship, and the tally of the layouts found with it in each. */
export type Choice = {
	readonly length: number;
	readonly berths: readonly Berth[];
	/** Indexed by berth. */
	readonly tally: Float64Array;
};
