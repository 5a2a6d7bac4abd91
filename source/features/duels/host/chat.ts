import type {Clock} from '../../../common/clock.ts';
import {isRefusal, type Refusal, refuse} from '../../../engine/refusal.ts';
import {otherSide} from '../../../engine/rules/rules.ts';
import type {Player} from '../../../host/accounts/player.ts';
import type {Client} from '../../../host/games/room.ts';
import type {Resources} from '../../../host/resources.ts';
import {parseChat} from '../views.ts';
import {mutesOf} from './mutes.ts';

/** A limit on how often a thing is done: so many times at once, and then once in each interval. */
class RateLimit {
	readonly #clock: Clock;
	readonly #burst: number;
	readonly #interval: number;
	#fullAt = 0;

	constructor(clock: Clock, burst: number, interval: number) {
		this.#clock = clock;
		this.#burst = burst;
		this.#interval = interval;
	}

	/** Uses it so many times, unless too little is left. */
	take(times = 1): boolean {
		const now = this.#clock.elapsed();
		const fullAt = Math.max(now, this.#fullAt) + Math.min(times, this.#burst) * this.#interval;
		const isAllowed = fullAt - now <= this.#burst * this.#interval;
		this.#fullAt = isAllowed ? fullAt : this.#fullAt;
		return isAllowed;
	}
}

/** Lines at once, and milliseconds for each further one. Every line in the lobby is a frame for each who is there. */
const playerRate = [5, 2000] as const;
const lobbyRate = [20, 250] as const;
/** A line to more than these counts as several. */
const hearersPerLine = 50;

const linesKept = 100;

/** `id` is their handle. */
type Speaker = {readonly id: string; readonly name: string};
type KeptLine = Speaker & {readonly time: number; readonly text: string; readonly game: string | undefined};

/** Passes lines of chat on. The latest are kept for the admin, in memory only. */
export class Chat {
	isOff: boolean;
	history: readonly KeptLine[] = [];
	#mutedPlayers = new Set<string>();

	readonly #resources: Resources;
	readonly #inLobby: () => readonly Client[];
	readonly #rateLimits = new WeakMap<Player, RateLimit>();
	readonly #lobbyRateLimit: RateLimit;

	constructor(resources: Resources, inLobby: () => readonly Client[]) {
		this.isOff = resources.isChatOff === true;

		this.#resources = resources;
		this.#inLobby = inLobby;
		this.#lobbyRateLimit = new RateLimit(resources.clock, ...lobbyRate);
	}

	/** To the players of the duel with this id, or else to the lobby. */
	say(speaker: Client, typed: string, game: string | undefined): Refusal | undefined {
		const {
			handle: id,
			view: {name},
		} = speaker.player;
		if (this.isOff) {
			return refuse('Chat is turned off on this server');
		}

		if (this.#mutedPlayers.has(id)) {
			return refuse('The admin has muted you, so that was not sent');
		}

		const hearers = game === undefined ? this.#lobbyHearers(speaker) : this.#duelHearers(speaker, game);
		const text = parseChat(typed);
		if (isRefusal(hearers)) {
			return hearers;
		}

		if (isRefusal(text)) {
			return text;
		}

		const {player} = speaker;
		const rateLimit = this.#rateLimits.get(player) ?? new RateLimit(this.#resources.clock, ...playerRate);
		this.#rateLimits.set(player, rateLimit);
		if (!rateLimit.take()) {
			return refuse('You are chatting too fast, so that was not sent; wait a moment');
		}

		if (game === undefined && !this.#lobbyRateLimit.take(Math.ceil(hearers.length / hearersPerLine))) {
			return refuse('Too many are chatting at once, so that was not sent; wait a moment');
		}

		this.history = [...this.history, {id, name, text, game, time: this.#resources.clock.now()}].slice(
			-linesKept,
		);
		for (const hearer of hearers) {
			const isOwn = hearer.player === player;
			if (isOwn || mutesOf(hearer.player).hears(player)) {
				hearer.update({}, [{type: 'chat', line: {name, text, isOwn, game}}]);
			}
		}

		return undefined;
	}

	setMutedPlayers(players: readonly string[]): void {
		this.#mutedPlayers = new Set(players);
	}

	/** The names that somebody's recent lines stand under. */
	namesOf({id, name}: Speaker): string[] {
		return [...new Set([name, ...this.history.filter((line) => line.id === id).map((line) => line.name)])];
	}

	#lobbyHearers(speaker: Client): readonly Client[] | Refusal {
		const hearers = this.#inLobby();
		return hearers.includes(speaker)
			? hearers
			: refuse('You can chat in the lobby or, while you have a duel on, only in that duel');
	}

	#duelHearers({room, side}: Client, game: string): readonly Client[] | Refusal {
		if (room?.id !== game || !room.referee.game.policy.match) {
			return refuse('You are not at that duel');
		}

		if (side === undefined) {
			return refuse('Watchers cannot talk to the players');
		}

		return room.isPresent(otherSide(side))
			? [...room.seats.keys()].filter((seated) => seated.side !== undefined)
			: refuse(`${room.referee.record.contestants[otherSide(side)]?.name} is not here to read that`);
	}
}
