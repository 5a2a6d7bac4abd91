import {isDeepStrictEqual} from 'node:util';
import {LRUCache} from 'lru-cache';
import {replay} from '../../engine/game/game.ts';
import {policyOf} from '../../engine/game/kinds.ts';
import {type GameRecord, isCommitted, type Note, playersOf} from '../../engine/game/record.ts';
import {directoryOf} from '../accounts/accounts-file.ts';
import type {ScoresFileOptions} from '../derived/derived-file.ts';
import {changeAttempts} from '../derived/event-tables.ts';
import type {Documents} from '../files/documents.ts';
import {diskCause, StorageError} from '../files/errors.ts';
import {makeFolder, removeIfEmpty} from '../files/folders.ts';
import {finishGame} from './finish-game.ts';
import {FinishedGames} from './finished-games.ts';
import {fromStored, readOpen, readOpenOfPlayer, writeGame} from './game-files.ts';
import {gameFormat} from './game-format.ts';
import {isServerOwned, openFile, openFolder, openName, ownerOf, settling} from './game-paths.ts';

export type OpenGamesOptions = ScoresFileOptions & {
	/** The most unfinished games that one player may keep. */
	readonly unfinishedLimit?: number;
};

const mostRemembered = 1000;

function markerOf(record: GameRecord): string {
	return `${settling}/${ownerOf(record)}@${openName(record)}`;
}

function isOver(record: GameRecord): boolean {
	return replay(record).ending !== undefined;
}

/** Games from their first save until they are scored. */
export class OpenGames {
	readonly #documents: Documents;
	readonly #options: OpenGamesOptions;
	/** By file: how this process left it, so that the next move need not read it again. */
	readonly #written = new LRUCache<string, string>({max: mostRemembered});

	constructor(documents: Documents, options: OpenGamesOptions) {
		this.#documents = documents;
		this.#options = options;
	}

	/** Writes a game, unless another copy has played on or marked it since this one saved: then gives that. */
	save(record: GameRecord, savedMoves: number, savedNotes?: readonly Note[]): GameRecord | undefined {
		const documents = this.#documents;
		const isFinished = isOver(record);
		return documents.locked(() => {
			const file = openFile(record);
			const left = this.#written.get(file);
			this.#written.delete(file);
			// The first shot of an event's game also enters its player in the standings.
			const mayEnter = policyOf(record.kind).event !== undefined && savedMoves <= 1;
			if (
				!isFinished &&
				!mayEnter &&
				left !== undefined &&
				left === this.#stateOf(file, savedMoves, savedNotes)
			) {
				return this.#write(record, true);
			}

			const [player = ''] = playersOf(record);
			const stored = documents.readToChange(file, gameFormat);
			const {givingUp, event} = policyOf(record.kind);
			// An attempt has the same id in every copy, so even its first shot may come too late.
			const mayHaveEnded = !stored && (savedMoves > 0 || givingUp === 'spends');
			const ended = mayHaveEnded ? new FinishedGames(documents, player).find(record.id) : undefined;
			const isMarked =
				savedNotes && stored?.moves.length === savedMoves && !isDeepStrictEqual(stored.notes, savedNotes);
			if (ended || isMarked || (stored && stored.moves.length > savedMoves)) {
				return ended ?? (stored && {...fromStored(documents, stored), id: record.id, stored: record.stored});
			}

			if (isFinished) {
				makeFolder(documents.pathOf(markerOf(record)));
			} else if (!stored && !isServerOwned(ownerOf(record)) && this.isAtLimit(player)) {
				throw new StorageError('you have too many unfinished games');
			}

			if (event && isCommitted(record)) {
				changeAttempts(documents, event.id, player, (attempts) => attempts ?? []);
			}

			return this.#write(record, !isFinished);
		});
	}

	isAtLimit(player: string): boolean {
		const limit = this.#options.unfinishedLimit;
		const accounts = directoryOf(this.#documents).accountsOf(player);
		return (
			limit !== undefined &&
			accounts.flatMap((account) => this.#documents.list(openFolder(account))).length >= limit
		);
	}

	/** A player's games or the server's, latest first. Finished games found on the way are scored. */
	unfinished(owner: string): GameRecord[] {
		const records = readOpenOfPlayer(this.#documents, owner);
		const archived = new Map<string, ReadonlyMap<string, string>>();
		const isUnderWay = (record: GameRecord): boolean => {
			const [player = ''] = playersOf(record);
			archived.set(player, archived.get(player) ?? new FinishedGames(this.#documents, player).byId);
			return !isOver(record) && !archived.get(player)?.has(record.id);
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
		return documents.entries(settling).flatMap((marker) => {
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

				if (new FinishedGames(documents, playersOf(record)[0] ?? '').byId.has(record.id)) {
					const aside = documents.setAside(openFile(record), 'restored');
					documents.tell(`Game ${record.id} has ended already, so its other save was set aside as ${aside}`);
				} else {
					finishGame(documents, record, this.#options);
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

	#write(record: GameRecord, isLast: boolean): undefined {
		const file = openFile(record);
		writeGame(this.#documents, file, record, {isLast});
		this.#written.set(file, this.#stateOf(file, record.moves.length, record.notes));
		return undefined;
	}

	/** Looks again under the lock, since the marker's last move may be on its way to the disk just now. */
	#dropMarker(marker: string, owner: string, ids: readonly string[]): void {
		const documents = this.#documents;
		if (documents.exists(`${settling}/${marker}`)) {
			documents.tellingWhy(`${settling}/${marker}`, () =>
				documents.locked(() => {
					const records = ids.flatMap(
						(id) => documents.readToChange(`${openFolder(owner)}/${id}.json`, gameFormat) ?? [],
					);
					return records.some(isOver) || removeIfEmpty(documents.pathOf(`${settling}/${marker}`));
				}),
			);
		}
	}
}
