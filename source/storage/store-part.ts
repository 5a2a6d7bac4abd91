import type {GameRecord} from '../engine/game/record.ts';
import type {Outcome} from '../scoring/scores.ts';
import type {DerivedFile, ScoresFileOptions} from './derived/derived-file.ts';
import {Documents} from './files/documents.ts';
import type {WriteBatch} from './files/write-batch.ts';

export type StoreOptions = ScoresFileOptions & {
	readonly folder: string;
	/** The most unfinished games that one player may keep. */
	readonly unfinishedLimit?: number;
	readonly writeBatch?: WriteBatch;
};

type FolderClass<Instance = object> = new (folder: DataFolder) => Instance;

/** What the core or a feature keeps in the data folder. Each of its hooks must be safe to repeat. */
export type StorePart = {
	/**
	 * By the names under which it has added them to `Stores` or `ServerStores`. Each method blocks, and is whole or
	 * harmless if killed. One that throws `NeedsRebuild` is called again.
	 */
	readonly stores: Readonly<Record<string, FolderClass>>;
	readonly derived?: readonly DerivedFile[];
	/** A game is about to be written. This runs for every shot, so it must be quick. */
	beforeSave?(folder: DataFolder, record: GameRecord, savedMoves: number): void;
	afterSave?(folder: DataFolder, record: GameRecord): void;
	/** A finished game is in every derived file, and is about to be archived. */
	afterScoring?(folder: DataFolder, record: GameRecord): void;
	/** What a scored game won, where that is no place in a table of high scores. */
	outcomeOf?(folder: DataFolder, record: GameRecord): Outcome | undefined;
	/** Whether an account has a place in something that does not show in its own folder. */
	isTakingPart?(folder: DataFolder, account: string): boolean;
	/** All that an account had in its folder, besides games, has moved to another's. */
	handOver?(folder: DataFolder, from: string, to: string): void;
};

/** What the stores of one data folder share. */
export class DataFolder {
	readonly options: StoreOptions;
	readonly parts: readonly StorePart[];
	readonly documents: Documents;
	readonly #instances = new Map<FolderClass, object>();

	/** What is come across in it, such as a damaged file, goes to `tell`. */
	constructor(options: StoreOptions, parts: readonly StorePart[], tell: (notice: string) => void) {
		this.options = options;
		this.parts = parts;
		this.documents = new Documents(options.folder, tell, options.writeBatch);
	}

	/** This folder's one instance of a class, such as a store. */
	shared<Instance extends object>(Class: FolderClass<Instance>): Instance {
		const instance = this.#instances.get(Class) ?? new Class(this);
		this.#instances.set(Class, instance);
		return instance as Instance;
	}
}

export function openDataFolder(options: StoreOptions, tell: (notice: string) => void): DataFolder {
	return new DataFolder(options, [], tell);
}
