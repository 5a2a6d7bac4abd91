import * as z from 'zod/mini';
import type {GameRecord} from '../engine/record.ts';
import type {Documents} from './documents.ts';
import {
	defineFormat,
	type Format,
	identifierPattern,
	isWithin,
	labelPattern,
	latestTime,
	matches,
} from './format.ts';
import {allFinished} from './game-files.ts';
import {readProfile} from './profiles.ts';
import {type Score, scoreOf} from './results.ts';

/** The one player of a local data folder, whatever names they play under. */
export const localPlayer = 'local';
const topSize = 10;
const localTableSize = 100;

export type Placed<Entry> = Entry & {readonly rank: number; readonly isOwn: boolean};

/** The top ten, and the player's own best place where that is below them. */
export type Ranking<Entry> = {readonly top: readonly Placed<Entry>[]; readonly below?: Placed<Entry>};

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

const tableFormat: Format<{scores: readonly Score[]}> = defineFormat(
	() =>
		z.strictObject({scores: z.custom<Score[]>((scores) => Array.isArray(scores) && scores.every(isScore))}),
	{isLarge: true},
);

export function modeTable(mode: string): string {
	return `scores/${mode}.json`;
}

export function dailyTable(day: string): string {
	return `daily/${day}.json`;
}

export function tableOf(record: GameRecord): string {
	return record.daily ? dailyTable(record.daily) : modeTable(record.rules.key);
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

/** Only on a machine of their own does a player hold more than one place. */
export function placesFor(documents: Documents, player: string): number {
	return player === localPlayer && !documents.exists('host-key.json') ? localTableSize : 1;
}

/** Best first, ties to the earlier, and no more of a player's than they have places. */
function inOrder(documents: Documents, scores: readonly Score[]): Score[] {
	const held = new Map<string, number>();
	const localPlaces = placesFor(documents, localPlayer);
	return scores
		.toSorted((a, b) => a.shots - b.shots || a.time - b.time)
		.filter(({player}) => {
			const places = (held.get(player) ?? 0) + 1;
			held.set(player, places);
			return places <= (player === localPlayer ? localPlaces : 1);
		});
}

function scoresOnRecord(documents: Documents, table: string): Score[] {
	return documents.entries('players').flatMap((player) => {
		const scores = allFinished(documents, player).flatMap(
			(record) => (tableOf(record) === table && scoreOf(record)) || [],
		);
		const name =
			player === localPlayer || scores.length === 0 ? undefined : readProfile(documents, player).name;
		return scores.map((score) => ({...score, name: name ?? score.name}));
	});
}

/** Throws for a table that cannot be read. A damaged one is rebuilt from the finished games. */
export function loadScores(documents: Documents, table: string): readonly Score[] {
	const rebuild = (): {scores: readonly Score[]} => ({
		scores: inOrder(documents, scoresOnRecord(documents, table)),
	});
	return documents.readOrRebuild(table, tableFormat, rebuild)?.scores ?? [];
}

export function readScores(documents: Documents, table: string): readonly Score[] {
	return documents.tellingWhy(table, () => loadScores(documents, table)) ?? [];
}

/** Enters a score, unless it is there already or wins no place. */
export function enterScore(documents: Documents, table: string, score: Score): void {
	const before = loadScores(documents, table);
	const scores = inOrder(documents, [...before, score]);
	if (
		scores.includes(score) &&
		!before.some(({player, game}) => player === score.player && game === score.game)
	) {
		documents.write(table, tableFormat, {scores});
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
