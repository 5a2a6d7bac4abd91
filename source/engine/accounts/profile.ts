import type {Placement} from '../fleet/placement.ts';
import type {DuelLevel} from '../rules/levels.ts';
import {modes} from '../rules/modes.ts';
import type {HouseRule, Rules} from '../rules/rules.ts';

/** `auto` is dark or light, to suit the terminal's background. */
export const themeNames = ['auto', 'dark', 'light', 'colour-blind', 'monochrome'] as const;
export type ThemeName = (typeof themeNames)[number];

export type Settings = {
	readonly theme: ThemeName;
	readonly ascii: boolean;
	readonly vim: boolean;
	readonly mouse: boolean;
	readonly animation: boolean;
	readonly bell: boolean;
	/** The plain game prints results without the boards. */
	readonly quiet: boolean;
};

/** A computer level, or a second person at the same keyboard. */
type Opponent = DuelLevel | 'friend';

/** The moments at which a new player is given a line of help. */
export const tipNames = ['aim', 'hit', 'sunk'] as const;

export type TipName = (typeof tipNames)[number];

/** What the screens remember: mostly what was last chosen on those that start a game. */
export type Choices = {
	/** Whether the last new game was against `opponent`, and not alone. */
	readonly isDuel?: boolean;
	readonly soloRules?: Rules;
	readonly duelRules?: Rules;
	readonly house?: HouseRule;
	readonly opponent?: Opponent;
	readonly friend?: string;
	readonly turnSeconds?: number;
	readonly seenTips?: readonly TipName[];
};

/** The rules that New game offers for playing alone: those last chosen, or at first the classic game. */
export function soloRulesOf({soloRules}: Choices): Rules {
	return soloRules ?? modes['classic-10'];
}

export type KeptRules = {readonly name: string; readonly rules: Rules};
type KeptFleet = {
	readonly key: string;
	readonly ships: readonly (Placement & {readonly length: number})[];
};

/** What a player keeps besides games. A local player has no name here until they choose one. */
export type Profile = {
	readonly name?: string;
	readonly settings: Settings;
	readonly choices: Choices;
	readonly keptRules: readonly KeptRules[];
	/** The last fleet placed under each set of rules, latest first. */
	readonly fleets: readonly KeptFleet[];
	/** Nemesis remembers no duel that had ended by this time. */
	readonly forgottenUpTo?: number;
};

export const newProfile: Profile = {
	settings: {theme: 'auto', ascii: false, vim: false, mouse: true, animation: true, bell: true, quiet: false},
	choices: {},
	keptRules: [],
	fleets: [],
};

export const mostKeptRules = 12;
const mostKeptFleets = 12;

/** A change says only what differs, so that two copies of the game can each make theirs. */
export type ProfileChange = {
	readonly settings?: Partial<Settings>;
	readonly choices?: Choices;
	readonly keep?: KeptRules;
	/** The name of kept rules to drop. */
	readonly forget?: string;
	readonly fleet?: KeptFleet;
	readonly forgottenUpTo?: number;
};

function merged<Fields extends object>(before: Fields, change: Partial<Fields> = {}): Fields {
	return {
		...before,
		...Object.fromEntries(Object.entries(change).filter(([, value]) => value !== undefined)),
	};
}

export function withChange(
	profile: Profile,
	{settings, choices, keep, forget, fleet, forgottenUpTo}: ProfileChange,
): Profile {
	const others = profile.keptRules.filter(({name}) => name !== forget && name !== keep?.name);
	const fleets = profile.fleets.filter(({key}) => key !== fleet?.key);
	return {
		...merged(profile, {forgottenUpTo}),
		// Screens that watch the settings are drawn again whenever this is another object.
		settings: settings ? merged(profile.settings, settings) : profile.settings,
		choices: merged(profile.choices, choices),
		keptRules: keep ? [...others, keep] : others,
		fleets: fleet ? [fleet, ...fleets].slice(0, mostKeptFleets) : fleets,
	};
}
