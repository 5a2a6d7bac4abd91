import * as z from 'zod/mini';
import {listOf, rules, text, turnSeconds, whole} from '../../common/schemas.ts';
import {houseRules} from '../../engine/rules/rules.ts';
import {command, game} from '../../protocol/command.ts';
import type {GameView} from '../../protocol/games/views.ts';
import {mostListed} from '../../protocol/overview.ts';
import type {
	ChatLine,
	CorrespondenceEntry,
	DuelChoices,
	LobbyView,
	MutesView,
	OfferView,
	PresenceView,
	WaitView,
} from './views.ts';
import {mostDays, type SentChallenge} from './views.ts';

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

/** Once it is accepted, such a duel is opened, played and given up with the same commands as any other game. */
export const correspondenceCommands = {
	/** Answers with the name, as it is written, of the player who can be challenged by this one. */
	findOpponent: command(() => ({name: text()})).answers<string>(),
	acceptChallenge: command(() => ({game: game()})),
	declineChallenge: command(() => ({game: game()})),
	/** The player's duels: first those that need something, then the rest under way, then the latest results. */
	correspondence: command().answers<readonly CorrespondenceEntry[]>(),
	/** The duels, of either pace, whose end the player has not seen. */
	inbox: command().answers<readonly GameView[]>(),
	markRead: command(() => ({games: listOf(game(), mostListed)})),
};

declare module '../../protocol/overview.ts' {
	interface Overview {
		/** Those under way, and those whose result the player has not seen. */
		readonly correspondence?: readonly CorrespondenceEntry[];
	}
}

declare module '../../protocol/commands.ts' {
	interface Commands
		extends Readonly<typeof duelCommands & typeof chatCommands & typeof correspondenceCommands> {}
}

declare module '../../client/actions.ts' {
	interface StartCommands
		extends Record<'quickMatch' | 'join' | 'challenge' | 'watch' | 'followLobby' | 'acceptChallenge', true> {}
}

declare module '../../protocol/views.ts' {
	interface Views {
		readonly lobby: LobbyView;
		/** Set while the connection follows the lobby. */
		readonly presence: PresenceView | null;
		readonly wait: WaitView | null;
		readonly offer: OfferView | null;
		readonly mutes: MutesView;
	}

	interface Notifications {
		duelEnded: {readonly type: 'duelEnded'; readonly game: GameView};
		/** A correspondence duel has begun to wait for the player. */
		duelWaits: {readonly type: 'duelWaits'; readonly entry: CorrespondenceEntry};
		chat: {readonly type: 'chat'; readonly line: ChatLine};
		/** The admin has kicked or muted whoever has these names, so their lines must leave the screen. */
		chatTakenBack: {readonly type: 'chatTakenBack'; readonly names: readonly string[]};
	}
}
