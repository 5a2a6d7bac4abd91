import {addDays} from '../engine/calendar.ts';
import {policyOf} from '../engine/game/kinds.ts';
import {type GameRecord, isAgainstSelf, sideOf, unrankedReason} from '../engine/game/record.ts';
import {replay} from '../engine/game/replay.ts';
import {otherSide} from '../engine/rules/rules.ts';
import {scoreOf} from './scores.ts';

/** One player's totals. It stays small however many games they play. */
export type Career = {
	/** How many ranked solo games took a number of shots. `mode` is the key of their rules. */
	readonly solo: readonly {readonly mode: string; readonly shots: number; readonly games: number}[];
	/** By the computer's level, or `people`. */
	readonly duels: readonly {readonly against: string; readonly wins: number; readonly losses: number}[];
	/** The days whose daily board was finished. */
	readonly dailies: readonly string[];
	/** Games counted here but perhaps not yet archived, which a retry must not count again. */
	readonly counted: readonly string[];
};

export const emptyCareer: Career = {solo: [], duels: [], dailies: [], counted: []};

/** A player's own ranked games under one set of rules. */
export type SoloStats = {
	readonly played: number;
	readonly best: number;
	readonly mean: number;
	/** Games by the shots that they took. */
	readonly histogram: readonly (readonly [shots: number, games: number])[];
};

function withSolo(career: Career, mode: string, shots: number): Career {
	const tally = career.solo.find((entry) => entry.mode === mode && entry.shots === shots);
	const others = career.solo.filter((entry) => entry !== tally);
	return {...career, solo: [...others, {mode, shots, games: (tally?.games ?? 0) + 1}]};
}

function withDuel(career: Career, against: string, won: boolean): Career {
	const tally = career.duels.find((entry) => entry.against === against) ?? {against, wins: 0, losses: 0};
	const others = career.duels.filter((entry) => entry !== tally);
	const updated = won ? {...tally, wins: tally.wins + 1} : {...tally, losses: tally.losses + 1};
	return {...career, duels: [...others, updated]};
}

/** Adds a game to a career. Gives the same object if the game does not count. */
export function withGame(career: Career, record: GameRecord, player: string): Career {
	const {day, countsAsDuel} = policyOf(record.kind);
	const score = scoreOf(record);
	if (score) {
		return day
			? {...career, dailies: [...career.dailies, day]}
			: withSolo(career, record.rules.key, score.shots);
	}

	const winner =
		countsAsDuel && !record.isStruck && !isAgainstSelf(record) ? replay(record).ending?.winner : undefined;
	const side = sideOf(record, player);
	const opponent = record.contestants[otherSide(side)];
	// A win with a hint is not counted. A loss is, or a hint would be a way to avoid one.
	return winner === undefined || (winner === side && unrankedReason(record))
		? career
		: withDuel(career, opponent?.kind === 'computer' ? opponent.name : 'people', winner === side);
}

export function keysPlayed(career: Career): string[] {
	return [...new Set(career.solo.map(({mode}) => mode))];
}

/** The best of the games under some rules, leaving out one that took `shots`. */
export function bestBesides(career: Career, key: string, shots: number): number | undefined {
	const others = career.solo.filter(
		(entry) => entry.mode === key && (entry.shots !== shots || entry.games > 1),
	);
	return others.length === 0 ? undefined : Math.min(...others.map((entry) => entry.shots));
}

/** Days finished in a row, up to `today`. An unplayed today does not yet break the run. */
export function streakOf(finished: readonly string[], today: string): number {
	const days = new Set(finished);
	let streak = 0;
	for (let day = days.has(today) ? today : addDays(today, -1); days.has(day); day = addDays(day, -1)) {
		streak++;
	}

	return streak;
}
