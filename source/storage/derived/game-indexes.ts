import * as z from 'zod/mini';
import {identifierPattern, isWithin, latestTime, matches} from '../../common/schemas.ts';
import type {GameRecord} from '../../engine/game/record.ts';
import {attemptsAt, eventsIn} from '../../scoring/events.ts';
import {type GameIndex, type IndexedGame, indexEntryOf, mostWanted, roles} from '../../scoring/game-index.ts';
import type {Documents} from '../files/documents.ts';
import {defineFormat, type Format} from '../files/format.ts';
import {finishedById} from '../games/game-files.ts';
import {gameFormat} from '../games/game-format.ts';
import {changeAttempts} from './event-tables.ts';
import {enterForm} from './form-tables.ts';
import type {ScoresFileOptions} from './scores-file.ts';

/** The most games that one call reads, so that none holds up a shot for long. */
const batch = 40;

/** Checked by hand, as a table's scores are: a regular player has thousands. */
function isEntry(entry: unknown): entry is IndexedGame {
	const {game, time, key, role, shots, adjusted, event, rival} = (entry ?? {}) as IndexedGame;
	return (
		matches(game, identifierPattern) &&
		matches(key, identifierPattern) &&
		isWithin(time, 0, latestTime) &&
		roles.includes(role) &&
		(shots === undefined || (Number.isInteger(shots) && shots > 0)) &&
		(adjusted === undefined || Number.isFinite(adjusted)) &&
		(event === undefined || matches(event, identifierPattern)) &&
		(rival === undefined || (matches(rival?.player, identifierPattern) && typeof rival.hasWon === 'boolean'))
	);
}

export const gameIndexFormat: Format<{games: GameIndex}> = defineFormat(
	() => z.strictObject({games: z.custom<GameIndex>((games) => Array.isArray(games) && games.every(isEntry))}),
	{isLarge: true},
);

export function gameIndexFile(player: string): string {
	return `players/${player}/ledger.json`;
}

export function storedGameIndex(documents: Documents, player: string): GameIndex {
	return documents.read(gameIndexFile(player), gameIndexFormat)?.games ?? [];
}

/** What is left to do for a player: a game that wants its figure, or more games to be read, or nothing. */
export type NextToAdjust = GameRecord | 'more' | undefined;

/** Each player's finished games in one file, with their adjusted scores. It catches up a batch at a time, and nothing waits for it. */
export class GameIndexes {
	readonly #documents: Documents;
	readonly #options: ScoresFileOptions;

	constructor(documents: Documents, options: ScoresFileOptions) {
		this.#documents = documents;
		this.#options = options;
	}

	stored(player: string): GameIndex {
		return storedGameIndex(this.#documents, player);
	}

	/** With the latest games in it, whether or not the file has them yet. */
	read(player: string): GameIndex {
		return this.#extend(player, this.stored(player)).gameIndex;
	}

	nextToAdjust(player: string, asked: readonly string[]): NextToAdjust {
		const {gameIndex, isWhole} = this.#update(player, (entry) => entry);
		const wanted = mostWanted(gameIndex, asked);
		const file = wanted && finishedById(this.#documents, player).get(wanted.game);
		const record = file === undefined ? undefined : this.#documents.read(file, gameFormat);
		return record ?? (isWhole ? undefined : 'more');
	}

	saveAdjustedScore(player: string, game: string, adjusted: number): void {
		this.#update(player, (entry) =>
			entry.game === game && entry.adjusted !== adjusted ? {...entry, adjusted} : entry,
		);
	}

	#update(
		player: string,
		change: (entry: IndexedGame) => IndexedGame,
	): {gameIndex: GameIndex; isWhole: boolean} {
		const documents = this.#documents;
		return documents.locked(() => {
			const before = documents.readToChange(gameIndexFile(player), gameIndexFormat)?.games ?? [];
			const extended = this.#extend(player, before);
			const gameIndex = extended.gameIndex.map(change);
			if (gameIndex.length !== before.length || gameIndex.some((entry, index) => entry !== before[index])) {
				documents.write(gameIndexFile(player), gameIndexFormat, {games: gameIndex});
			}

			if (this.#options.isServer) {
				enterForm(documents, player, gameIndex);
			}

			for (const event of extended.isWhole ? eventsIn(gameIndex) : []) {
				changeAttempts(documents, event, player, () => attemptsAt(gameIndex, event));
			}

			return {gameIndex, isWhole: extended.isWhole};
		});
	}

	/** Takes in the latest games that are missing, and drops those whose files have gone. */
	#extend(player: string, before: GameIndex): {gameIndex: GameIndex; isWhole: boolean} {
		const files = finishedById(this.#documents, player);
		if (files.size === before.length && before.every(({game}) => files.has(game))) {
			return {gameIndex: before, isWhole: true};
		}

		const known = new Set(before.map(({game}) => game));
		const missing = [...files].filter(([id]) => !known.has(id)).sort(([, a], [, b]) => (a < b ? 1 : -1));
		const added: IndexedGame[] = [];
		for (const [id, file] of missing) {
			// A file that cannot be read is reported by whatever shows it, and is no news here.
			const reading = this.#documents.inspect(file, gameFormat);
			if (
				reading.state === 'sound' &&
				reading.value.id === id &&
				added.push(indexEntryOf(reading.value, player)) === batch
			) {
				break;
			}
		}

		const gameIndex = [...added, ...before.filter(({game}) => files.has(game))].sort(
			(a, b) => b.time - a.time,
		);
		return {gameIndex, isWhole: added.length < batch};
	}
}
