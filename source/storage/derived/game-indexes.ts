import * as z from 'zod/mini';
import type {GameRecord} from '../../engine/game/record.ts';
import {attemptsAt, eventsIn} from '../../scoring/events.ts';
import {type Entry, entryOf, type Ledger, mostWanted, roles} from '../../scoring/game-index.ts';
import type {Documents} from '../files/documents.ts';
import {changeAttempts} from './event-tables.ts';
import {enterForm} from './form-tables.ts';
import {defineFormat, type Format} from '../files/format.ts';
import {finishedById} from '../games/game-files.ts';
import {gameFormat} from '../games/game-format.ts';
import {identifierPattern, isWithin, latestTime, matches} from '../../common/schemas.ts';
import type {SheetOptions} from './scores-file.ts';

/** The most games that one call reads, so that none holds up a shot for long. */
const batch = 40;

/** Checked by hand, as a table's scores are: a regular player has thousands. */
function isEntry(entry: unknown): entry is Entry {
	const {game, time, key, role, shots, adjusted, event, rival} = (entry ?? {}) as Entry;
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

export const ledgerFormat: Format<{games: Ledger}> = defineFormat(
	() => z.strictObject({games: z.custom<Ledger>((games) => Array.isArray(games) && games.every(isEntry))}),
	{isLarge: true},
);

export function ledgerFile(player: string): string {
	return `players/${player}/ledger.json`;
}

export function storedLedger(documents: Documents, player: string): Ledger {
	return documents.read(ledgerFile(player), ledgerFormat)?.games ?? [];
}

/** What is left to do for a player: a game that wants its figure, or more games to be read, or nothing. */
export type Backlog = GameRecord | 'more' | undefined;

/** Each player's finished games in one file, with their adjusted scores. It catches up a batch at a time, and nothing waits for it. */
export class Ledgers {
	readonly #documents: Documents;
	readonly #options: SheetOptions;

	constructor(documents: Documents, options: SheetOptions) {
		this.#documents = documents;
		this.#options = options;
	}

	stored(player: string): Ledger {
		return storedLedger(this.#documents, player);
	}

	/** With the latest games in it, whether or not the file has them yet. */
	read(player: string): Ledger {
		return this.#extend(player, this.stored(player)).ledger;
	}

	backlog(player: string, asked: readonly string[]): Backlog {
		const {ledger, isWhole} = this.#update(player, (entry) => entry);
		const wanted = mostWanted(ledger, asked);
		const file = wanted && finishedById(this.#documents, player).get(wanted.game);
		const record = file === undefined ? undefined : this.#documents.read(file, gameFormat);
		return record ?? (isWhole ? undefined : 'more');
	}

	enterFigure(player: string, game: string, adjusted: number): void {
		this.#update(player, (entry) =>
			entry.game === game && entry.adjusted !== adjusted ? {...entry, adjusted} : entry,
		);
	}

	#update(player: string, change: (entry: Entry) => Entry): {ledger: Ledger; isWhole: boolean} {
		const documents = this.#documents;
		return documents.locked(() => {
			const before = documents.readToChange(ledgerFile(player), ledgerFormat)?.games ?? [];
			const extended = this.#extend(player, before);
			const ledger = extended.ledger.map(change);
			if (ledger.length !== before.length || ledger.some((entry, index) => entry !== before[index])) {
				documents.write(ledgerFile(player), ledgerFormat, {games: ledger});
			}

			if (this.#options.isHosted) {
				enterForm(documents, player, ledger);
			}

			for (const event of extended.isWhole ? eventsIn(ledger) : []) {
				changeAttempts(documents, event, player, () => attemptsAt(ledger, event));
			}

			return {ledger, isWhole: extended.isWhole};
		});
	}

	/** Takes in the latest games that are missing, and drops those whose files have gone. */
	#extend(player: string, before: Ledger): {ledger: Ledger; isWhole: boolean} {
		const files = finishedById(this.#documents, player);
		if (files.size === before.length && before.every(({game}) => files.has(game))) {
			return {ledger: before, isWhole: true};
		}

		const known = new Set(before.map(({game}) => game));
		const missing = [...files].filter(([id]) => !known.has(id)).sort(([, a], [, b]) => (a < b ? 1 : -1));
		const added: Entry[] = [];
		for (const [id, file] of missing) {
			// A file that cannot be read is reported by whatever shows it, and is no news here.
			const reading = this.#documents.inspect(file, gameFormat);
			if (
				reading.state === 'sound' &&
				reading.value.id === id &&
				added.push(entryOf(reading.value, player)) === batch
			) {
				break;
			}
		}

		const ledger = [...added, ...before.filter(({game}) => files.has(game))].sort((a, b) => b.time - a.time);
		return {ledger, isWhole: added.length < batch};
	}
}
