import type {Door} from '../doors.ts';

/** How a new player came. */
export type Arrival = {
	readonly door?: Door;
	/** It has just been made, with their name. */
	readonly newPass?: string;
	/** The id of the guest who has signed in as them. */
	readonly formerGuest?: string;
};
