import type {Attempt, EventPlayer, EventStanding, TimedEvent} from '../../scoring/events.ts';
import {attemptsAt, isOpen, markOf, standingsOf} from '../../scoring/events.ts';
import {type Ranking, rank} from '../../scoring/scores.ts';
import {withNames} from '../accounts/names.ts';
import {PassStore} from '../accounts/pass-store.ts';
import {entrantsFile, entrantsFormat, loadEntrants} from '../derived/event-tables.ts';
import {extendIndex, readGameIndex, storedGameIndex} from '../derived/game-indexes.ts';
import type {LongWork} from '../derived/long-work.ts';
import {FinishedGames} from '../games/finished-games.ts';
import {correspondenceOwner, idOfFinishedFile, openFolder, serverOwner} from '../games/game-paths.ts';
import type {OrderRecord} from './order-log.ts';
import {recordOrder} from './order-log.ts';
import type {Deleted, Pin, PinMember, ServerSetup} from './server-setup.ts';
import {changeServerSetup, readServerSetup, setupFile} from './server-setup.ts';
import {readSettings, type Settings, saveSettings} from './settings.ts';

export type Unreadable = {
	readonly file: string;
	/** It holds the events, and not a game. */
	readonly isSetup?: boolean;
	/** It is a game of which enough is known elsewhere to give a mark. */
	readonly isIndexed?: boolean;
};

/** Everything that a server and its admin can ask. A call that yields runs in slices, with others answered between them. */
export class AdminStore extends PassStore {
	/** Everybody who looks at an event asks again after each game. */
	readonly #standings = new WeakMap<
		readonly EventPlayer[],
		{terms: string; rows: readonly EventStanding[]}
	>();

	recordOrder(record: OrderRecord): void {
		recordOrder(this.documents.root, record);
	}

	/** The players who have a finished game with this id: two for a duel, and any number for a daily board. */
	*playersWithGame(game: string): LongWork<string[]> {
		const holders: string[] = [];
		this.games.recover();
		for (const player of this.players()) {
			holders.push(...(new FinishedGames(this.documents, player).byId.has(game) ? [player] : []));
			yield;
		}

		return holders;
	}

	// What an export must know

	/** The ids of games that are over, and cannot be scored for now. */
	unscoredGames(): string[] {
		return this.games.recover().map(({id}) => id);
	}

	/** The files that were set aside as damaged, and hold games or events. */
	*unreadableFiles(): LongWork<Unreadable[]> {
		const {documents} = this;
		const found: Unreadable[] = documents
			.entries('')
			.filter((file) => file.startsWith(`${setupFile}.damaged-`))
			.map((file) => ({file, isSetup: true}));
		found.push(
			...[serverOwner, correspondenceOwner]
				.flatMap((owner) => documents.listSetAside(owner))
				.map((file) => ({file, isIndexed: true})),
		);
		for (const player of this.players()) {
			const finished = new FinishedGames(documents, player).setAside;
			const indexed = new Set(
				finished.length > 0 ? storedGameIndex(documents, player).map(({game}) => game) : [],
			);
			const open = this.directory
				.accountsOf(player)
				.flatMap((account) => documents.listSetAside(openFolder(account)));
			found.push(
				...finished.map((file) => ({file, isIndexed: indexed.has(idOfFinishedFile(file))})),
				// An unfinished game counts the same, whatever was in it.
				...open.map((file) => ({file, isIndexed: true})),
			);
			yield;
		}

		return found.map((entry) => ({...entry, file: documents.pathOf(entry.file)}));
	}

	/** A player's attempts from their own games, which are read on the way. Nothing if the index is behind them. */
	checkedAttempts(player: string, event: string): Attempt[] | undefined {
		const {gameIndex, isWhole} = extendIndex(this.documents, player, storedGameIndex(this.documents, player));
		const games = new FinishedGames(this.documents, player);
		const indexed = new Set(gameIndex.filter((entry) => entry.event !== event).map(({game}) => game));
		for (const id of [...games.byId.keys()].filter((game) => !indexed.has(game))) {
			games.find(id);
		}

		const attempts = attemptsAt(gameIndex, event);
		return isWhole && attempts.every(({shots, adjusted}) => shots === undefined || adjusted !== undefined)
			? attempts
			: undefined;
	}

	// The menu's line, and events

	serverSetup(): ServerSetup {
		return readServerSetup(this.documents);
	}

	changeServerSetup(change: Partial<ServerSetup>): ServerSetup {
		return changeServerSetup(this.documents, (setup) => ({...setup, ...change}));
	}

	changeSettings(change: Partial<Settings>): void {
		this.documents.locked(() => saveSettings(this.documents, {...readSettings(this.documents), ...change}));
	}

	/** Adds an event, with a PIN if it is a lesson, or changes the one with its id. */
	keepEvent(event: TimedEvent, pin?: Pin): ServerSetup {
		return changeServerSetup(this.documents, (setup) => {
			const old = setup.events.find(({id}) => id === event.id);
			if (!old) {
				this.documents.write(entrantsFile(event.id), entrantsFormat, {entrants: []});
				return {
					...setup,
					events: [event, ...setup.events],
					pins: pin ? [...(setup.pins ?? []), pin] : setup.pins,
				};
			}

			// A game that ended between the two deadlines becomes ranked, or stops being so.
			const isBetween = ({time}: Attempt): boolean => time <= old.until !== time <= event.until;
			const accounts = this.entrants(event.id)
				.filter(({attempts}) => attempts.some(isBetween))
				.map(({player}) => player);
			if (accounts.length > 0) {
				this.addPendingOperation({type: 'rebuild', accounts});
			}

			return {...setup, events: setup.events.map((other) => (other === old ? event : other))};
		});
	}

	/** Adds a PIN, or changes the one for the same event or tournament. */
	keepPin(pin: Pin): void {
		changeServerSetup(this.documents, (setup) => ({
			...setup,
			pins: [...(setup.pins ?? []).filter(({id}) => id !== pin.id), pin],
		}));
	}

	/** Does nothing if there is no PIN for that event or tournament. Somebody who was removed stays removed. */
	changePinMember(id: string, member: PinMember): void {
		const changed = ({members}: Pin): readonly PinMember[] =>
			members.some(({player}) => player === member.player)
				? members.map((old) => (old.player === member.player ? {...old, ...member} : old))
				: [...members, member];
		changeServerSetup(this.documents, (setup) => ({
			...setup,
			pins: setup.pins?.map((pin) => (pin.id === id ? {...pin, members: changed(pin)} : pin)),
		}));
	}

	deleteCompetition(competition: Deleted): ServerSetup {
		return changeServerSetup(this.documents, (setup) => ({
			...setup,
			deleted: [competition, ...(setup.deleted ?? []).filter(({id}) => id !== competition.id)],
		}));
	}

	/** An event takes the name here, and a tournament in its own file. */
	restoreCompetition({id, name}: Deleted): ServerSetup {
		return changeServerSetup(this.documents, (setup) => ({
			...setup,
			events: setup.events.map((event) => (event.id === id ? {...event, name} : event)),
			deleted: setup.deleted?.filter((other) => other.id !== id),
		}));
	}

	entrants(event: string): readonly EventPlayer[] {
		this.games.recover();
		return loadEntrants(this.documents, event);
	}

	standings(event: TimedEvent, player: string, now: number): Ranking<EventStanding & {name: string}> {
		const entrants = this.entrants(event.id);
		const terms = `${event.until} ${isOpen(event, now)}`;
		const known = this.#standings.get(entrants);
		const rows = known?.terms === terms ? known.rows : standingsOf(event, entrants, now);
		this.#standings.set(entrants, {terms, rows});
		return withNames(this.documents, rank(rows, player, markOf));
	}

	/** How many of an event's games a player has used up. */
	attempts(player: string, event: string): number {
		this.games.recover(player);
		return attemptsAt(readGameIndex(this.documents, player), event).length;
	}
}
