import {isDeepStrictEqual} from 'node:util';
import {LRUCache} from 'lru-cache';
import {policyOf} from '../../engine/game/kinds.ts';
import {type GameRecord, type Note, playersOf} from '../../engine/game/record.ts';
import {replay} from '../../engine/game/replay.ts';
import {directoryOf} from '../accounts/accounts-file.ts';
import type {Documents} from '../files/documents.ts';
import {diskCause, StorageError} from '../files/errors.ts';
import {makeFolder, removeIfEmpty} from '../files/folders.ts';
import type {DataFolder} from '../store-part.ts';
import {finishGame} from './finish-game.ts';
import {FinishedGames} from './finished-games.ts';
import {fromStored, readOpen, readOpenOfPlayer, writeGame} from './game-files.ts';
import {gameFormat} from './game-format.ts';
import {isServerOwned, openFile, openFolder, openName, ownerOf, unscoredFolder} from './game-paths.ts';

/** More than a server has players, since those who fire in turn would each push the next one out. */
const mostRemembered = 5000;

function markerOf(record: GameRecord): string {
	return `${unscoredFolder}/${ownerOf(record)}@${openName(record)}`;
}

function isOver(record: GameRecord): boolean {
	return replay(record).ending !== undefined;
}

/** Games from their first save until they are scored. */
export class OpenGames {
	readonly #documents: Documents;
	readonly #folder: DataFolder;
	/** By file: how this process left it, so that the next move need not read it again. */
	readonly #written = new LRUCache<string, string>({max: mostRemembered});

	constructor(folder: DataFolder) {
		this.#documents = folder.documents;
		this.#folder = folder;
	}

	/** Writes a game, unless another copy has played on or marked it since this one saved: then gives that. */
	save(record: GameRecord, savedMoves: number, savedNotes?: readonly Note[]): GameRecord | undefined {
		const isFinished = isOver(record);
		return this.#documents.locked(() => {
			const file = openFile(record);
			const left = this.#written.get(file);
			this.#written.delete(file);
			const isAsLeft = left !== undefined && left === this.#stateOf(file, savedMoves, savedNotes);
			if (isFinished || !isAsLeft) {
				const stored = this.#documents.readToChange(file, gameFormat);
				const ahead = this.#copyAhead(record, stored, savedMoves, savedNotes);
				if (ahead) {
					return ahead;
				}

				if (isFinished) {
					makeFolder(this.#documents.pathOf(markerOf(record)));
				} else if (!stored && this.#isOneTooMany(record)) {
					throw new StorageError('you have too many unfinished games');
				}
			}

			this.#write(record, savedMoves, !isFinished);
			return undefined;
		});
	}

	isAtLimit(player: string): boolean {
		const limit = this.#folder.options.unfinishedLimit;
		const accounts = directoryOf(this.#documents).accountsOf(player);
		return (
			limit !== undefined &&
			accounts.flatMap((account) => this.#documents.list(openFolder(account))).length >= limit
		);
	}

	/** A player's games or the server's, latest first. Finished games found on the way are scored. */
	unfinished(owner: string): GameRecord[] {
		const records = readOpenOfPlayer(this.#documents, owner);
		const archives = new Map<string | undefined, FinishedGames | undefined>();
		const isUnderWay = (record: GameRecord): boolean => {
			const [player] = playersOf(record);
			const archive = archives.get(player) ?? this.#archiveOf(record);
			archives.set(player, archive);
			return !isOver(record) && !archive?.byId.has(record.id);
		};

		const unfinished = records.filter(isUnderWay);
		for (const record of records.filter((other) => !unfinished.includes(other))) {
			this.conclude(record);
		}

		return unfinished.sort((a, b) => b.updatedAt - a.updatedAt);
	}

	/** Scores the games that are waiting for it, of one player or of all, and gives those that still must wait. */
	recover(player?: string): GameRecord[] {
		const documents = this.#documents;
		return documents.entries(unscoredFolder).flatMap((marker) => {
			const [owner = '', id] = marker.split('@');
			const isOurs = documents.exists(openFolder(owner));
			if (
				!isOurs ||
				(player !== undefined && directoryOf(documents).playerOf(owner) !== player && !isServerOwned(owner))
			) {
				return [];
			}

			const ids = id === undefined ? documents.list(openFolder(owner)) : [id];
			const over = readOpen(documents, owner, ids).filter(isOver);
			const own = over.filter((record) => player === undefined || playersOf(record).includes(player));
			const waiting = own.filter((record) => !this.conclude(record));
			if (waiting.length === 0 && own.length === over.length) {
				this.#dropMarker(marker, owner, ids);
			}

			return waiting;
		});
	}

	/** Scores a game that is over, and tells whether it now is. The game is safe by then, so failing only puts it off. */
	conclude(record: GameRecord): boolean {
		const documents = this.#documents;
		try {
			documents.locked(() => {
				if (!documents.exists(openFile(record))) {
					return;
				}

				if (this.#archiveOf(record)?.byId.has(record.id)) {
					const aside = documents.setAside(openFile(record), 'restored');
					documents.tell(`Game ${record.id} has ended already, so its other save was set aside as ${aside}`);
				} else {
					finishGame(this.#folder, record);
				}

				removeIfEmpty(documents.pathOf(markerOf(record)));
			});
			return true;
		} catch (error) {
			documents.tell(
				`Game ${record.id} is saved, and will be scored once that is possible: ${diskCause(error)}.`,
			);
			return false;
		}
	}

	#stateOf(file: string, moves: number, notes: readonly Note[] | undefined): string {
		return JSON.stringify([this.#documents.stamp(file), moves, notes]);
	}

	/** The game as another copy of the program has left it, if that has ended it, played on or marked it. */
	#copyAhead(
		record: GameRecord,
		stored: GameRecord | undefined,
		savedMoves: number,
		savedNotes: readonly Note[] | undefined,
	): GameRecord | undefined {
		if (!stored) {
			// An attempt has the same id in every copy, so even its first shot may come too late.
			const mayHaveEnded = savedMoves > 0 || policyOf(record.kind).givingUp === 'spends';
			return mayHaveEnded ? this.#archiveOf(record)?.find(record.id) : undefined;
		}

		const isMarked =
			savedNotes && stored.moves.length === savedMoves && !isDeepStrictEqual(stored.notes, savedNotes);
		return isMarked || stored.moves.length > savedMoves
			? {...fromStored(this.#documents, stored), id: record.id, stored: record.stored}
			: undefined;
	}

	/** The finished games of a game's first player. Guests have none. */
	#archiveOf(record: GameRecord): FinishedGames | undefined {
		const [player] = playersOf(record);
		return player === undefined ? undefined : new FinishedGames(this.#documents, player);
	}

	#isOneTooMany(record: GameRecord): boolean {
		// A game that the admin has set is never refused, and a player has only one of each event open.
		const isOwnChoice = !isServerOwned(ownerOf(record)) && !policyOf(record.kind).event;
		return isOwnChoice && playersOf(record).some((player) => this.isAtLimit(player));
	}

	#write(record: GameRecord, savedMoves: number, isLast: boolean): void {
		const folder = this.#folder;
		for (const part of folder.parts) {
			part.beforeSave?.(folder, record, savedMoves);
		}

		const file = openFile(record);
		writeGame(this.#documents, file, record, {isLast});
		this.#written.set(file, this.#stateOf(file, record.moves.length, record.notes));
		for (const part of folder.parts) {
			part.afterSave?.(folder, record);
		}
	}

	/** Looks again under the lock, since the marker's last move may be on its way to the disk just now. */
	#dropMarker(marker: string, owner: string, ids: readonly string[]): void {
		const documents = this.#documents;
		if (documents.exists(`${unscoredFolder}/${marker}`)) {
			documents.tellingWhy(`${unscoredFolder}/${marker}`, () =>
				documents.locked(() => {
					const records = ids.flatMap(
						(id) => documents.readToChange(`${openFolder(owner)}/${id}.json`, gameFormat) ?? [],
					);
					if (!records.some(isOver)) {
						removeIfEmpty(documents.pathOf(`${unscoredFolder}/${marker}`));
					}
				}),
			);
		}
	}
}
