import {defaultDuelMode, modes} from '../../engine/rules/modes.ts';
import type {MatchChoices} from './views.ts';

export {timeoutsToForfeit} from '../../engine/game/game.ts';

export const placingSeconds = 90;
/** How long an offer of a duel waits for its answer. */
export const answerSeconds = 30;
export const comeBackMinutes = 2;
/** After a restart, how long a duel waits for both of its players before it is void. */
export const restartMinutes = 15;

export const defaultTurnSeconds = 60;
export const turnSecondChoices: readonly number[] = [15, 30, defaultTurnSeconds, 120, 300];
export const codeLength = 6;

export const quickChoices: MatchChoices = {
	rules: modes[defaultDuelMode],
	house: 'standard',
	turnSeconds: defaultTurnSeconds,
};
