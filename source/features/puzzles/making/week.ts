import type {Level, Size} from '../rules/puzzle.ts';

/** From Sunday, as `getUTCDay` counts. */
const week: readonly (readonly [Level, number])[] = [
	['expert', 10],
	['easy', 6],
	['easy', 7],
	['medium', 8],
	['medium', 9],
	['hard', 9],
	['hard', 10],
];

/** The level and size of the puzzle on a valid day, such as `2026-01-31`, without making it. */
export function dailyKind(day: string): {readonly level: Level; readonly size: Size} {
	const [level, side] = week[new Date(day).getUTCDay()] as [Level, number];
	return {level, size: {rows: side, columns: side}};
}
