import {type OnProgress, withProgress} from '../common/progress.ts';
import type {GameKind} from '../engine/game/kinds.ts';
import type {GameRecord} from '../engine/game/record.ts';
import type {GameIndex} from '../scoring/game-index.ts';
import type {Outcome} from '../scoring/scores.ts';
import type {Erasure} from './accounts/account-list.ts';
import {Documents} from './files/documents.ts';
import type {WriteBatch} from './files/write-batch.ts';

export type StoreOptions = {
	readonly folder: string;
	readonly scoresFile: string;
	/** Whether a server is using the folder. There each player is shown in one place of a table. */
	readonly isServer?: boolean;
	/** The most unfinished games that one player may keep. */
	readonly unfinishedLimit?: number;
	readonly writeBatch?: WriteBatch;
	/** Is told how far a rebuild or other long work has come. */
	readonly onProgress?: OnProgress;
};

/** What is read of a player whose games have changed. An account that is joined to another has no games. */
export type PlayerGames = {
	readonly player: string;
	readonly records: readonly GameRecord[];
	readonly gameIndex: GameIndex;
};

/**
 * How files that follow from the finished games are kept up to date. Most are made by `fedByGameIndex`, or where a
 * game must count the moment that it ends, as a `GameTable`. Each step must be safe to repeat.
 */
export type DerivedFile = {
	/** A game has ended. It is archived once every derived file has it. */
	addGame?(folder: DataFolder, record: GameRecord): void;
	/** A player's game index has changed. Adjusted scores come this way, a moment after a game's end. */
	followIndex?(folder: DataFolder, player: string, gameIndex: GameIndex, isWhole: boolean): void;
	/** Games of these players were struck, changed hands, or got another deadline. */
	rebuild(folder: DataFolder, players: readonly PlayerGames[]): Iterable<void> | void;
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
	/** The kind of a game that has been read, as it stands: its deadline may have moved. Nothing if it is as stored. */
	currentKind?(folder: DataFolder, record: GameRecord): GameKind | undefined;
	/** A game is about to be written. This runs for every shot, so it must be quick. */
	beforeSave?(folder: DataFolder, record: GameRecord, savedMoves: number): void;
	afterSave?(folder: DataFolder, record: GameRecord): void;
	/** A finished game is in every derived file, and is about to be archived. */
	afterScoring?(folder: DataFolder, record: GameRecord): void;
	/** What a scored game won, where that is no place in a table of high scores. */
	outcomeOf?(folder: DataFolder, record: GameRecord): Outcome | undefined;
	/** Whether an account has a place in something that does not show in its own folder. */
	isTakingPart?(folder: DataFolder, account: string): boolean;
	/** The games that it keeps for a player outside that player's own folder, as an export lists them. */
	openGamesOf?(folder: DataFolder, player: string): GameRecord[];
	/** All that an account had in its folder, besides games, has moved to another's. */
	handOver?(folder: DataFolder, from: string, to: string): void;
	/** Players are being erased. Their folders have gone, games have lost their names, and derived files are rebuilt next. */
	erase?(folder: DataFolder, erasure: Erasure): Iterable<void> | void;
};

const folders = new WeakMap<Documents, DataFolder>();

/** What the features make of the kind of a game that has been read. */
export function currentKind(documents: Documents, record: GameRecord): GameKind {
	const folder = folders.get(documents);
	return (
		folder?.parts.reduce((known, part) => part.currentKind?.(folder, record) ?? known, record.kind) ??
		record.kind
	);
}

/** What the stores of one data folder share. */
export class DataFolder {
	readonly options: StoreOptions;
	readonly parts: readonly StorePart[];
	readonly derived: readonly DerivedFile[];
	readonly documents: Documents;
	readonly #instances = new Map<FolderClass, object>();

	/** What is come across in it, such as a damaged file, goes to `tell`. */
	constructor(options: StoreOptions, parts: readonly StorePart[], tell: (notice: string) => void) {
		this.options = options;
		this.parts = parts;
		this.derived = parts.flatMap((part) => part.derived ?? []);
		this.documents = new Documents(options.folder, tell, options.writeBatch);
		folders.set(this.documents, this);
	}

	/** Goes through a long list, and tells whoever is waiting how far it has come. */
	withProgress<Item>(doing: string, items: readonly Item[]): Iterable<Item> {
		return withProgress(doing, items, this.options.onProgress);
	}

	/** This folder's one instance of a class, such as a store. */
	shared<Instance extends object>(Class: FolderClass<Instance>): Instance {
		const instance = this.#instances.get(Class) ?? new Class(this);
		this.#instances.set(Class, instance);
		return instance as Instance;
	}
}
