import type {PlacementId} from '../position/placement-id.ts';

/** The placements open to one ship, and the tally of the layouts found with it in each. */
export type Choice = {
	readonly length: number;
	readonly placements: readonly PlacementId[];
	/** Indexed by placement. */
	readonly tally: Float64Array;
};
