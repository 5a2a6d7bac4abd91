import type {Random} from '../engine/random.ts';
import type {Refusal} from '../engine/refusal.ts';
import {Analysis} from './analysis.ts';
import type {Clock} from './clock.ts';
import {History} from './finished.ts';
import {Games, type GamesOptions} from './games.ts';
import type {Lobby} from './lobby.ts';
import type {Visitor} from './match.ts';
import type {Notices} from './notices.ts';
import {type Identity, Player} from './player.ts';
import {Scoreboard} from './scoreboard.ts';
import type {Seat} from './seat.ts';
import type {Services} from './services.ts';
import {type GameSummary, summarize} from './summary.ts';

export const nothingToResume = 'No saved game to resume, so here is a new one.';

export type SessionOptions = GamesOptions & {
	readonly identity: Identity;
	readonly services: Services;
	readonly notices: Notices;
	/** Only a server has one. */
	readonly lobby?: Lobby;
};

/** Everything that one player can do, from arriving until leaving. */
export class Session {
	readonly player: Player;
	readonly games: Games;
	readonly history: History;
	readonly scoreboard: Scoreboard;
	readonly analysis: Analysis;
	readonly notices: Notices;
	readonly lobby: Lobby | undefined;
	readonly clock: Clock;
	readonly random: Random;
	readonly #guestToken = Symbol('guest');
	readonly #closed = new AbortController();
	#seat: Seat | undefined;

	private constructor(options: SessionOptions, player: Player) {
		const {services} = options;
		this.player = player;
		this.games = new Games(services, player, options);
		this.history = new History(services.storage, player.id);
		this.scoreboard = new Scoreboard(services, player);
		this.analysis = new Analysis(services.solver, this.#closed.signal);
		this.notices = options.notices;
		this.lobby = options.lobby;
		this.clock = services.clock;
		this.random = services.random;
	}

	static async open(options: SessionOptions): Promise<Session> {
		return new Session(options, await Player.load(options.identity, options.services, options.notices));
	}

	get visitor(): Visitor {
		return {token: this.player.id ?? this.#guestToken, contestant: this.player.asContestant()};
	}

	/** A player sits at one game at a time: this leaves the last, and closing the session leaves this one. */
	sit(seat: Seat | undefined): void {
		if (this.#seat !== seat) {
			this.#seat?.leave();
			this.#seat = seat;
		}

		if (this.#closed.signal.aborted) {
			seat?.leave();
		}
	}

	/** A duel against a person comes first, since its clock is running; then the latest first. */
	async unfinished(): Promise<GameSummary[]> {
		const match = this.lobby?.matchOf(this.visitor);
		const live = match ? [summarize(match.referee.record, match.sideOf(this.visitor) ?? 0)] : [];
		return [...live, ...(await this.games.unfinished())];
	}

	/** The game with this id, or the first unfinished one; nothing if there is none. */
	async resume(id?: string): Promise<Seat | Refusal | undefined> {
		const wanted = id ?? (await this.unfinished())[0]?.id;
		return wanted === undefined ? undefined : (this.#liveDuel(wanted) ?? this.games.resume(wanted));
	}

	async discard(id: string): Promise<Refusal | undefined> {
		const seat = this.#liveDuel(id);
		return seat ? seat.submit({type: 'resign'}).finally(seat.leave) : this.games.discard(id);
	}

	close(): void {
		this.#closed.abort();
		this.sit(undefined);
	}

	#liveDuel(id: string): Seat | undefined {
		return this.lobby?.matchOf(this.visitor)?.referee.record.id === id
			? this.lobby.rejoin(this.visitor)
			: undefined;
	}
}
