import {type Ranking, rank} from '../../../scoring/scores.ts';
import {directoryOf} from '../../../storage/accounts/accounts-file.ts';
import {withNames} from '../../../storage/accounts/names.ts';
import {addPendingOperation} from '../../../storage/accounts/pending-operations.ts';
import {extendIndex, readGameIndex, storedGameIndex} from '../../../storage/derived/game-indexes.ts';
import type {Documents} from '../../../storage/files/documents.ts';
import {FinishedGames} from '../../../storage/games/finished-games.ts';
import {OpenGames} from '../../../storage/games/open-games.ts';
import type {DataFolder} from '../../../storage/store-part.ts';
import {
	type Attempt,
	attemptsAt,
	type EventPlayer,
	type EventStanding,
	eventFor,
	isOpen,
	type MarkedPlayer,
	markOf,
	standingsOf,
	type TimedEvent,
} from '../scoring/marks.ts';
import {type Club, changeClub, type Pin, readClub} from './club-file.ts';
import {entrantsFile, entrantsFormat, loadEntrants} from './event-tables.ts';
import {unfinishedGames} from './unfinished.ts';

/** A server's events and their standings. */
export class EventStore {
	readonly #folder: DataFolder;
	readonly #documents: Documents;
	readonly #games: OpenGames;
	/** By an event's table: its standings, since everybody asks for the same. */
	readonly #standings = new WeakMap<object, {terms: string; rows: readonly EventStanding[]}>();

	constructor(folder: DataFolder) {
		this.#folder = folder;
		this.#documents = folder.documents;
		this.#games = folder.shared(OpenGames);
	}

	/** Adds an event, with a PIN if it is a lesson, or changes the one with its id. */
	keepEvent(event: TimedEvent, pin?: Pin): Club {
		return changeClub(this.#documents, (club) => {
			const old = club.events.find(({id}) => id === event.id);
			if (!old) {
				this.#documents.write(entrantsFile(event.id), entrantsFormat, {entrants: []});
				return {
					...club,
					events: [event, ...club.events],
					pins: pin ? [...(club.pins ?? []), pin] : club.pins,
				};
			}

			// A game that ended between the two deadlines becomes ranked, or stops being so.
			const isAffected = ({player, attempts}: EventPlayer): boolean => {
				const [before, after] = [eventFor(old, player).until, eventFor(event, player).until];
				return attempts.some(({time}) => time <= before !== time <= after);
			};
			const accounts = this.#withGames(event.id)
				.filter(isAffected)
				.map(({player}) => player);
			if (accounts.length > 0) {
				addPendingOperation(this.#documents, {type: 'rebuild', accounts});
			}

			return {...club, events: club.events.map((other) => (other === old ? event : other))};
		});
	}

	/** Everybody who has begun a game or come by the PIN, but for those whom the admin has removed. */
	entrants(event: string): readonly EventPlayer[] {
		const withGames = this.#withGames(event);
		const pin = readClub(this.#documents).pins?.find(({id}) => id === event);
		if (!pin) {
			return withGames;
		}

		const directory = directoryOf(this.#documents);
		const entrants = new Map(withGames.map((entrant) => [entrant.player, entrant]));
		for (const player of pin.members.map((member) => directory.playerOf(member.player))) {
			entrants.set(player, entrants.get(player) ?? {player, attempts: []});
		}

		for (const {player} of pin.members.filter(({isRemoved}) => isRemoved)) {
			entrants.delete(directory.playerOf(player));
		}

		return [...entrants.values()];
	}

	/** The entrants, with the games that were cut short of those whose time is up. */
	marked(event: TimedEvent, now: number): readonly MarkedPlayer[] {
		const entrants = this.entrants(event.id);
		// A player's own deadline is never the earlier one.
		if (!event.countsUnfinished || isOpen(event, now)) {
			return entrants;
		}

		return entrants.map((entrant) => {
			const own = eventFor(event, entrant.player);
			const hasEndedAll = entrant.attempts.filter(({time}) => time <= own.until).length >= own.games;
			return isOpen(own, now) || hasEndedAll
				? entrant
				: {...entrant, unfinished: unfinishedGames(this.#documents, own, entrant.player)};
		});
	}

	standings(
		event: TimedEvent,
		player: string | undefined,
		now: number,
	): Ranking<EventStanding & {name: string}> {
		return withNames(this.#documents, rank(this.#allStandings(event, now), player, markOf));
	}

	countEntrants(event: string): number {
		return this.entrants(event).length;
	}

	isEntrant(event: string, player: string): boolean {
		return this.entrants(event).some((entrant) => entrant.player === player);
	}

	/** How many of an event's games a player has used up. */
	attempts(player: string, event: string): number {
		this.#games.recover(player);
		return attemptsAt(readGameIndex(this.#documents, player), event).length;
	}

	/** A player's attempts from their own games, which are read on the way. Nothing if the index is behind them. */
	checkedAttempts(player: string, event: string): Attempt[] | undefined {
		const {gameIndex, isWhole} = extendIndex(
			this.#documents,
			player,
			storedGameIndex(this.#documents, player),
		);
		const games = new FinishedGames(this.#documents, player);
		const indexed = new Set(gameIndex.filter((entry) => entry.event !== event).map(({game}) => game));
		for (const id of [...games.byId.keys()].filter((game) => !indexed.has(game))) {
			games.find(id);
		}

		const attempts = attemptsAt(gameIndex, event);
		return isWhole && attempts.every(({shots, adjusted}) => shots === undefined || adjusted !== undefined)
			? attempts
			: undefined;
	}

	#allStandings(event: TimedEvent, now: number): readonly EventStanding[] {
		const entrants = this.entrants(event.id);
		const terms = JSON.stringify([
			event,
			isOpen(event, now),
			event.extensions?.map(({until}) => now < until),
		]);
		const known = this.#standings.get(entrants);
		if (known?.terms === terms) {
			return known.rows;
		}

		const marked = this.marked(event, now);
		const rows = standingsOf(event, marked, now);
		// A game that was cut short can change while the table does not.
		if (!marked.some(({unfinished}) => unfinished?.length)) {
			this.#standings.set(entrants, {terms, rows});
		}

		return rows;
	}

	#withGames(event: string): readonly EventPlayer[] {
		this.#games.recover();
		return loadEntrants(this.#folder, event);
	}
}
