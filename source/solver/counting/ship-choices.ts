import type {PlacementId} from '../position/placement-id.ts';

/** The placements that one ship may take. Counting adds to `tally` how many layouts use each. */
export type ShipChoices = {
	readonly length: number;
	readonly placements: readonly PlacementId[];
	/** Indexed by placement. */
	readonly tally: Float64Array;
};
