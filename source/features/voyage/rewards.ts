import type {Setup} from '../../engine/rules/rules.ts';
import type {Stock} from '../../engine/rules/weapons.ts';
import {cellsMarked, type Sea} from './seas.ts';

export const rewardNames = [
	'missiles',
	'strikes',
	'torpedoes',
	'sonars',
	'tide',
	'sabotage',
	'wager',
] as const;
export type RewardName = (typeof rewardNames)[number];

type Reward = {
	readonly label: string;
	/** What it gives, before this sea, in up to 23 columns. */
	summary(sea: Sea): string;
	/** Up to 38 columns. */
	readonly explanation: string;
	/** These are added to the stock at once, and stay until they are used. */
	readonly missiles?: number;
	readonly weapons?: Stock;
	/** What it changes in the next sea. */
	change?(setup: Setup, sea: Sea): Partial<Setup>;
	/** The missiles that it pays if the next sea is cleared under par. */
	readonly prize?: number;
};

export const rewards: Readonly<Record<RewardName, Reward>> = {
	missiles: {
		label: 'Missiles',
		summary: (): string => '5 missiles',
		explanation: 'They are yours, whatever happens.',
		missiles: 5,
	},
	strikes: {
		label: 'Strikes',
		summary: (): string => '2 strikes',
		explanation: 'Each fires at a cross of five cells.',
		weapons: {strike: 2},
	},
	torpedoes: {
		label: 'Torpedoes',
		summary: (): string => '2 torpedoes, 1 missile',
		explanation: 'Each runs along a line until it hits.',
		weapons: {torpedo: 2},
		missiles: 1,
	},
	sonars: {
		label: 'Sonars',
		summary: (): string => '4 sonars, 2 missiles',
		explanation: 'Each counts ship cells in a square.',
		weapons: {sonar: 4},
		missiles: 2,
	},
	tide: {
		label: 'Low tide',
		summary: (sea): string => `${cellsMarked(sea, ':').length} cells dry out`,
		explanation: 'No ship can lie on a sandbank.',
		change: ({islands = []}, sea): Partial<Setup> => ({islands: [...islands, ...cellsMarked(sea, ':')]}),
	},
	sabotage: {
		label: 'Sabotage',
		summary: (): string => 'One ship fewer to find',
		explanation: 'The next sea loses its smallest ship.',
		change: ({fleet}): Partial<Setup> => ({fleet: fleet.slice(0, -1)}),
	},
	wager: {
		label: 'Wager',
		summary: ({par}): string => `12 missiles if under ${par}`,
		explanation: 'Paid if the next sea takes that few.',
		prize: 12,
	},
};
