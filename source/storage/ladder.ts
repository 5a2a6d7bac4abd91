import * as z from 'zod/mini';
import {printDay} from '../engine/notation.ts';
import type {Documents} from './documents.ts';
import {day, defineFormat, type Format, identifier, label, whole} from './format.ts';
import {matchFolder} from './game-files.ts';

const firstRating = 1200;
const ratedPerPairPerDay = 3;
/** Elo's K: the most that one game can move a rating. */
const stake = 32;
const ladderFile = 'ladder.json';

export type Rung = {
	readonly player: string;
	readonly name: string;
	readonly rating: number;
	readonly wins: number;
	readonly losses: number;
};

type RatedGame = {
	readonly game: string;
	readonly day: string;
	readonly pair: string;
	readonly points: number;
};

/** `recent` holds the day's rated games: it limits a pair, and stops a retry from rating one twice. */
type Ladder = {readonly rungs: readonly Rung[]; readonly recent: readonly RatedGame[]};

const ladderFormat: Format<Ladder> = defineFormat(
	() =>
		z.strictObject({
			rungs: z.array(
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
	{isLarge: true},
);

type Rival = {readonly id: string; readonly name: string};

export function readRungs(documents: Documents): readonly Rung[] {
	return documents.read(ladderFile, ladderFormat)?.rungs ?? [];
}

/** Rates a game once and gives the points that changed hands; nothing if the pair is over its limit. */
export function rateGame(
	documents: Documents,
	{game, time, winner, loser}: {game: string; time: number; winner: Rival; loser: Rival},
): number | undefined {
	const {rungs, recent} = documents.readToChange(ladderFile, ladderFormat) ?? {rungs: [], recent: []};
	const today = printDay(time);
	const pair = [winner.id, loser.id].sort().join(' ');
	const done = recent.find((rated) => rated.game === game);
	if (
		done ||
		recent.filter((rated) => rated.day === today && rated.pair === pair).length >= ratedPerPairPerDay
	) {
		return done?.points;
	}

	const rungOf = ({id, name}: Rival): Rung =>
		rungs.find((rung) => rung.player === id) ?? {player: id, name, rating: firstRating, wins: 0, losses: 0};
	const up = rungOf(winner);
	const down = rungOf(loser);
	const points = Math.round(stake / (1 + 10 ** ((up.rating - down.rating) / 400)));
	documents.write(ladderFile, ladderFormat, {
		rungs: [
			...rungs.filter((rung) => rung !== up && rung !== down),
			{...up, rating: up.rating + points, wins: up.wins + 1},
			{...down, rating: down.rating - points, losses: down.losses + 1},
		].sort((a, b) => b.rating - a.rating),
		recent: [
			...recent.filter(
				(rated) => rated.day >= today || documents.exists(`${matchFolder}/${rated.game}.json`),
			),
			{game, day: today, pair, points},
		],
	});
	return points;
}

export function renameOnLadder(documents: Documents, player: string, name: string): void {
	const ladder = documents.read(ladderFile, ladderFormat);
	if (ladder?.rungs.some((rung) => rung.player === player)) {
		const rungs = ladder.rungs.map((rung) => (rung.player === player ? {...rung, name} : rung));
		documents.write(ladderFile, ladderFormat, {...ladder, rungs});
	}
}
