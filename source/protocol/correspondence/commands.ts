import {command, game} from '../command.ts';
import type {CorrespondenceEntry} from './views.ts';

/** Once it is accepted, such a duel is opened, played and given up with the same commands as any other game. */
export const correspondenceCommands = {
	acceptChallenge: command(() => ({game: game()})),
	declineChallenge: command(() => ({game: game()})),
	/** The player's duels: first those that need something, then the rest under way, then the latest results. */
	correspondence: command().answers<readonly CorrespondenceEntry[]>(),
};

declare module '../commands.ts' {
	interface Commands extends Readonly<typeof correspondenceCommands> {}
}
