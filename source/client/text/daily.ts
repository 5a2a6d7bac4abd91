import {boardNumber} from '../../engine/calendar.ts';
import type {Shot} from '../../engine/game/shot.ts';
import {byMissile} from '../../engine/game/shot.ts';
import {count} from '../../engine/notation/notation.ts';
import {isRefusal} from '../../engine/refusal.ts';
import {parOf} from '../../engine/rules/daily.ts';
import {longestSeed} from '../../protocol/games/commands.ts';
import type {GameView} from '../../protocol/games/views.ts';
import type {GameStore} from '../game-store.ts';
import type {Unit} from './results.ts';

/** `5 h 12 min`, until the next board. */
export function describeTimeLeft({today, clock}: GameStore): string {
	const minutes = Math.max(1, Math.ceil((today.get().endsAt - clock.now()) / 60_000));
	return `${minutes < 60 ? '' : `${Math.floor(minutes / 60)} h `}${minutes % 60} min`;
}

export function describeSpent(session: GameStore): string {
	return `You have already played today's board; the next comes in ${describeTimeLeft(session)}`;
}

/** Longer than any seed that a player may give, so that none of those deals a daily fleet. */
export function localDailySeed(day: string): string {
	return `daily board ${day}`.padEnd(2 * longestSeed, '.');
}

/** The squares in a row of the shared result. Each is two columns wide, and a row must fit beside a board. */
const squaresPerRow = 15;
const mostRows = 4;
const squares = {colour: ['🟦', '🟧', '🟥'], ascii: ['.', 'x', '#']};
const strengths: Record<Shot['result'], number> = {miss: 0, repeat: 0, sounding: 0, hit: 1, sunk: 2};

/** The best answer to each missile, in the order of firing. In a long game a square stands for the better of two. */
function printStory(shots: readonly Shot[], symbols: readonly string[]): string[] {
	const chunks = <Item>(items: readonly Item[], size: number): Item[][] =>
		Array.from({length: Math.ceil(items.length / size)}, (_, index) =>
			items.slice(index * size, (index + 1) * size),
		);
	const missiles = byMissile(shots);
	const story = chunks(missiles, Math.ceil(missiles.length / (squaresPerRow * mostRows))).map(
		(group) => symbols[Math.max(...group.flat().map(({result}) => strengths[result]))],
	);
	return chunks(story, squaresPerRow).map((row) => row.join(''));
}

async function describeStreak(session: GameStore, day: string): Promise<string | undefined> {
	const streak = await session.send({type: 'streak', day});
	return isRefusal(streak) ? undefined : `streak ${streak}`;
}

/** Whether a finished game's result is all there. That of a daily board includes its score without luck. */
export function isSettled({isScoring, isAdjusting, policy}: GameView): boolean {
	return !isScoring && !(policy.day && isAdjusting);
}

/** A finished daily board's result, to paste to friends. It names no cell, and is at most 38 columns by 7 lines. */
export async function shareLines(
	session: GameStore,
	view: GameView,
	form: keyof typeof squares,
	unit: Unit = 'shot',
): Promise<string[]> {
	const {
		policy: {day},
		ending,
		waters,
		unranked,
	} = view;
	if (day === undefined || ending?.reason !== 'sunk') {
		return [];
	}

	const {serverName} = session.today.get();
	const {shots, counters} = waters[1];
	const streak = unranked ? 'unranked' : await describeStreak(session, day);
	const par = `par ${parOf(day, view.rules)}`;
	const adjusted = view.adjustedScore?.adjustedShots;
	const figures = [count(counters.fired, unit), par, streak ?? []];
	return [
		`Battleship #${boardNumber(day)}${serverName ? `, ${serverName}` : ''}`,
		figures.flat().join(', '),
		...(adjusted === undefined ? [] : [`${adjusted.toFixed(1)} without luck`]),
		...printStory(shots, squares[form]),
	];
}
