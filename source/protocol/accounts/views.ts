import type {Choices, KeptRules, Settings} from '../../engine/accounts/profile.ts';
import {type Refusal, refuse} from '../../engine/refusal.ts';
import {localPlayer} from '../../scoring/scores.ts';

export type Identity =
	/** `alias` is a name for this run alone. */
	| {readonly kind: 'local'; readonly login: string; readonly alias?: string}
	/** `id` is the player's. Their games go under `account`, which differs where accounts have been joined. */
	| {readonly kind: 'account'; readonly login: string; readonly id: string; readonly account?: string}
	| {readonly kind: 'guest'; readonly login: string; readonly id?: string};

export type PlayerView = {
	readonly kind: 'local' | 'account' | 'guest';
	readonly name: string;
	readonly settings: Settings;
	readonly choices: Choices;
	readonly keptRules: readonly KeptRules[];
};

/** The host does not know whether a guest came by SSH or in a browser, so this suits both. */
export function refuseGuest(what: string): Refusal {
	return refuse(`${what} needs an SSH key or a pass. Sign in from the menu, or make a key with ssh-keygen.`);
}

/** Whom somebody's games and settings are kept under. Nothing is kept for a guest. */
export function playerIdOf(identity: Identity): string | undefined {
	switch (identity.kind) {
		case 'local':
			return localPlayer;
		case 'account':
			return identity.id;
		case 'guest':
			return undefined;
	}
}
