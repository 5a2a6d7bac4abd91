import * as z from 'zod/mini';
import {
	day,
	identifier,
	identifierPattern,
	isWithin,
	label,
	labelPattern,
	latestTime,
	matches,
	whole,
} from '../../common/schemas.ts';
import {policyOf} from '../../engine/game/kinds.ts';
import type {GameRecord} from '../../engine/game/record.ts';
import type {Ladder} from '../../scoring/ratings.ts';
import type {Score} from '../../scoring/scores.ts';
import {defineFormat, type Format, type Upgrade} from '../files/format.ts';

export const ladderFile = 'ladder.json';
export const indexFile = 'tables.json';
export const tablePattern: RegExp = /^(ladder|(scores|daily)\/[a-z\d-]{1,64})\.json$/;

export function rulesTable(key: string): string {
	return `scores/${key}.json`;
}

export function dailyTable(date: string): string {
	return `daily/${date}.json`;
}

export function tableOf(record: GameRecord): string {
	const date = policyOf(record.kind).day;
	return date ? dailyTable(date) : rulesTable(record.rules.key);
}

/** Checked by hand: over a server's thousands of scores, a schema would double the time that `scores` takes. */
function isScore(entry: unknown): entry is Score {
	const {player, game, name, shots, efficiency, time} = (entry ?? {}) as Record<keyof Score, unknown>;
	return (
		matches(player, identifierPattern) &&
		matches(game, identifierPattern) &&
		matches(name, labelPattern) &&
		Number.isInteger(shots) &&
		isWithin(shots, 1, 10_000) &&
		isWithin(efficiency, 0, 100) &&
		isWithin(time, 0, latestTime)
	);
}

export const tableFormat: Format<{scores: readonly Score[]}> = defineFormat(
	() =>
		z.strictObject({scores: z.custom<Score[]>((scores) => Array.isArray(scores) && scores.every(isScore))}),
	{isLarge: true},
);

const fromFormat1: Upgrade = ({rungs, ...ladder}) => ({...ladder, ratedPlayers: rungs});

export const ladderFormat: Format<Ladder> = defineFormat(
	() =>
		z.strictObject({
			ratedPlayers: z.array(
				z.strictObject({
					player: identifier(),
					name: label(),
					rating: z.int(),
					wins: whole(),
					losses: whole(),
				}),
			),
			recent: z.array(z.strictObject({game: identifier(), day: day(), pair: label(), points: whole()})),
		}),
	{isLarge: true, upgrades: [fromFormat1]},
);

/** The tables that there should be. It tells one that was deleted from one that nobody has played for. */
export const indexFormat: Format<{files: readonly string[]}> = defineFormat(
	() =>
		z.strictObject({
			files: z.array(z.string().check(z.regex(tablePattern))),
		}),
	{isLarge: true},
);
