import * as z from 'zod/mini';
import {trackProgress} from '../../common/progress.ts';
import type {GameRecord} from '../../engine/game/record.ts';
import {storedPlayers} from '../accounts/accounts-file.ts';
import type {Documents} from '../files/documents.ts';
import {defineFormat, type Format} from '../files/format.ts';
import {FinishedGames} from '../games/finished-games.ts';
import type {DataFolder, DerivedFile, PlayerGames} from '../store-part.ts';
import {type LongWork, NeedsRebuild} from './long-work.ts';
import {Table} from './table.ts';

/** The tables that there should be. It tells one that was deleted from one that nobody has played for. */
const listFile = 'tables.json';
const listFormat: Format<{files: readonly string[]}> = defineFormat(
	() => z.strictObject({files: z.array(z.string().check(z.regex(/^([a-z]+\/)?[a-z\d-]{1,64}\.json$/)))}),
	{isLarge: true},
);

export function listedTables(documents: Documents): readonly string[] {
	return documents.read(listFile, listFormat)?.files ?? [];
}

/** The list is written first: a table that it has in vain is rebuilt, but one that it misses would not be. */
export function addToList({documents}: DataFolder, file: string): void {
	const files = documents.readToChange(listFile, listFormat)?.files;
	if (files && !files.includes(file)) {
		documents.write(listFile, listFormat, {files: [...files, file]});
	}
}

export function mayBeLost(documents: Documents, file: string): boolean {
	if (!documents.exists('players')) {
		return false;
	}

	const files = documents.readToChange(listFile, listFormat)?.files;
	return !files || files.includes(file) || documents.wasSetAside(file);
}

type GameTableKind<Value, Entry> = {
	readonly format: Format<Value>;
	readonly empty: Value;
	/** What a finished game adds, and to which file. */
	entryOf(record: GameRecord): {readonly file: string; readonly entry: Entry} | undefined;
	/** Gives back the same value if the entries change nothing, as when a game has only just been added. */
	withEntries(value: Value, entries: readonly Entry[], folder: DataFolder): Value;
	/** Old games can be added again without harm, so a rebuild gives a file that is there whatever it lacks. */
	readonly takesRepeats: boolean;
	readonly rebuild: DerivedFile['rebuild'];
};

/** Everybody's games go into these files as they end. Their key is the file's name. */
export class GameTable<Value extends object, Entry> implements DerivedFile {
	readonly files: Table<Value>;
	readonly #kind: GameTableKind<Value, Entry>;

	constructor(kind: GameTableKind<Value, Entry>) {
		this.#kind = kind;
		this.files = new Table({
			format: kind.format,
			empty: kind.empty,
			fileOf: (file): string => file,
			rebuildOf: (folder, file): NeedsRebuild | undefined =>
				mayBeLost(folder.documents, file)
					? new NeedsRebuild('the tables', () => this.#restoreAll(folder, file))
					: undefined,
			beforeWrite: addToList,
		});
	}

	addGame(folder: DataFolder, record: GameRecord): void {
		const found = this.#kind.entryOf(record);
		if (found) {
			this.files.change(folder, found.file, (value) => this.#kind.withEntries(value, [found.entry], folder));
		}
	}

	rebuild(folder: DataFolder, players: readonly PlayerGames[]): Iterable<void> | void {
		return this.#kind.rebuild(folder, players);
	}

	/** Adds a game's entry to those gathered for each file. */
	gather(entries: Map<string, Entry[]>, record: GameRecord): void {
		const found = this.#kind.entryOf(record);
		if (found) {
			const gathered = entries.get(found.file) ?? [];
			gathered.push(found.entry);
			entries.set(found.file, gathered);
		}
	}

	/** Reads every finished game, and puts back the `wanted` file with whatever else of any such table is missing. */
	*#restoreAll(folder: DataFolder, wanted: string): LongWork {
		const {documents} = folder;
		const tables = folder.derived.filter((file) => file instanceof GameTable);
		const found = new Map(tables.map((table) => [table, new Map<string, unknown[]>()]));
		const players = storedPlayers(documents);
		const report = trackProgress('Rebuilding the tables', folder.options.onProgress);
		for (const [index, player] of players.entries()) {
			const games = new FinishedGames(documents, player);
			let read = 0;
			for (const record of games) {
				report((index + read++ / games.files.length) / players.length);
				for (const [table, entries] of found) {
					table.gather(entries, record);
				}

				yield;
			}

			report((index + 1) / players.length);
			yield;
		}

		// A table that nobody has played for is not worth a file, unless it is being looked for.
		const own = found.get(this);
		if (!own?.has(wanted) && (listedTables(documents).includes(wanted) || documents.wasSetAside(wanted))) {
			own?.set(wanted, []);
		}

		for (const [table, entries] of found) {
			yield* table.#restore(folder, entries);
		}

		const files = [...found.values()].flatMap((entries) => [...entries.keys()]);
		documents.restore(listFile, listFormat, (there) => ({
			files: [...new Set([...(there?.files ?? []), ...files])],
		}));
	}

	/** A file that is there is never replaced, since it may hold entries whose games have been lost. */
	*#restore(folder: DataFolder, entries: ReadonlyMap<string, readonly Entry[]>): LongWork {
		const {format, empty, withEntries, takesRepeats} = this.#kind;
		for (const [file, added] of entries) {
			folder.documents.restore(file, format, (there) =>
				there && !takesRepeats ? there : withEntries(there ?? empty, added, folder),
			);
			yield;
		}
	}
}
