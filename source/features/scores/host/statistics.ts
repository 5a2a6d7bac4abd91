import {addDays} from '../../../engine/calendar.ts';
import type {Career, SoloStats} from '../../../scoring/career.ts';
import type {GameIndex} from '../../../scoring/game-index.ts';

export function soloStatsOf(career: Career, key: string): SoloStats | undefined {
	const entries = career.solo.filter(({mode}) => mode === key);
	const played = entries.reduce((sum, {games}) => sum + games, 0);
	return played === 0
		? undefined
		: {
				played,
				best: Math.min(...entries.map(({shots}) => shots)),
				mean: entries.reduce((sum, {shots, games}) => sum + shots * games, 0) / played,
				histogram: entries.map(({shots, games}) => [shots, games]),
			};
}

export function bestStreakOf(finished: readonly string[]): number {
	const runs = new Map<string, number>();
	for (const day of finished.toSorted()) {
		runs.set(day, (runs.get(addDays(day, -1)) ?? 0) + 1);
	}

	return Math.max(0, ...runs.values());
}

/** The ranked daily boards by the shots that they took, fewest first. */
export function dailySpread(gameIndex: GameIndex): [shots: number, games: number][] {
	const games = new Map<number, number>();
	for (const {role, shots} of gameIndex) {
		if (role === 'daily' && shots !== undefined) {
			games.set(shots, (games.get(shots) ?? 0) + 1);
		}
	}

	return [...games].sort(([a], [b]) => a - b);
}
