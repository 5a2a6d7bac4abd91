import {Documents} from './files/documents.ts';
import type {WriteBatch} from './files/write-batch.ts';
import {OpenGames, type OpenGamesOptions} from './games/open-games.ts';

export type StoreOptions = OpenGamesOptions & {readonly folder: string; readonly writeBatch?: WriteBatch};

/** What the stores of one data folder share. */
export type DataFolder = {
	readonly documents: Documents;
	readonly games: OpenGames;
	readonly options: StoreOptions;
};

/** What is come across in it, such as a damaged file, goes to `tell`. */
export function openDataFolder(options: StoreOptions, tell: (notice: string) => void): DataFolder {
	const documents = new Documents(options.folder, tell, options.writeBatch);
	return {documents, options, games: new OpenGames(documents, options)};
}

/**
 * A feature's stores, by the names under which it has added them to `Stores` or `ServerStores`. Each method blocks,
 * and is whole or harmless if killed. One that throws `NeedsRebuild` is called again.
 */
export type StorePart = {
	readonly stores: Readonly<Record<string, new (folder: DataFolder) => object>>;
};
