import type {Fleet} from '../engine/fleet.ts';
import {isPlacing, replay} from '../engine/game.ts';
import type {MatchTerms} from '../engine/kinds.ts';
import {idAlphabet, randomText} from '../engine/random.ts';
import type {GameRecord} from '../engine/record.ts';
import {isRefusal, type Refusal, refuse} from '../engine/refusal.ts';
import {otherSide, type Side, sides} from '../engine/rules.ts';
import {codeLength} from '../play/match-terms.ts';
import type {LobbyView, MatchChoices} from '../play/views.ts';
import {connectStorage} from '../storage/storage.ts';
import type {Connection} from './connection.ts';
import {blankRecord, deal, drawLot} from './dealing.ts';
import {logDuelStart} from './game-log.ts';
import type {Player} from './player.ts';
import type {Players} from './players.ts';
import type {Resources} from './resources.ts';
import {Room} from './room.ts';

type Token = Player['token'];

/** Somebody who is ready for a duel, with the fleet that they would start it from. */
export type Entrant = {readonly connection: Connection; readonly draft: Fleet};
type Offer = Entrant & {readonly choices: MatchChoices; readonly code?: string};

export type LobbyOptions = {
	readonly players: Players;
	onSettled(room: Room, players: readonly Token[]): void;
};

/** Where a server's players find each other. Nothing here awaits, so two players cannot take one seat. */
export class Lobby {
	readonly #resources: Resources;
	readonly #options: LobbyOptions;
	#offers: Offer[] = [];
	/** The duels under way, each with its players by side. */
	readonly #matches = new Map<Room, readonly Token[]>();

	constructor(resources: Resources, options: LobbyOptions) {
		this.#resources = resources;
		this.#options = options;
	}

	get view(): LobbyView {
		return {
			waiting: this.#offers
				.filter(({code}) => code === undefined)
				.map(({connection}) => connection.player.view.name),
			games: [...this.#matches.keys()]
				.filter(({referee}) => referee.game.policy.match?.isPublic)
				.map(({referee: {record}}) => ({id: record.id, names: record.contestants.map(({name}) => name)})),
		};
	}

	/** The keys that are in a duel. */
	get duellists(): string[] {
		return [...this.#matches.values()].flat().filter((token) => typeof token === 'string');
	}

	/** Takes up the duels that the last run left. A guest cannot return, so theirs are void. */
	async restore(): Promise<void> {
		const {storage, onNotice, random, solver} = this.#resources;
		for (const record of await connectStorage(storage, onNotice)('unfinishedMatches')) {
			const dealt = await Promise.all(
				isPlacing(replay(record)) ? sides.map(() => deal(record.rules, random, solver())) : [],
			);
			const drafts = dealt.flatMap((draft) => (isRefusal(draft) ? [] : [draft]));
			const tokens = record.contestants.map((contestant) =>
				contestant.kind === 'player' ? contestant.id : '',
			);
			const room = this.#open(record, tokens, {isSaved: true, drafts});
			room.publish();
			if (tokens.includes('') || drafts.length < dealt.length) {
				await room.referee.submit({type: 'void'});
			}
		}
	}

	/** The duel that a player is in; they can be in only one. */
	seatOf({token}: Player): {room: Room; side: Side} | undefined {
		for (const [room, tokens] of this.#matches) {
			if (tokens.includes(token)) {
				return {room, side: tokens[0] === token ? 0 : 1};
			}
		}

		return undefined;
	}

	rejoin(connection: Connection): boolean {
		const seat = this.seatOf(connection.player);
		return seat !== undefined && connection.sit(seat.room, seat.side) === undefined;
	}

	publicMatch(id: string): Room | undefined {
		return [...this.#matches.keys()].find(
			(room) => room.id === id && room.referee.game.policy.match?.isPublic,
		);
	}

	privateOffer(typed: string): Offer | undefined {
		const code = typed.replace(/[\s-]/g, '').toUpperCase();
		return this.#offers.find((offer) => offer.code === code);
	}

	/** Takes up somebody's offer of a quick match, or else makes an offer. */
	seek(entrant: Entrant, choices: MatchChoices, isPrivate: boolean): void {
		const {connection} = entrant;
		if (connection.isClosed || this.rejoin(connection)) {
			return;
		}

		const offer = this.#offers.find(
			(other) => other.code === undefined && other.connection.player !== connection.player,
		);
		if (offer && !isPrivate) {
			this.accept(offer, entrant);
			return;
		}

		const code = isPrivate ? this.#freshCode() : undefined;
		this.#withdraw([entrant], 'You are waiting in another window now');
		this.#offers.push({...entrant, choices, code});
		connection.update({wait: {...choices, code}});
		this.announce();
	}

	accept(offer: Offer, guest: Entrant): void {
		const isQuick = offer.code === undefined;
		const forRating = isQuick && [offer, guest].every(({connection}) => connection.player.id !== undefined);
		this.#start([offer, guest], offer.choices, drawLot(this.#resources.random), {
			isPublic: isQuick,
			forRating,
		});
	}

	/** The same two players' next game, once both have asked for it. */
	rematch({referee}: Room, entrants: readonly Entrant[]): Refusal | undefined {
		const {duel, match} = referee.game.policy;
		if (!duel || !match || entrants.some(({connection}) => this.seatOf(connection.player))) {
			return refuse('One of you is in another duel');
		}

		const choices = {rules: referee.record.rules, house: duel.house, turnSeconds: match.turnSeconds};
		this.#start(entrants, choices, otherSide(duel.first), {isPublic: match.isPublic, forRating: false});
		return undefined;
	}

	stopWaiting(connection: Connection): void {
		if (this.#offers.some((offer) => offer.connection === connection)) {
			this.#offers = this.#offers.filter((offer) => offer.connection !== connection);
			connection.update({wait: null});
			this.announce();
		}
	}

	isWaiting(player: Player): boolean {
		return this.#offers.some(({connection}) => connection.player === player);
	}

	arrive(_connection: Connection): void {}

	depart(connection: Connection): void {
		this.stopWaiting(connection);
	}

	/** A line from the server's host, for everybody who is connected. */
	tellAll(text: string): void {
		this.#options.players.broadcast({}, [{type: 'notice', text}]);
	}

	/** From now on no duel begins, since the server is about to stop. */
	windDown(): void {}

	announce(): void {
		this.#options.players.broadcast({lobby: this.view});
	}

	close(): void {
		for (const room of this.#matches.keys()) {
			room.stop();
		}
	}

	#freshCode(): string {
		const code = randomText(this.#resources.random, idAlphabet, codeLength).toUpperCase();
		return this.privateOffer(code) ? this.#freshCode() : code;
	}

	/** Drops these players' offers, and tells those of their other windows that were waiting. */
	#withdraw(entrants: readonly Entrant[], reason: string): void {
		const withdrawn = this.#offers.filter((offer) =>
			entrants.some(({connection}) => connection.player === offer.connection.player),
		);
		this.#offers = this.#offers.filter((offer) => !withdrawn.includes(offer));
		for (const {connection} of withdrawn) {
			const isEntering = entrants.some((entrant) => entrant.connection === connection);
			connection.update({wait: null}, isEntering ? [] : [{type: 'calledOff', reason}]);
		}
	}

	#start(
		entrants: readonly Entrant[],
		{rules, house, turnSeconds}: MatchChoices,
		first: Side,
		standing: Omit<MatchTerms, 'turnSeconds'>,
	): void {
		this.#withdraw(entrants, 'Your duel began in another window');
		const players = entrants.map(({connection}) => connection.player);
		const kind = {type: 'match', duel: {house, first}, terms: {turnSeconds, ...standing}} as const;
		const record = blankRecord(
			this.#resources,
			rules,
			kind,
			players.map((player) => player.asContestant()),
		);
		const room = this.#open(
			record,
			players.map(({token}) => token),
			{isSaved: false, drafts: entrants.map(({draft}) => draft)},
		);
		// Both are seated before either is shown the game, or the first would see the second as away.
		for (const side of sides) {
			const connection = entrants[side]?.connection;
			if (connection && !connection.isClosed) {
				room.seats.set(connection, side);
			}
		}

		for (const side of sides) {
			entrants[side]?.connection.sit(room, side);
		}

		room.referee.save().catch((error: unknown) => room.fail(error, this.#resources));
		logDuelStart(this.#resources.log, record);
	}

	#open(
		record: GameRecord,
		tokens: readonly Token[],
		start: {isSaved: boolean; drafts: readonly Fleet[]},
	): Room {
		const room = new Room(record, this.#resources, {
			...start,
			onSettled: (): void => this.#options.onSettled(room, tokens),
			onChange: (): void => {
				const {ending} = room.referee.game;
				if (ending && this.#matches.delete(room)) {
					this.announce();
				}
			},
		});
		this.#matches.set(room, tokens);
		this.announce();
		return room;
	}
}
