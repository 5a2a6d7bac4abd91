import type {Feature} from '../feature.ts';
import {accounts} from './accounts/feature.ts';
import {assist} from './assist/feature.ts';
import {bots} from './bots/feature.ts';
import {competitions} from './competitions/feature.ts';
import {duels} from './duels/feature.ts';
import {puzzles} from './puzzles/feature.ts';
import {scores} from './scores/feature.ts';
import {training} from './training/feature.ts';
import {voyage} from './voyage/feature.ts';

/** Every feature, in the order in which menus and the help list them. One may use those before it. */
export const features: readonly Feature[] = [
	scores,
	accounts,
	duels,
	competitions,
	training,
	voyage,
	puzzles,
	assist,
	bots,
];
