import type {Rules} from '../../../engine/rules/rules.ts';
import type {WaysIn} from '../../../protocol/ways-in.ts';
import type {TournamentView} from './tournaments.ts';

/** A pupil on the projector. */
export type ProjectorRow = {
	readonly player: string;
	readonly name: string;
	readonly isOnline: boolean;
	/** Unset until a game of theirs counts. */
	readonly rank?: number;
	readonly mark?: number;
	/** The games that have ended, with the share of the current one's ship cells that are hit. */
	readonly progress: number;
};

/** How people get in. A server that is stopped has no way in. */
export type Entrance = Partial<WaysIn> & {
	readonly pin?: {readonly digits: string; readonly isLocked: boolean; readonly makesNames: boolean};
	/** Each lets one pupil back in. */
	readonly returnCodes: readonly {readonly player: string; readonly digits: string}[];
	readonly hasRemoved: boolean;
};

/** What a class is shown of an event or a tournament. */
export type ProjectorContent = {
	readonly name: string;
	readonly rules: Rules;
	/** The length of a lesson that has yet to start. */
	readonly minutes?: number;
	readonly phase: 'waiting' | 'playing' | 'over';
	readonly games: number;
	readonly secondsLeft: number;

	/** Best first, or while the lesson waits in the order of arrival. */
	readonly rows: readonly ProjectorRow[];
	/** A tournament has a table or a bracket of its own, in place of marks and progress. */
	readonly tournament?: TournamentView;
};

export type ProjectorView = Entrance & ProjectorContent;
