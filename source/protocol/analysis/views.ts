import type {Fleet} from '../../engine/fleet/fleet.ts';
import type {Evidence} from '../../engine/game/shot.ts';
import type {Review} from '../../solver/types.ts';

export type Reviewed = {
	readonly evidence: Evidence;
	readonly review: Review;
	/** The ships fired at. Those of a daily board that was given up are withheld. */
	readonly fleet: Fleet | null;
	/** Whether somebody chose that fleet, which the adjusted score cannot allow for. */
	readonly isChosen: boolean;
};

export type Survival = {readonly shots: number; readonly usual: number};
