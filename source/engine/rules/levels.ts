/** The computer players that a person can duel, weakest first. */
export const duelLevels = ['cadet', 'captain', 'admiral', 'nemesis'] as const;
export type DuelLevel = (typeof duelLevels)[number];
export const defaultDuelLevel: DuelLevel = 'captain';

export const levels = ['cadet', 'captain', 'greedy', 'admiral'] as const;
export type Level = (typeof levels)[number];
