import {parseIslands} from '../notation/weapon-line.ts';
import {isRefusal, type Refusal} from '../refusal.ts';
import {modes} from './modes.ts';
import type {Rules} from './rules.ts';
import {parseRules} from './setup.ts';

/** A day's rules, and the missiles that the admiral needs under them on average. */
type DailySea = {readonly rules: Rules; readonly par: number};

type Weekday = {readonly islands: string; readonly weapons: Rules['weapons']; readonly par: number};

/** From Sunday, as `getUTCDay` counts. Past boards are dealt from these, so a change needs a new first day. */
const week: readonly Weekday[] = [
	{islands: 'B5,E2,E3,F8,F9,I6', weapons: {sonar: 2, strike: 2, torpedo: 2}, par: 27},
	{islands: 'E5,E6,F5,F6', weapons: {sonar: 2}, par: 38},
	{islands: 'B8,C8,C9,H2,H3,I3', weapons: {strike: 2}, par: 35},
	{islands: 'C5,D5,E5,F6,G6,H6', weapons: {torpedo: 3}, par: 32},
	{islands: 'C3,C8,E6,F5,H3,H8', weapons: {sonar: 2, strike: 1}, par: 34},
	{islands: 'A1,A2,B1,D4,G7,I10,J9,J10', weapons: {strike: 1, torpedo: 2}, par: 32},
	{islands: 'D4,D5,D7,E4,F7,G4,G6,G7', weapons: {sonar: 1, strike: 1, torpedo: 1}, par: 32},
];

const firstWeekdaySea = '2027-02-01';
const openSea: DailySea = {rules: modes.valencia, par: 44};

function sound<Value>(parsed: Value | Refusal): Value {
	if (isRefusal(parsed)) {
		throw new Error(parsed.refused);
	}

	return parsed;
}

export function dailySea(day: string): DailySea {
	if (day < firstWeekdaySea) {
		return openSea;
	}

	const {islands, weapons, par} = week[new Date(day).getUTCDay()] as Weekday;
	return {rules: sound(parseRules({...modes.valencia, islands: sound(parseIslands(islands)), weapons})), par};
}

/** The par of a day's board. One that an earlier release began has the open sea, whatever its day. */
export function parOf(day: string, rules: Rules): number {
	return rules.weapons ? dailySea(day).par : openSea.par;
}
