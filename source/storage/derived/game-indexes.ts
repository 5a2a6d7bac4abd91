import * as z from 'zod/mini';
import {type OnProgress, trackProgress} from '../../common/progress.ts';
import {identifierPattern, isWithin, latestTime, matches, rulesKeyPattern} from '../../common/schemas.ts';
import {onceEach} from '../../engine/once-each.ts';
import {type GameIndex, type IndexedGame, indexEntryOf, roles} from '../../scoring/game-index.ts';
import type {Documents} from '../files/documents.ts';
import type {Upgrade} from '../files/format.ts';
import {defineFormat, type Format} from '../files/format.ts';
import {FinishedGames, readAllFinished} from '../games/finished-games.ts';
import {idOfFinishedFile} from '../games/game-paths.ts';
import type {PlayerGames} from '../store-part.ts';
import type {LongWork} from './long-work.ts';

// A player's game index: a line for each finished game, with its adjusted score. It is filled in the background.

/** The most games that one call reads, so that none holds up a shot for long. */
const batch = 40;

/** Checked by hand, as a table's scores are: a regular player has thousands. */
function isEntry(entry: unknown): entry is IndexedGame {
	const {game, time, key, role, shots, adjusted, event, rival, friend} = (entry ?? {}) as IndexedGame;
	return (
		matches(game, identifierPattern) &&
		matches(key, rulesKeyPattern) &&
		isWithin(time, 0, latestTime) &&
		roles.includes(role) &&
		(shots === undefined || (Number.isInteger(shots) && shots > 0)) &&
		(adjusted === undefined || Number.isFinite(adjusted)) &&
		(event === undefined || matches(event, identifierPattern)) &&
		(rival === undefined ||
			(matches(rival?.player, identifierPattern) && typeof rival.hasWon === 'boolean')) &&
		(friend === undefined || (typeof friend?.name === 'string' && typeof friend.hasWon === 'boolean'))
	);
}

/** Format 1 did not tell a hinted game from other unranked ones, and format 2 had no friends at one keyboard. */
const withOthersOutdated: Upgrade = ({games, ...rest}) => ({
	...rest,
	games: Array.isArray(games)
		? games.map((entry) => (entry?.role === 'other' ? {...entry, isOutdated: true} : entry))
		: games,
});

export const gameIndexFormat: Format<{games: GameIndex}> = defineFormat(
	() => z.strictObject({games: z.custom<GameIndex>((games) => Array.isArray(games) && games.every(isEntry))}),
	{isLarge: true, upgrades: [withOthersOutdated, withOthersOutdated]},
);

export function gameIndexFile(player: string): string {
	return `players/${player}/ledger.json`;
}

export function storedGameIndex(documents: Documents, player: string): GameIndex {
	return documents.read(gameIndexFile(player), gameIndexFormat)?.games ?? [];
}

/** By game. An index is gone through once, however many pages its games take. */
export const adjustedScoresIn: (gameIndex: GameIndex) => ReadonlyMap<string, number | undefined> = onceEach(
	(gameIndex) => new Map(gameIndex.map(({game, adjusted}) => [game, adjusted])),
);

/** `isWhole` is false while there are older games to take in. */
export type ExtendedIndex = {readonly gameIndex: GameIndex; readonly isWhole: boolean};

const latestFirst = (a: IndexedGame, b: IndexedGame): number => b.time - a.time;

/** The line of a game whose file is lost stays if a mark rests on it, or if the file may yet be restored. */
function outlivesItsFile({game, event, shots, adjusted}: IndexedGame, setAside: readonly string[]): boolean {
	return event === undefined
		? setAside.some((file) => idOfFinishedFile(file) === game)
		: shots === undefined || adjusted !== undefined;
}

/** The index with the latest of the games that it lacks. */
export function extendIndex(documents: Documents, player: string, before: GameIndex): ExtendedIndex {
	const games = new FinishedGames(documents, player);
	const files = games.byId;
	if (files.size === before.length && before.every(({game, isOutdated}) => files.has(game) && !isOutdated)) {
		return {gameIndex: before, isWhole: true};
	}

	const entries = new Map(before.map((entry) => [entry.game, entry]));
	let added = 0;
	for (const [id, file] of files) {
		const old = entries.get(id);
		// A file that cannot be read is reported by whatever shows it.
		const record = added < batch && (!old || old.isOutdated) ? games.peek(file) : undefined;
		if (record?.id === id) {
			entries.set(id, {...indexEntryOf(record, player), adjusted: old?.adjusted});
			added++;
		}
	}

	const setAside = before.some(({game}) => !files.has(game)) ? games.setAside : [];
	const kept = [...entries.values()].filter(
		(entry) => files.has(entry.game) || outlivesItsFile(entry, setAside),
	);
	return {gameIndex: kept.sort(latestFirst), isWhole: added < batch};
}

/** With the latest games in it, whether or not the file has them yet. */
export function readGameIndex(documents: Documents, player: string): GameIndex {
	return extendIndex(documents, player, storedGameIndex(documents, player)).gameIndex;
}

/** Reads all the games of these players, and indexes them afresh. Adjusted scores are kept, whoever had the game. */
export function* indexPlayers(
	documents: Documents,
	players: readonly string[],
	onProgress?: OnProgress,
): LongWork<PlayerGames[]> {
	// Two accounts' daily boards share an id, but not a time.
	const keyOf = ({game, time}: IndexedGame): string => `${game.split('-')[0]} ${time}`;
	const read: PlayerGames[] = [];
	const report = trackProgress('Reading the games', onProgress);
	for (const [index, player] of players.entries()) {
		const records = yield* readAllFinished(documents, player, (done) =>
			report((index + done) / players.length),
		);
		report((index + 1) / players.length);
		read.push({player, records, gameIndex: records.map((record) => indexEntryOf(record, player))});
		yield;
	}

	const stored = new Map(players.map((player) => [player, storedGameIndex(documents, player)]));
	const known = [...stored.values()].flat().filter(({adjusted}) => adjusted !== undefined);
	const adjustedScores = new Map(known.map((entry) => [keyOf(entry), entry.adjusted]));
	const found = new Set(read.flatMap(({gameIndex}) => gameIndex.map(keyOf)));
	return read.map(({player, records, gameIndex}) => {
		const lost = (stored.get(player) ?? []).filter((entry) => !found.has(keyOf(entry)));
		const setAside = lost.length > 0 ? new FinishedGames(documents, player).setAside : [];
		const fresh = gameIndex.map((entry) => ({
			...entry,
			adjusted: entry.shots === undefined ? undefined : adjustedScores.get(keyOf(entry)),
		}));
		return {
			player,
			records,
			gameIndex: [...fresh, ...lost.filter((entry) => outlivesItsFile(entry, setAside))].sort(latestFirst),
		};
	});
}
