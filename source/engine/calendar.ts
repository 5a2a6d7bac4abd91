import {printDay} from './notation/notation.ts';

/** The day, as `2026-01-31`, that a time falls on in some time zone. */
export type DayOf = (time: number) => string;

const minute = 60_000;
const hour = 60 * minute;
const dayLength = 24 * hour;

/** The day of daily board number 1. */
export const firstDay = '2025-01-01';
/** A daily board that is under way at midnight still counts if it is finished within this time. */
export const dailyGrace: number = hour;

export function addDays(day: string, days: number): string {
	return printDay(Date.parse(day) + days * dayLength);
}

export function isDay(text: string): boolean {
	return /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && addDays(text, 0) === text;
}

export function boardNumber(day: string): number {
	return (Date.parse(day) - Date.parse(firstDay)) / dayLength + 1;
}

/** When the next day begins. It is found by halving, since a change of the clocks may lengthen a day or skip its midnight. */
export function endOfDay(dayOf: DayOf, day: string): number {
	let [within, after] = [Date.parse(day) / minute, (Date.parse(day) + 2 * dayLength) / minute];
	while (after - within > 1) {
		const middle = Math.floor((within + after) / 2);
		[within, after] = dayOf(middle * minute) > day ? [within, middle] : [middle, after];
	}

	return after * minute;
}
