import path from 'node:path';
import {type GameRecord, playerIdAt} from '../engine/record.ts';
import {sides} from '../engine/rules.ts';
import {asideName, type Documents} from './documents.ts';
import {gameFormat} from './game-format.ts';

/** Duels between people belong to the server until they end; then each player gets a copy. */
export const matchFolder = 'matches';

export function playingFolder(player: string): string {
	return `players/${player}/playing`;
}

function finishedFolder(player: string): string {
	return `players/${player}/finished`;
}

export function playersOf(record: GameRecord): string[] {
	return sides.flatMap((side) => playerIdAt(record, side) ?? []);
}

/** Where a game is kept until it has been scored. */
export function openFile(record: GameRecord): string {
	return `${record.match ? matchFolder : playingFolder(playersOf(record)[0] ?? '')}/${record.id}.json`;
}

/** The end time leads the name, so that a listing sorts without opening a file. */
function finishedFile(player: string, record: GameRecord): string {
	const stamp = new Date(record.updatedAt).toISOString().replace(/[-:.]/g, '');
	return `${finishedFolder(player)}/${stamp}-${record.id}.json`;
}

export function isStillOpen(documents: Documents, player: string, id: string): boolean {
	return [playingFolder(player), matchFolder].some((folder) => documents.exists(`${folder}/${id}.json`));
}

/** A copy made by hand, under another name, is passed over: it could never be saved or settled. */
export function readOpenGames(documents: Documents, folder: string): GameRecord[] {
	return documents.list(folder).flatMap((id) => {
		const file = `${folder}/${id}.json`;
		const record = documents.read(file, gameFormat);
		return record && openFile(record) === file ? [record] : [];
	});
}

export function archive(documents: Documents, record: GameRecord): void {
	const [first, second] = playersOf(record);
	if (second) {
		documents.write(finishedFile(second, record), gameFormat, record);
	}

	if (first) {
		documents.move(openFile(record), finishedFile(first, record));
	}
}

export type FinishedPage = {readonly records: readonly GameRecord[]; readonly total: number};

/** A stretch of a player's finished games, latest first. */
export function readFinished(documents: Documents, player: string, skip: number, take: number): FinishedPage {
	const folder = finishedFolder(player);
	const names = documents.list(folder).sort().reverse();
	const records = names
		.slice(skip, skip + take)
		.flatMap((name) => documents.read(`${folder}/${name}.json`, gameFormat) ?? []);
	return {records, total: names.length};
}

export function allFinished(documents: Documents, player: string): readonly GameRecord[] {
	return readFinished(documents, player, 0, Number.POSITIVE_INFINITY).records;
}

/** The id is only compared with the names found, so it never becomes a path. */
export function findFinished(documents: Documents, player: string, id: string): GameRecord | undefined {
	const folder = finishedFolder(player);
	const name = documents.list(folder).find((candidate) => candidate.slice(candidate.indexOf('-') + 1) === id);
	return name === undefined ? undefined : documents.read(`${folder}/${name}.json`, gameFormat);
}

/** For a saved game whose file is gone: it was not lost along with its folder, or set aside as damaged. */
export function wasDiscarded(documents: Documents, record: GameRecord): boolean {
	const file = openFile(record);
	return !record.duel && documents.exists(path.dirname(file)) && !documents.exists(asideName(file, 1));
}
