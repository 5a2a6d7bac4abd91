import path from 'node:path';
import type {GameRecord} from '../../engine/game/record.ts';
import {onceEach} from '../../engine/once-each.ts';
import {directoryOf} from '../accounts/accounts-file.ts';
import type {LongWork} from '../derived/long-work.ts';
import type {Documents} from '../files/documents.ts';
import {asSecondGame, fromStored, isStillOpen, secondId} from './game-files.ts';
import {gameFormat} from './game-format.ts';
import {finishedFolder, idOfFinishedFile, timeOfFinishedFile} from './game-paths.ts';

export type FinishedPage = {readonly records: readonly GameRecord[]; readonly total: number};

/** A regular player has thousands of files, whose listing is kept from one call to the next. */
const byOwnIds = onceEach(
	(files: readonly string[]) => new Map(files.map((file) => [idOfFinishedFile(file), file])),
);

/** The finished games of all of a player's accounts, as their folders stand when it is first asked. */
export class FinishedGames {
	readonly #documents: Documents;
	readonly #accounts: readonly string[];
	/** By file: the id that it is shown under, where that is not its own. */
	readonly #secondIds = new Map<string, string>();
	#files: readonly string[] | undefined;
	#byId: ReadonlyMap<string, string> | undefined;

	constructor(documents: Documents, player: string) {
		this.#documents = documents;
		this.#accounts = directoryOf(documents).accountsOf(player);
	}

	/** Latest first. */
	get files(): readonly string[] {
		const [only] = this.#accounts;
		this.#files ??=
			only !== undefined && this.#accounts.length === 1
				? this.#documents.listBackwards(finishedFolder(only))
				: this.#mergeFolders();
		return this.#files;
	}

	/** Files by id. An id is only looked up here, so it never becomes a path. */
	get byId(): ReadonlyMap<string, string> {
		const {files} = this;
		this.#byId ??=
			this.#secondIds.size === 0
				? byOwnIds(files)
				: new Map(files.map((file) => [this.#secondIds.get(file) ?? idOfFinishedFile(file), file]));
		return this.#byId;
	}

	/** When the latest one ended. */
	get lastTime(): number | undefined {
		const [latest] = this.files;
		return latest === undefined ? undefined : timeOfFinishedFile(latest) || this.read(latest)?.updatedAt;
	}

	/** The files that were found damaged and set aside, and have not been restored. */
	get setAside(): string[] {
		return this.#accounts.flatMap((account) => this.#documents.listSetAside(finishedFolder(account)));
	}

	read(file: string): GameRecord | undefined {
		return this.#shown(file, this.#documents.read(file, gameFormat));
	}

	/** The same, but a file that cannot be read is neither reported nor set aside. */
	peek(file: string): GameRecord | undefined {
		const reading = this.#documents.inspect(file, gameFormat);
		return this.#shown(file, reading.state === 'sound' ? reading.value : undefined);
	}

	find(id: string): GameRecord | undefined {
		const file = this.byId.get(id);
		return file === undefined ? undefined : this.read(file);
	}

	page(skip: number, take: number): FinishedPage {
		return {
			records: this.files.slice(skip, skip + take).flatMap((file) => this.read(file) ?? []),
			total: this.files.length,
		};
	}

	/** Latest first. Each is read only when it is asked for. */
	*[Symbol.iterator](): Generator<GameRecord, void> {
		for (const file of this.files) {
			const record = this.read(file);
			if (record) {
				yield record;
			}
		}
	}

	#shown(file: string, stored: GameRecord | undefined): GameRecord | undefined {
		const record = stored && fromStored(this.#documents, stored);
		return record && this.#secondIds.has(file) ? asSecondGame(record, true) : record;
	}

	#mergeFolders(): string[] {
		const oldestFirst = this.#accounts
			.flatMap((account) =>
				this.#documents
					.listBackwards(finishedFolder(account))
					.map((file) => ({account, file, name: path.basename(file)})),
			)
			.sort((a, b) => (a.name < b.name ? -1 : Number(a.name > b.name)));
		const firstFiles = new Map<string, string>();
		const files: string[] = [];
		for (const {account, file} of oldestFirst) {
			const id = idOfFinishedFile(file);
			const first = firstFiles.get(id);
			if (first === undefined) {
				firstFiles.set(id, file);
				files.push(file);
			} else if (this.peek(first)?.startedAt !== this.peek(file)?.startedAt) {
				// Otherwise it is one duel between two of the accounts, of which each has a copy.
				this.#secondIds.set(file, secondId(id, account));
				files.push(file);
			}
		}

		return files.reverse();
	}
}

/**
 * A finished game that was read a while ago, as it stands now. It may have been struck or erased since, or a join
 * may have given its id to another daily board.
 */
export function rereadFinished(
	documents: Documents,
	player: string,
	record: GameRecord,
): GameRecord | undefined {
	const stored = new FinishedGames(documents, player).find(record.id);
	if (!stored) {
		return isStillOpen(documents, player, record.id) ? record : undefined;
	}

	return stored.updatedAt === record.updatedAt ? stored : undefined;
}

/** All of a player's finished games, including those that end while they are being read. */
export function* readAllFinished(
	documents: Documents,
	player: string,
	report: (done: number) => void,
): LongWork<GameRecord[]> {
	const records = new Map<string, GameRecord | undefined>();
	for (let known = -1; known < records.size; ) {
		known = records.size;
		const games = new FinishedGames(documents, player);
		for (const file of games.files.filter((other) => !records.has(other))) {
			records.set(file, games.read(file));
			report(Math.min(1, records.size / games.files.length));
			yield;
		}
	}

	return [...records.values()].filter((record) => record !== undefined);
}
