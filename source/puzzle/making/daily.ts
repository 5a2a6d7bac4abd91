import {boardNumber, isDay} from '../../engine/calendar.ts';
import {quote, type Refusal, refuse} from '../../engine/refusal.ts';
import type {Level, Size} from '../rules/puzzle.ts';
import {capitalize, plural, sizeName} from '../rules/words.ts';
import {type MadePuzzle, makePuzzle} from './make.ts';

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

/**
 * A day's puzzle must be the same in every release. So none of these may change: `week`, the seed
 * below, `seededRandom`, `usualFleet`, each draw and choice in making/, which cells each technique
 * sets, its level and order, and which short supposition is chosen. A technique that is new must be
 * tried after all of those, and never in making. Sentences, the search, long suppositions and
 * elimination are free to change.
 */
export function dailyPuzzle(day: string, secret = ''): MadePuzzle | Refusal {
	return isDay(day)
		? makePuzzle({...dailyKind(day), seed: `daily\n${day}\n${secret}`})
		: refuse(`${quote(day)} is not a day; give one such as 2026-01-31`);
}

export type DailyResult = {
	readonly day: string;
	readonly milliseconds: number;
	readonly hints: number;
	readonly streak?: number;
	readonly serverName?: string;
};

/** `4:07`, or `1:04:07` */
export function printSolvingTime(milliseconds: number): string {
	const seconds = Math.floor(milliseconds / 1000);
	const minutes = Math.floor(seconds / 60);
	const padded = (part: number): string => String(part % 60).padStart(2, '0');
	return `${minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${padded(minutes)}`}:${padded(seconds)}`;
}

/** A result to paste to friends. It is made without the puzzle, so it can give nothing away. */
export function shareLines({day, milliseconds, hints, streak, serverName}: DailyResult): string[] {
	const {level, size} = dailyKind(day);
	return [
		`Battleship puzzle #${boardNumber(day)}${serverName ? `, ${serverName}` : ''}`,
		`${capitalize(level)} ${sizeName(size)} in ${printSolvingTime(milliseconds)}`,
		`${hints === 0 ? 'No hints' : plural(hints, 'hint')}${streak ? `, streak ${streak}` : ''}`,
	];
}
