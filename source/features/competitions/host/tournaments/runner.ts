import pLimit from 'p-limit';
import type {Cancel} from '../../../../common/clock.ts';
import {drawSeed} from '../../../../engine/random/random.ts';
import type {Refusal} from '../../../../engine/refusal.ts';
import {isRefusal} from '../../../../engine/refusal.ts';
import type {OnlinePlayers} from '../../../../host/accounts/online-players.ts';
import type {Resources} from '../../../../host/resources.ts';
import {connectServerStorage, storageCause} from '../../../../host/resources.ts';
import {StorageError} from '../../../../storage/files/errors.ts';
import type {ServerStorage} from '../../../../storage/storage.ts';
import type {DuelResult} from '../../../duels/feature.ts';
import type {TournamentView} from '../../protocol/tournaments.ts';
import {withAccountNews} from '../../scoring/tournaments/entries.ts';
import type {Entrant, Tournament} from '../../scoring/tournaments/tournament.ts';
import {isRoundOver, isUndecided, stageOf} from '../../scoring/tournaments/tournament.ts';
import {describeStage} from '../../text/tournaments.ts';
import type {Duels} from './round-duels.ts';
import {RoundDuels} from './round-duels.ts';
import {viewTournament} from './views.ts';

/** In milliseconds: when a disk or a duel that has refused is tried again. */
const retryAfter = 5000;

type RunnerOptions = {
	readonly resources: Resources;
	readonly players: OnlinePlayers;
	readonly duels: Duels;
	onChange(): void;
};

/** Gives the tournament as it is to be, or refuses. */
export type Change = (tournament: Tournament) => Tournament | Refusal | Promise<Tournament | Refusal>;

/**
 * Runs one tournament. Changes are made one at a time, and each is saved before anything follows from it. So after
 * a stop at any point, `advance` finds from the file and the duels what is left to do.
 */
export class Runner {
	#tournament: Tournament;
	readonly #options: RunnerOptions;
	readonly #storage: ServerStorage;
	readonly #duels: RoundDuels;
	/** By player. */
	readonly #names = new Map<string, string>();
	#view: TournamentView | undefined;
	#revision = 0;
	readonly #inTurn = pLimit(1);
	/** The next `advance`, while it waits in the queue. */
	#nextAdvance: Promise<string | undefined> | undefined;
	#cancelTimer: Cancel | undefined;
	/** With no server listening, results are recorded and rounds are paired, but no duel begins. */
	#state: 'unserved' | 'restarted' | 'served' | 'closed' = 'unserved';

	constructor(tournament: Tournament, options: RunnerOptions) {
		this.#tournament = tournament;
		this.#options = options;
		this.#storage = connectServerStorage(options.resources);
		this.#duels = new RoundDuels(options.duels, options.resources);
	}

	get tournament(): Tournament {
		return this.#tournament;
	}

	get view(): TournamentView {
		this.#view ??= viewTournament(this.#tournament, {
			revision: this.#revision,
			hasBegun: (game): boolean => this.#duels.hasBegun(game),
			isDamaged: (pairing): boolean => this.#duels.isDamaged(pairing),
			nameOf: (player): string => {
				const name = this.#options.players.get(player)?.view.name ?? this.#names.get(player) ?? player;
				this.#names.set(player, name);
				return name;
			},
		});
		return this.#view;
	}

	/** From now on duels begin. After a restart everybody has to connect again, so they are waited for longer. */
	serve(isAfterRestart: boolean): void {
		this.#state = isAfterRestart ? 'restarted' : 'served';
	}

	/** Throws only if nothing was changed. What follows from the change is set going, and `advance` waits for it. */
	async change(make: Change): Promise<Refusal | undefined> {
		const refusal = await this.#inTurn(async () => {
			await this.#duels.lookUp(this.#tournament);
			const changed = await make(this.#duels.withWins(this.#tournament));
			return isRefusal(changed) ? changed : this.#save(changed);
		});
		if (!refusal) {
			this.#wake();
		}

		return refusal;
	}

	/** Does all that is due. Gives the cause if the disk refuses, and tries again later. */
	advance(): Promise<string | undefined> {
		this.#nextAdvance ??= this.#inTurn(async () => {
			this.#nextAdvance = undefined;
			return this.#state === 'closed'
				? undefined
				: this.#advance().catch((error: unknown) => {
						this.#wakeIn(retryAfter);
						return storageCause(error);
					});
		});
		return this.#nextAdvance;
	}

	paired(tournament: Tournament): Promise<Tournament> {
		const {random, clock} = this.#options.resources;
		return this.#storage.tournaments.pairNextRound(tournament, drawSeed(random), clock.now());
	}

	async refreshNames(): Promise<void> {
		await this.#readNames(this.#tournament.entrants);
		this.#show();
	}

	/** Players can rename themselves, but only while they are connected. */
	followRenames(): void {
		const isRenamed = ({player}: Entrant): boolean =>
			(this.#options.players.get(player)?.view.name ?? this.#names.get(player)) !== this.#names.get(player);
		if (this.#tournament.entrants.some(isRenamed)) {
			this.#show();
		}
	}

	onDuelEnd(result: DuelResult): void {
		if (this.#duels.hear(this.#tournament, result)) {
			this.#wake();
		}
	}

	onPlayerAvailable(): void {
		if (this.#duels.isWaitingForPlayers) {
			this.#wake();
		}
	}

	delete(): Promise<void> {
		return this.#inTurn(async () => {
			const {id, name} = this.#tournament;
			await this.#storage.competitions.deleteCompetition({type: 'tournament', id, name});
			this.close();
			await this.#duels.callOff(this.#tournament);
		});
	}

	/** Undoes `delete`, under this name. The games that it called off are played again. */
	restore(name: string): Promise<void> {
		return this.#inTurn(async () => {
			const {id} = this.#tournament;
			this.#tournament = {...(await this.#duels.takeUpAgain(this.#tournament)), name};
			await this.#storage.tournaments.saveTournament(this.#tournament);
			await this.#storage.competitions.restoreCompetition({type: 'tournament', id, name});
		});
	}

	close(): void {
		this.#state = 'closed';
		this.#cancelTimer?.();
	}

	#wake(): void {
		this.advance().catch(this.#options.resources.onFault);
	}

	#wakeIn(milliseconds: number | undefined): void {
		this.#cancelTimer?.();
		const isServed = this.#state === 'served' || this.#state === 'restarted';
		this.#cancelTimer =
			isServed && milliseconds !== undefined
				? this.#options.resources.clock.after(milliseconds, () => this.#wake())
				: undefined;
	}

	async #advance(): Promise<undefined> {
		const {clock, random} = this.#options.resources;
		if (!this.#tournament.ending) {
			await this.#duels.lookUp(this.#tournament);
			const news = await this.#storage.directory.holdersOfAccounts(
				this.#tournament.entrants.map(({player}) => player),
			);
			// A win stands whatever has become of an account since, but a duel may be void because of that.
			await this.#save(
				this.#duels.withNoShows(withAccountNews(this.#duels.withWins(this.#tournament), news, random)),
			);
		}

		if (this.#tournament.duelsToEnd) {
			await this.#duels.end(this.#tournament);
			await this.#save({...this.#tournament, duelsToEnd: undefined});
		}

		while (stageOf(this.#tournament) === 'running' && isRoundOver(this.#tournament)) {
			await this.#save(await this.paired(this.#tournament));
		}

		if (this.#state === 'served' || this.#state === 'restarted') {
			const isAfterRestart = this.#state === 'restarted';
			const begun = (): number =>
				this.#tournament.rounds
					.at(-1)
					?.filter((pairing) => isUndecided(pairing) && this.#duels.hasBegun(pairing)).length ?? 0;
			this.#state = 'served';
			const wasRefused = await this.#duels.begin(this.#tournament, isAfterRestart);
			await this.#save(this.#duels.withBeginnings(this.#tournament));
			const {nextTime} = this.#duels;
			this.#wakeIn(wasRefused ? retryAfter : nextTime && nextTime - clock.elapsed());
			if (
				begun() !== this.view.rounds.at(-1)?.filter(({state}) => state === 'playing').length &&
				this.view.round > 0
			) {
				this.#show();
			}
		}

		return undefined;
	}

	async #save(changed: Tournament): Promise<undefined> {
		const before = this.#tournament;
		if (changed === before) {
			return;
		}

		const tournament = this.#duels.withDuelsReleased(before, changed);
		await this.#readNames(tournament.entrants.filter(({player}) => !this.#names.has(player)));
		if (this.#state === 'closed') {
			throw new StorageError('the tournament is no longer running here');
		}

		await this.#storage.tournaments.saveTournament(tournament);
		this.#tournament = tournament;
		this.#show();
		if (tournament.rounds.length !== before.rounds.length || tournament.ending !== before.ending) {
			const {name, round, stage} = this.view;
			this.#options.resources.log(`tournament ${JSON.stringify(name)}: ${describeStage(this.view)}`, {
				event: 'tournament',
				name,
				round,
				stage,
			});
		}
	}

	async #readNames(entrants: readonly Entrant[]): Promise<void> {
		const names = entrants.length > 0 ? await this.#storage.tournaments.entrantNames(entrants) : [];
		for (const [player, name] of names) {
			this.#names.set(player, name);
		}
	}

	#show(): void {
		this.#revision++;
		this.#view = undefined;
		this.#options.onChange();
	}
}
