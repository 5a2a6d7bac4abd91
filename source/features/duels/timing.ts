export const placingSeconds = 90;
/** How long an offer of a duel waits for its answer. */
export const answerSeconds = 30;

export const defaultTurnSeconds = 60;
export const turnSecondChoices: readonly number[] = [15, 30, defaultTurnSeconds, 120, 300];
export const codeLength = 6;
