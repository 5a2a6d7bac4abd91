import {randomBytes} from 'node:crypto';
import {
	attemptsAt,
	type ClubEvent,
	type Entrant,
	type EventStanding,
	isOpen,
	standingsOf,
} from '../../scoring/events.ts';
import {
	type Chore,
	type Label,
	type Newcomers,
	type Roster,
	withLabels,
	withLink,
} from '../../scoring/accounts.ts';
import {type Ranking, rank} from '../../scoring/scores.ts';
import {doChore} from '../accounts/pending-operations.ts';
import {type Club, changeClub, changeRoster, readClub, readRoster} from './server-setup.ts';
import {entrantsFile, entrantsFormat} from '../derived/event-tables.ts';
import {finishedById} from '../games/game-files.ts';
import {withNames} from '../players/profiles.ts';
import {type LongWork, NeedsRebuild} from '../derived/long-work.ts';
import {rebuildEntrants} from '../derived/refile.ts';
import {writeScoreSheet} from '../derived/scores-file.ts';
import {ServerStore} from './server-store.ts';

/** What a server's host can ask besides. A call that yields runs in slices, with others answered between them. */
export class ClubStore extends ServerStore {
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

	addChore(chore: Chore): Roster {
		return changeRoster(this.documents, (roster) => ({...roster, chores: [...roster.chores, chore]}));
	}

	*doChores(): LongWork<Roster> {
		for (const chore of this.roster().chores) {
			this.games.recover();
			yield* doChore(this.documents, chore);
			if (chore.type === 'merge') {
				this.nameIndex.set(chore.from, undefined);
				this.nameIndex.set(chore.into, this.profile(chore.into).name);
			}

			writeScoreSheet(this.documents, this.options);
			changeRoster(this.documents, (roster) => ({...roster, chores: roster.chores.slice(1)}));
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

	club(): Club {
		return readClub(this.documents);
	}

	changeClub(change: Partial<Omit<Club, 'events'>>): Club {
		return changeClub(this.documents, (club) => ({...club, ...change}));
	}

	/** Adds an event, or changes the one with its id. */
	keepEvent(event: ClubEvent): Club {
		return changeClub(this.documents, (club) => {
			if (club.events.some(({id}) => id === event.id)) {
				return {...club, events: club.events.map((other) => (other.id === event.id ? event : other))};
			}

			this.documents.write(entrantsFile(event.id), entrantsFormat, {entrants: []});
			return {...club, events: [event, ...club.events]};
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

	standings(event: ClubEvent, player: string, now: number): Ranking<EventStanding & {name: string}> {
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
		return attemptsAt(this.ledgers.read(player), event).length;
	}
}
