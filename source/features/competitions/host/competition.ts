import type {Refusal} from '../../../engine/refusal.ts';
import type {ProjectorContent} from '../protocol/projector.ts';
import type {Pin} from '../store/club-file.ts';

/** An event or a tournament, as far as its name, its PIN and the projector go. */
export type Competition = {
	readonly type: Pin['type'];
	readonly id: string;
	readonly name: string;
	readonly classId?: string;
	/** Whether people can still come in. */
	readonly isOpen: boolean;
	/** Whether people are playing it, or waiting to, in one room: a lesson or a live tournament that is not over. */
	readonly isInRoom: boolean;
	/** Whether a player takes part, however they came. */
	has(player: string): Promise<boolean>;
	/** Does whatever else it takes to enter a player, or to take one out. */
	enter?(player: string, options: {byAdmin: boolean}): Promise<Refusal | undefined>;
	withdraw?(player: string): Promise<Refusal | undefined>;
	project(): Promise<ProjectorContent>;
	/** Hides it from everybody. All that is stored of it stays. */
	delete(): Promise<void>;
};
