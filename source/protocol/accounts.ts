import * as z from 'zod/mini';
import {choices, rules, settings, text} from '../common/schemas.ts';
import type {Choices, KeptRules, Settings} from '../engine/accounts/profile.ts';
import {type Refusal, refuse} from '../engine/refusal.ts';
import {localPlayer} from '../scoring/scores.ts';
import {command} from './command.ts';

export type Identity =
	/** `alias` is a name for this run alone. */
	| {readonly kind: 'local'; readonly login: string; readonly alias?: string}
	/** `id` is the player's. Their games go under `account`, which differs where accounts have been joined. */
	| {readonly kind: 'account'; readonly login: string; readonly id: string; readonly account?: string}
	/** An account that has no name yet. */
	| {readonly kind: 'guest'; readonly login: string; readonly id: string};

export type PlayerView = {
	readonly kind: 'local' | 'account' | 'guest';
	readonly name: string;
	readonly settings: Settings;
	readonly choices: Choices;
	readonly keptRules: readonly KeptRules[];
};

/** A guest costs nothing and may never come back, so what is ranked, or has others wait, is not for them. */
export function needsName({isGuest}: {readonly isGuest: boolean}, what: string): Refusal | undefined {
	return isGuest ? refuse(`${what} needs a name. Choose one, or sign in.`) : undefined;
}

/** Whom somebody's games and settings are kept under. */
export function playerIdOf(identity: Identity): string {
	return identity.kind === 'local' ? localPlayer : identity.id;
}

export const accountCommands = {
	rename: command(() => ({name: text()})),
	/** The change takes effect even if it cannot be saved. */
	changeProfile: command(() => ({
		settings: z.optional(z.partial(settings())),
		choices: z.optional(choices()),
		/** The name of kept rules to drop. */
		forget: z.optional(text()),
	})),
	keepRules: command(() => ({name: text(), rules: rules()})),
	/** Makes nemesis forget every duel so far. */
	forgetDuels: command(),
};
