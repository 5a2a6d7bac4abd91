import type {Cancel} from '../../../../common/clock.ts';
import {isSameName} from '../../../../common/player-names.ts';
import {idAlphabet, randomText} from '../../../../engine/random/random.ts';
import type {Refusal} from '../../../../engine/refusal.ts';
import {listChoices, quote, refuse} from '../../../../engine/refusal.ts';
import type {OnlinePlayers} from '../../../../host/accounts/online-players.ts';
import type {Player} from '../../../../host/accounts/player.ts';
import type {Connection} from '../../../../host/connection.ts';
import type {Resources} from '../../../../host/resources.ts';
import {connectServerStorage, storageCause} from '../../../../host/resources.ts';
import type {Notification} from '../../../../protocol/views.ts';
import type {ServerStorage} from '../../../../storage/storage.ts';
import type {TournamentSummary, TournamentsView, TournamentView} from '../../protocol/tournaments.ts';
import {withEntry} from '../../scoring/tournaments/entries.ts';
import type {Tournament} from '../../scoring/tournaments/tournament.ts';
import {entrantOf, stageOf} from '../../scoring/tournaments/tournament.ts';
import {describeOwnNews} from '../../text/tournaments.ts';
import type {Pins} from '../pins.ts';
import type {Duels} from './round-duels.ts';
import {Runner} from './runner.ts';
import {summarizeFor} from './views.ts';

/** How many tournaments that are over stay in the players' list. Any can still be asked for by name. */
const finishedListed = 3;
const updatedAtOnce = 8;

type TournamentsOptions = {
	readonly players: OnlinePlayers;
	readonly pins: Pins;
	readonly duels: Duels;
};

type TournamentTerms = Pick<Tournament, 'name' | 'classId' | 'format' | 'rules' | 'pace' | 'plannedRounds'>;

/** Latest first, with those that are over at the end. */
function listedOf(runners: readonly Runner[]): Runner[] {
	const endOf = ({tournament}: Runner): number => tournament.ending?.time ?? 0;
	const latest = runners.toReversed();
	const finished = latest.filter(({tournament}) => tournament.ending).sort((a, b) => endOf(b) - endOf(a));
	return [...latest.filter(({tournament}) => !tournament.ending), ...finished.slice(0, finishedListed)];
}

/** A server's tournaments, and what its players are told of them. */
export class Tournaments {
	readonly #resources: Resources;
	readonly #options: TournamentsOptions;
	readonly #storage: ServerStorage;
	/** Oldest first. */
	#runners: readonly Runner[] = [];
	#loaded: Promise<void> | undefined;
	#isServing = false;
	readonly #stops: Cancel[];
	/** Those who have yet to be sent the latest change. */
	readonly #toUpdate = new Set<Player>();
	/** For each connected player, the last sentence that they were told of each tournament. */
	readonly #told = new WeakMap<Player, Map<Runner, string>>();

	constructor(resources: Resources, options: TournamentsOptions) {
		this.#resources = resources;
		this.#options = options;
		this.#storage = connectServerStorage(resources);
		this.#stops = [
			options.duels.onEnd((result) => this.#each((runner) => runner.onDuelEnd(result))),
			options.duels.onAvailable(() => this.#each((runner) => runner.onPlayerAvailable())),
		];
	}

	/** Takes up what the last run left. Without this, as for an order given to a stopped server, no duel begins. */
	async restore(): Promise<void> {
		await this.#load();
		this.#isServing = true;
		this.#each((runner) => runner.serve(true));
		await this.catchUp();
	}

	/** Oldest first. */
	async all(): Promise<readonly Runner[]> {
		await this.#load();
		return this.#runners;
	}

	/** With a player, only a tournament that they may see is found, or named as a choice. */
	async find(name: string, player?: Player): Promise<Runner | Refusal> {
		await this.#load();
		const runners = player ? this.#shownTo(player) : this.#runners;
		const listed = listedOf(runners)
			.slice(0, 8)
			.map(({tournament}) => tournament.name);
		return (
			runners.find(({tournament}) => isSameName(tournament.name, name.normalize('NFC').trim())) ??
			refuse(
				`There is no tournament ${quote(name)}${listed.length > 0 ? `; choose ${listChoices(listed)}` : ''}`,
			)
		);
	}

	/** With its players' names as they stand. */
	async currentView(runner: Runner): Promise<TournamentView> {
		if (this.#listed.includes(runner)) {
			runner.followRenames();
		} else {
			await runner.refreshNames();
		}

		return runner.view;
	}

	/** Whether a player is entered in a tournament of live games, which may start or call them to a board at any moment. */
	isPlayingLive(player: string): boolean {
		return this.#runners.some(
			({tournament}) =>
				tournament.pace.type === 'live' &&
				stageOf(tournament) !== 'finished' &&
				tournament.entrants.some((entrant) => entrant.player === player && entrant.state === 'playing'),
		);
	}

	/** The name must be free. */
	async create(terms: TournamentTerms): Promise<Tournament> {
		const {clock, random} = this.#resources;
		const id = randomText(random, idAlphabet, 8);
		const tournament = {...terms, id, createdAt: clock.now(), entrants: [], rounds: []};
		await this.#load();
		await this.#storage.tournaments.saveTournament(tournament);
		this.#runners = [...this.#runners, this.#run(tournament)];
		this.#publish();
		return tournament;
	}

	async delete(runner: Runner): Promise<void> {
		await runner.delete();
		this.#runners = this.#runners.filter((other) => other !== runner);
		await this.refreshNames();
		this.#publish();
	}

	/** Brings back a tournament that was deleted, under this name. */
	async undelete(id: string, name: string): Promise<Refusal | undefined> {
		const tournament = await this.#storage.tournaments.find(id);
		if (!tournament) {
			return refuse(`The file of the tournament ${name} cannot be read; restore it from a backup`);
		}

		if ((await this.all()).some((runner) => runner.tournament.id === id)) {
			return refuse(`The tournament ${name} is back already`);
		}

		const runner = this.#run(tournament);
		await runner.restore(name);
		this.#runners = [...this.#runners, runner].sort(
			(a, b) => a.tournament.createdAt - b.tournament.createdAt,
		);
		await runner.refreshNames().catch(storageCause);
		await runner.advance();
		return undefined;
	}

	/** Does all that is due in every tournament, such as withdrawing the banned. Gives the cause if the disk refuses. */
	async catchUp(): Promise<string | undefined> {
		const causes = await Promise.all((await this.all()).map((runner) => runner.advance()));
		return causes.find((cause) => cause !== undefined);
	}

	/** Reads the names in the listed tournaments again. */
	async refreshNames(): Promise<void> {
		await Promise.all(this.#listed.map((runner) => runner.refreshNames().catch(storageCause)));
	}

	/** Connecting is all that a player who missed a game has to do to come back. */
	arrive(connection: Connection): void {
		const {player} = connection;
		connection.update({tournaments: this.viewFor(player)});
		this.#newsFor(player);
		this.#bringBack(player.id);
	}

	close(): void {
		this.#isServing = false;
		this.#each((runner) => runner.close());
		for (const stop of this.#stops) {
			stop();
		}
	}

	viewFor(player: Player): TournamentsView {
		return listedOf(this.#shownTo(player)).map((runner) => this.#summaryFor(player, runner));
	}

	/** Those in any class's list. */
	get #listed(): Runner[] {
		const classes = new Set(this.#runners.map(({tournament}) => tournament.classId));
		return [...classes].flatMap((id) =>
			listedOf(this.#runners.filter(({tournament}) => tournament.classId === id)),
		);
	}

	/** The admin may enter a player of any class. */
	#shownTo({id}: Player): Runner[] {
		return this.#runners.filter(
			({tournament}) =>
				this.#options.pins.isShownTo(tournament, id) || entrantOf(tournament, id) !== undefined,
		);
	}

	#bringBack(player: string): void {
		const isAbsent = ({entrants, ending}: Tournament): boolean =>
			!ending && entrants.some((entrant) => entrant.player === player && entrant.state === 'absent');
		for (const runner of this.#runners.filter(({tournament}) => isAbsent(tournament))) {
			runner
				.change((tournament) => (isAbsent(tournament) ? withEntry(tournament, player) : tournament))
				.catch(storageCause)
				.catch(this.#resources.onFault);
		}
	}

	#each(act: (runner: Runner) => void): void {
		this.#runners.forEach(act);
	}

	#run(tournament: Tournament): Runner {
		const runner = new Runner(tournament, {
			...this.#options,
			resources: this.#resources,
			onChange: (): void => this.#publish(),
		});
		if (this.#isServing) {
			runner.serve(false);
		}

		return runner;
	}

	#load(): Promise<void> {
		this.#loaded ??= (async (): Promise<void> => {
			this.#runners = (await this.#storage.tournaments.all()).map((tournament) => this.#run(tournament));
			await this.refreshNames();
		})();
		return this.#loaded;
	}

	#summaryFor({id}: Player, {tournament, view}: Runner): TournamentSummary {
		return summarizeFor(entrantOf(tournament, id), view);
	}

	/** A sentence for each tournament in which the player's own place has changed since this was last asked. */
	#newsFor(player: Player): Notification[] {
		const told = this.#told.get(player) ?? new Map<Runner, string>();
		this.#told.set(player, told);
		return listedOf(this.#shownTo(player)).flatMap((runner): Notification[] => {
			const summary = this.#summaryFor(player, runner);
			const text = describeOwnNews(summary);
			const isNew = text !== undefined && text !== told.get(runner);
			told.set(runner, text ?? '');
			return isNew ? [{type: 'news', text: `Tournament ${text}`, subject: summary.name}] : [];
		});
	}

	#publish(): void {
		const isUnderWay = this.#toUpdate.size > 0;
		for (const player of this.#options.players.values()) {
			this.#toUpdate.add(player);
		}

		if (!isUnderWay) {
			this.#updateSome();
		}
	}

	/** Each player's screen is drawn again when they are told, so a crowd is told a few at a time, between keys. */
	#updateSome(): void {
		for (const player of [...this.#toUpdate].slice(0, updatedAtOnce)) {
			this.#toUpdate.delete(player);
			player.update({tournaments: this.viewFor(player)}, this.#newsFor(player));
		}

		if (this.#toUpdate.size > 0) {
			setImmediate(() => this.#updateSome());
		}
	}
}
