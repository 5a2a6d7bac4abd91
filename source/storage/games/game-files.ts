import {policyOf} from '../../engine/game/kinds.ts';
import {type GameRecord, playersOf} from '../../engine/game/record.ts';
import type {LongWork} from '../derived/long-work.ts';
import type {Documents} from '../files/documents.ts';
import {gameFormat} from './game-format.ts';

/** Duels between people belong to the server until they end; then each player gets a copy. */
export const serverOwner = 'matches';

export function ownerOf(record: GameRecord): string {
	return policyOf(record.kind).match ? serverOwner : (playersOf(record)[0] ?? '');
}

/** Where games are kept until they have been scored. */
export function openFolder(owner: string): string {
	return owner === serverOwner ? serverOwner : `players/${owner}/playing`;
}

export function openFile(record: GameRecord): string {
	return `${openFolder(ownerOf(record))}/${record.id}.json`;
}

export function isStillOpen(documents: Documents, player: string, id: string): boolean {
	return [player, serverOwner].some((owner) => documents.exists(`${openFolder(owner)}/${id}.json`));
}

export function finishedFolder(player: string): string {
	return `players/${player}/finished`;
}

/** The end time leads the name, so that a listing sorts without opening a file. */
export function finishedFile(player: string, record: GameRecord): string {
	const stamp = new Date(record.updatedAt).toISOString().replace(/[-:.]/g, '');
	return `${finishedFolder(player)}/${stamp}-${record.id}.json`;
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

/** A player's finished games, latest first, each read only when it is asked for. */
export function* eachFinished(documents: Documents, player: string): Generator<GameRecord, void> {
	for (const file of finishedFiles(documents, player)) {
		const record = documents.read(file, gameFormat);
		if (record) {
			yield record;
		}
	}
}

/** Latest first. */
function finishedFiles(documents: Documents, player: string): string[] {
	const folder = finishedFolder(player);
	return documents.listBackwards(folder).map((name) => `${folder}/${name}.json`);
}

/** All of a player's finished games by id, up to the moment when it returns. */
export function* readAllFinished(documents: Documents, player: string): LongWork<Map<string, GameRecord>> {
	const records = new Map<string, GameRecord>();
	const tried = new Set<string>();
	const untried = (): string[] => finishedFiles(documents, player).filter((file) => !tried.has(file));
	for (let files = untried(); files.length > 0; files = untried()) {
		for (const file of files) {
			const record = documents.read(file, gameFormat);
			tried.add(file);
			if (record) {
				records.set(record.id, record);
			}

			yield;
		}
	}

	return records;
}

/** A copy made by hand, under another name, is passed over: it could never be saved or settled. */
export function readOpen(
	documents: Documents,
	owner: string,
	ids: readonly string[] = documents.list(openFolder(owner)),
): GameRecord[] {
	return ids.flatMap((id) => {
		const file = `${openFolder(owner)}/${id}.json`;
		const record = documents.read(file, gameFormat);
		return record && openFile(record) === file ? [record] : [];
	});
}

export type FinishedPage = {readonly records: readonly GameRecord[]; readonly total: number};

export function readFinished(documents: Documents, player: string, skip: number, take: number): FinishedPage {
	const folder = finishedFolder(player);
	const names = documents.listBackwards(folder);
	const records = names
		.slice(skip, skip + take)
		.flatMap((name) => documents.read(`${folder}/${name}.json`, gameFormat) ?? []);
	return {records, total: names.length};
}

/** The files of a player's finished games, by id. An id is only looked up here, so it never becomes a path. */
export function finishedById(documents: Documents, player: string): ReadonlyMap<string, string> {
	const prefix = `${finishedFolder(player)}/`;
	const files = new Map<string, string>();
	for (const name of documents.entries(finishedFolder(player))) {
		if (name.endsWith('.json')) {
			files.set(name.slice(name.indexOf('-') + 1, -'.json'.length), prefix + name);
		}
	}

	return files;
}

export function findFinished(documents: Documents, player: string, id: string): GameRecord | undefined {
	const file = finishedById(documents, player).get(id);
	return file === undefined ? undefined : documents.read(file, gameFormat);
}
