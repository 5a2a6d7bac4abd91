import * as z from 'zod/mini';
import {rules, text, whole} from '../../common/schemas.ts';
import {houseRules} from '../../engine/rules/rules.ts';
import {command, game} from '../command.ts';
import type {CorrespondenceEntry, SentChallenge} from './views.ts';
import {mostDays} from './views.ts';

/** Once it is accepted, such a duel is opened, played and given up with the same commands as any other game. */
export const correspondenceCommands = {
	/** Challenges the player with this name, online or not. With no name, it gives a code for anybody to join with. */
	sendChallenge: command(() => ({
		name: z.optional(text()),
		rules: rules(),
		house: z.enum(houseRules),
		days: whole(1, mostDays),
	})).answers<SentChallenge>(),
	acceptChallenge: command(() => ({game: game()})),
	declineChallenge: command(() => ({game: game()})),
	/** The player's duels: first those that need something, then the rest under way, then the latest results. */
	correspondence: command().answers<readonly CorrespondenceEntry[]>(),
};

declare module '../commands.ts' {
	interface Commands extends Readonly<typeof correspondenceCommands> {}
}
