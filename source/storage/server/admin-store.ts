import {randomBytes} from 'node:crypto';
import {
	type Label,
	type Newcomers,
	type PendingOperation,
	type Roster,
	withLabels,
	withLink,
} from '../../scoring/accounts.ts';
import {
	attemptsAt,
	type Entrant,
	type EventStanding,
	isOpen,
	standingsOf,
	type TimedEvent,
} from '../../scoring/events.ts';
import {type Ranking, rank} from '../../scoring/scores.ts';
import {withNames} from '../accounts/names.ts';
import {runOperation} from '../accounts/pending-operations.ts';
import {entrantsFile, entrantsFormat} from '../derived/event-tables.ts';
import {type LongWork, NeedsRebuild} from '../derived/long-work.ts';
import {rebuildEntrants} from '../derived/refile.ts';
import {writeScoresFile} from '../derived/scores-file.ts';
import {finishedById} from '../games/game-files.ts';
import {
	changeRoster,
	changeServerSetup,
	readRoster,
	readServerSetup,
	type ServerSetup,
} from './server-setup.ts';
import {ServerStore} from './server-store.ts';

/** What the admin can ask besides. A call that yields runs in slices, with others answered between them. */
export class AdminStore extends ServerStore {
	/** Everybody who looks at an event asks again after each game. */
	readonly #standings = new WeakMap<readonly Entrant[], {terms: string; rows: readonly EventStanding[]}>();
	readonly #newcomers: Newcomers = {
		hasPlayed: (player: string): boolean => this.documents.exists(`players/${player}`),
		freshId: (): string => randomBytes(16).toString('hex'),
	};

	// The roster

	roster(): Roster {
		return readRoster(this.documents);
	}

	setLabels(labels: readonly Label[]): Roster {
		return changeRoster(this.documents, (roster) => withLabels(roster, labels, this.#newcomers));
	}

	link(key: string, player: string): Roster {
		return changeRoster(this.documents, (roster) => withLink(roster, key, player, this.#newcomers));
	}

	setBanned(player: string, isBanned: boolean): Roster {
		return changeRoster(this.documents, (roster) => ({
			...roster,
			banned: [...roster.banned.filter((other) => other !== player), ...(isBanned ? [player] : [])],
		}));
	}

	addPendingOperation(operation: PendingOperation): Roster {
		return changeRoster(this.documents, (roster) => ({
			...roster,
			pendingOperations: [...roster.pendingOperations, operation],
		}));
	}

	*runPendingOperations(): LongWork<Roster> {
		for (const operation of this.roster().pendingOperations) {
			this.games.recover();
			yield* runOperation(this.documents, operation);
			if (operation.type === 'merge') {
				this.nameIndex.set(operation.from, undefined);
				this.nameIndex.set(operation.into, this.profile(operation.into).name);
			}

			writeScoresFile(this.documents, this.options);
			changeRoster(this.documents, (roster) => ({
				...roster,
				pendingOperations: roster.pendingOperations.slice(1),
			}));
		}

		return this.roster();
	}

	/** The players who have a finished game with this id: two for a duel, and any number for a daily board. */
	*holdersOf(game: string): LongWork<string[]> {
		const holders: string[] = [];
		this.games.recover();
		for (const player of this.players()) {
			holders.push(...(finishedById(this.documents, player).has(game) ? [player] : []));
			yield;
		}

		return holders;
	}

	// The menu's line, and events

	serverSetup(): ServerSetup {
		return readServerSetup(this.documents);
	}

	changeServerSetup(change: Partial<Omit<ServerSetup, 'events'>>): ServerSetup {
		return changeServerSetup(this.documents, (serverSetup) => ({...serverSetup, ...change}));
	}

	/** Adds an event, or changes the one with its id. */
	keepEvent(event: TimedEvent): ServerSetup {
		return changeServerSetup(this.documents, (serverSetup) => {
			if (serverSetup.events.some(({id}) => id === event.id)) {
				return {
					...serverSetup,
					events: serverSetup.events.map((other) => (other.id === event.id ? event : other)),
				};
			}

			this.documents.write(entrantsFile(event.id), entrantsFormat, {entrants: []});
			return {...serverSetup, events: [event, ...serverSetup.events]};
		});
	}

	entrants(event: string): readonly Entrant[] {
		this.games.recover();
		const table = this.documents.readToChange(entrantsFile(event), entrantsFormat);
		if (!table) {
			throw new NeedsRebuild(entrantsFile(event), () => rebuildEntrants(this.documents, event));
		}

		return table.entrants;
	}

	standings(event: TimedEvent, player: string, now: number): Ranking<EventStanding & {name: string}> {
		const entrants = this.entrants(event.id);
		const terms = `${event.until} ${isOpen(event, now)}`;
		const known = this.#standings.get(entrants);
		const rows = known?.terms === terms ? known.rows : standingsOf(event, entrants, now);
		this.#standings.set(entrants, {terms, rows});
		return withNames(this.documents, rank(rows, player));
	}

	/** How many of an event's games a player has used up. */
	attempts(player: string, event: string): number {
		this.games.recover(player);
		return attemptsAt(this.gameIndexes.read(player), event).length;
	}
}
