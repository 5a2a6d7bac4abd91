import type {Choices, KeptRules, Settings} from '../../engine/accounts/profile.ts';

export type Identity =
	/** `alias` is a name for this run alone. */
	| {readonly kind: 'local'; readonly login: string; readonly alias?: string}
	| {readonly kind: 'key'; readonly login: string; readonly id: string}
	| {readonly kind: 'guest'; readonly login: string};

export type PlayerView = {
	readonly kind: 'local' | 'key' | 'guest';
	readonly name: string;
	readonly settings: Settings;
	readonly choices: Choices;
	readonly keptRules: readonly KeptRules[];
};

export const howToGetAKey = 'To keep games and scores, run ssh-keygen and reconnect.';
