import * as z from 'zod/mini';
import type {Documents} from './documents.ts';
import {defineFormat, type Format, identifier, label, time, whole} from './format.ts';

/** The one player of a local data folder, whatever names they play under. */
export const localPlayer = 'local';
export const topSize = 10;
const localTableSize = 100;

export type Score = {
	readonly player: string;
	readonly game: string;
	readonly name: string;
	readonly shots: number;
	readonly efficiency: number;
	readonly time: number;
};

export type Placed<Entry> = Entry & {readonly rank: number; readonly isOwn: boolean};

/** The top ten, and the player's own best place where that is below them. */
export type Ranking<Entry> = {readonly top: readonly Placed<Entry>[]; readonly below?: Placed<Entry>};

const tableFormat: Format<{scores: readonly Score[]}> = defineFormat(
	() =>
		z.object({
			scores: z.array(
				z.object({
					player: identifier(),
					game: identifier(),
					name: label(),
					shots: whole(1, 10_000),
					efficiency: z.number().check(z.gte(0), z.lte(100)),
					time: time(),
				}),
			),
		}),
	{isLarge: true},
);

export function modeTable(mode: string): string {
	return `scores/${mode}.json`;
}

export function dailyTable(day: string): string {
	return `daily/${day}.json`;
}

/** Ranks entries that are already best first. */
export function rank<Entry extends {player: string}>(
	entries: readonly Entry[],
	player: string,
): Ranking<Entry> {
	const place = (entry: Entry, index: number): Placed<Entry> => ({
		...entry,
		rank: index + 1,
		isOwn: entry.player === player,
	});
	const ownIndex = entries.findIndex((entry) => entry.player === player);
	const own = entries[ownIndex];
	return {
		top: entries.slice(0, topSize).map(place),
		below: own && ownIndex >= topSize ? place(own, ownIndex) : undefined,
	};
}

export function readScores(documents: Documents, table: string): readonly Score[] {
	return documents.read(table, tableFormat)?.scores ?? [];
}

function byMerit(a: Score, b: Score): number {
	return a.shots - b.shots || a.time - b.time;
}

/** Enters a score, unless it is there already. A player with a key keeps only their best. */
export function enterScore(documents: Documents, table: string, score: Score): void {
	const scores = documents.readToChange(table, tableFormat)?.scores ?? [];
	const isLocal = score.player === localPlayer;
	const rival = scores.find(({player, game}) => player === score.player && (!isLocal || game === score.game));
	if (rival && byMerit(rival, score) <= 0) {
		return;
	}

	const sorted = [...scores.filter((other) => other !== rival), score].sort(byMerit);
	let localSeen = 0;
	const kept = sorted.filter(({player}) => player !== localPlayer || ++localSeen <= localTableSize);
	if (kept.includes(score)) {
		documents.write(table, tableFormat, {scores: kept});
	}
}

export function renameInTable(documents: Documents, table: string, player: string, name: string): void {
	const scores = readScores(documents, table);
	if (scores.some((score) => score.player === player)) {
		documents.write(table, tableFormat, {
			scores: scores.map((score) => (score.player === player ? {...score, name} : score)),
		});
	}
}
