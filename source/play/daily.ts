import {count, printDay} from '../engine/notation.ts';
import type {Shot} from '../engine/shot.ts';

export const dailySpent = "You have already played today's board; the next comes at midnight UTC";

const dayLength = 24 * 60 * 60 * 1000;
const shotsPerLine = 25;

function dayBefore(day: string): string {
	return printDay(Date.parse(day) - dayLength);
}

/** Days finished in a row, up to `today`. An unplayed today does not yet break the run. */
export function streakOf(finished: readonly string[], today: string): number {
	const days = new Set(finished);
	let streak = 0;
	for (let day = days.has(today) ? today : dayBefore(today); days.has(day); day = dayBefore(day)) {
		streak++;
	}

	return streak;
}

export function localDailySeed(day: string): string {
	return `daily board ${day}`;
}

const symbols: Record<Shot['result'], string> = {miss: '.', repeat: '.', hit: 'x', sunk: '#'};

/** A result to paste to friends. It shows the answers in order, and no cell. */
export function shareLines(day: string, shots: readonly Shot[], streak: number): string[] {
	const story = shots.map((shot) => symbols[shot.result]).join('');
	return [
		`Battleship ${day}: ${count(shots.length, 'shot')}, streak ${streak}`,
		...(story.match(new RegExp(`.{1,${shotsPerLine}}`, 'g')) ?? []),
	];
}
