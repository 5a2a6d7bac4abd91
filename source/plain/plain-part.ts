import type {StartCommand} from '../client/actions.ts';
import type {GameStore} from '../client/game-store.ts';
import type {Watchable} from '../common/observable.ts';
import type {Notification} from '../protocol/views.ts';
import type {LineIo} from './io/line-io.ts';

/** What a feature adds to the lines that are typed between games on a server. */
export type PlainPart = {
	/** The names of its commands that look for other players, and so can be typed during a game of one's own. */
	readonly meetings?: readonly string[];
	/** The names of its commands that open a game of one's own. */
	readonly ownGames?: readonly string[];
	/** The lines for one of its notifications. They are printed in a game or a puzzle too. */
	describeNews?(notification: Notification, session: GameStore): string[];
	readonly help?: readonly string[];
	/** Hears each command that has opened something. It may give whether further games are to be waited for. */
	follow?(lines: LineIo, session: GameStore, opened: StartCommand): Watchable<boolean> | undefined;
};
