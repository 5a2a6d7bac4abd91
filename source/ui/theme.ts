import type {TextProps} from 'ink';

export type Look = Pick<
	TextProps,
	'color' | 'backgroundColor' | 'bold' | 'dimColor' | 'inverse' | 'underline'
>;

export const heatTones = ['heat0', 'heat1', 'heat2', 'heat3', 'heat4', 'heat5'] as const;

/** After a win each ship has a colour of its own. */
export const winTones = ['win0', 'win1', 'win2', 'win3', 'win4'] as const;

export type HullTone = 'ship' | 'wreck' | 'selected' | (typeof winTones)[number];
type TextTone =
	'plain' | 'strong' | 'muted' | 'title' | 'accent' | 'good' | 'bad' | 'border' | 'cursor' | 'field';
type MarkTone =
	| 'label'
	| 'water'
	| 'unknown'
	| 'litWater'
	| 'pencil'
	| 'suspect'
	| 'cleared'
	| 'miss'
	| 'fresh'
	| 'hit'
	| 'sinker'
	| 'aimed'
	| 'land'
	| 'sonar'
	| 'reach';
/** These are only ever fills. */
type FillTone =
	| 'sea'
	| 'lostSea'
	| 'wave'
	| 'swell'
	| 'banner'
	| 'shallows'
	| 'sand'
	| 'wood'
	| 'sounded'
	| 'flame'
	| 'glow'
	| 'splash'
	| 'sight'
	| 'hullEdge'
	| 'fitting'
	| 'wreckEdge'
	| 'wreckFitting';
export type Tone = TextTone | MarkTone | FillTone | HullTone | (typeof heatTones)[number];
export type Theme = Readonly<Record<Tone, Look>>;
