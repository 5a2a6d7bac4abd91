import {listOf} from '../../common/schemas.ts';
import {command, game} from '../command.ts';
import type {GameView} from '../games/views.ts';
import {mostListed} from '../scores/commands.ts';
import type {CorrespondenceEntry} from './views.ts';

/** Once it is accepted, such a duel is opened, played and given up with the same commands as any other game. */
export const correspondenceCommands = {
	acceptChallenge: command(() => ({game: game()})),
	declineChallenge: command(() => ({game: game()})),
	/** The player's duels: first those that need something, then the rest under way, then the latest results. */
	correspondence: command().answers<readonly CorrespondenceEntry[]>(),
	/** The duels, of either pace, whose end the player has not seen. */
	inbox: command().answers<readonly GameView[]>(),
	markRead: command(() => ({games: listOf(game(), mostListed)})),
};

declare module '../commands.ts' {
	interface Commands extends Readonly<typeof correspondenceCommands> {}
}

declare module '../scores/views.ts' {
	interface Overview {
		/** Those under way, and those whose result the player has not seen. */
		readonly correspondence?: readonly CorrespondenceEntry[];
	}
}
