import {count} from '../engine/notation.ts';
import {isRefusal} from '../engine/refusal.ts';
import type {Shot} from '../engine/shot.ts';
import {longestSeed} from './commands.ts';
import type {Session} from './session.ts';
import type {GameView} from './views.ts';

export const dailySpent = "You have already played today's board; the next comes at midnight UTC";

const shotsPerLine = 25;

/** Longer than any seed that a player may give, so that none of those deals a daily fleet. */
export function localDailySeed(day: string): string {
	return `daily board ${day}`.padEnd(2 * longestSeed, '.');
}

const symbols: Record<Shot['result'], string> = {miss: '.', repeat: '.', hit: 'x', sunk: '#'};

/** A finished daily board's result, to paste to friends. It shows the answers in order, and no cell. */
export async function shareLines(
	session: Session,
	{policy: {day}, ending, waters}: GameView,
): Promise<string[]> {
	if (day === undefined || ending?.reason !== 'sunk') {
		return [];
	}

	const streak = await session.send({type: 'streak', day});
	const story = waters[1].shots.map((shot) => symbols[shot.result]).join('');
	return [
		`Battleship ${day}: ${count(story.length, 'shot')}, streak ${isRefusal(streak) ? 0 : streak}`,
		...(story.match(new RegExp(`.{1,${shotsPerLine}}`, 'g')) ?? []),
	];
}
