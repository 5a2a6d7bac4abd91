import * as z from 'zod/mini';
import {rules, text, turnSeconds, whole} from '../../common/schemas.ts';
import {houseRules} from '../../engine/rules/rules.ts';
import {command, game} from '../command.ts';
import {mostDays, type SentChallenge} from '../correspondence/views.ts';
import type {DuelChoices, PresenceView} from './views.ts';

export const duelCommands = {
	quickMatch: command(),
	/** Tells what the private game with this code would be, and who offers it. */
	preview: command(() => ({code: text()})).answers<DuelChoices & {readonly name: string}>(),
	join: command(() => ({code: text()})),
	/**
	 * Offers a duel to the player with this name, or with no name to whoever comes with its code. One with a pace
	 * in days is stored, and is the answer. A live one is shown as an offer or a wait.
	 */
	challenge: command(() => ({
		name: z.optional(text()),
		rules: rules(),
		house: z.enum(houseRules),
		pace: z.union([z.strictObject({turnSeconds: turnSeconds()}), z.strictObject({days: whole(1, mostDays)})]),
		isPublic: z.optional(z.boolean()),
	})).answers<SentChallenge | undefined>(),
	/** An answer names its offer, so that it cannot be taken for an answer to the next one. */
	answer: command(() => ({offer: whole(), accepts: z.boolean()})),
	/** Finds the duel by its id or by a player's name, or else takes the latest. */
	watch: command(() => ({game: z.optional(game())})),
	/** A waiting player who has gone to another screen is asked before their duel begins. */
	waitInBackground: command(() => ({isInBackground: z.boolean()})),
	stopWaiting: command(),
};

export const chatCommands = {
	/** Only those who follow the lobby are told who is online, and hear its chat. */
	followLobby: command(() => ({isFollowing: z.boolean()})),
	who: command().answers<PresenceView>(),
	/** Speaks to the other player of this duel, or else to the lobby. */
	say: command(() => ({text: text(), game: z.optional(game())})),
	/** Mutes one player, or with no name everybody. */
	mute: command(() => ({isMuted: z.boolean(), name: z.optional(text())})),
};

declare module '../commands.ts' {
	interface Commands extends Readonly<typeof duelCommands>, Readonly<typeof chatCommands> {}
}
