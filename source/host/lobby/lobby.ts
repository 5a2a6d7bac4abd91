import type {Fleet} from '../../engine/fleet/fleet.ts';
import {isPlacing, replay} from '../../engine/game/game.ts';
import type {GameRecord} from '../../engine/game/record.ts';
import {isAgainstSelf, playersOf} from '../../engine/game/record.ts';
import {isRefusal, quote, type Refusal, refuse} from '../../engine/refusal.ts';
import {otherSide, type Side, sides} from '../../engine/rules/rules.ts';
import {printable} from '../../engine/rules/setup.ts';
import type {Activity, LobbyView, PresenceView} from '../../protocol/lobby/views.ts';
import {accountsIn} from '../../storage/games/game-paths.ts';
import {connectStorage} from '../../storage/storage.ts';
import type {OnlinePlayers} from '../accounts/online-players.ts';
import type {Player} from '../accounts/player.ts';
import type {Connection} from '../connection.ts';
import {CorrespondenceDuels} from '../correspondence/duels.ts';
import {logDuelStart} from '../games/game-log.ts';
import {blankRecord, deal, drawFirstSide} from '../games/new-game.ts';
import type {Client} from '../games/room.ts';
import {Room} from '../games/room.ts';
import type {Resources} from '../resources.ts';
import {ArrangedDuels} from './arranged-duels.ts';
import {Chat} from './chat.ts';
import {showHeadToHead} from './head-to-head.ts';
import {Matchmaker} from './matchmaker.ts';
import type {ReadyPlayer, Terms} from './offer.ts';
import {Presence} from './presence.ts';

type Token = Player['token'];

export type LobbyOptions = {
	readonly players: OnlinePlayers;
	/** `hearers` are the players who are to be told of the end, by side. */
	onScored(room: Room, hearers: readonly (Token | undefined)[]): void;
};

function seatAll(room: Room, seats: readonly (readonly [Client, Side])[]): void {
	// All are seated before any is shown the game, or the first would see the second as away.
	for (const [connection, side] of seats.filter(([{isClosed}]) => !isClosed)) {
		room.seats.set(connection, side);
	}

	for (const [connection, side] of seats) {
		connection.sit(room, side);
	}
}

/** Where a server's players find each other, and the duels that come of it. */
export class Lobby {
	readonly matchmaker: Matchmaker;
	readonly presence: Presence;
	readonly chat: Chat;
	readonly correspondence: CorrespondenceDuels;
	readonly arranged: ArrangedDuels;
	/** Why no duel may begin. */
	whyClosed: Refusal | undefined;
	readonly #resources: Resources;
	readonly #options: LobbyOptions;
	/** The duels under way, each with its players by side. */
	readonly #matches = new Map<Room, readonly Token[]>();
	/** The guests who are connected, by name. */
	readonly #guests = new Map<string, Player>();
	#announced: string;

	constructor(resources: Resources, options: LobbyOptions) {
		this.#resources = resources;
		this.#options = options;
		this.matchmaker = new Matchmaker(resources, {
			start: (readyPlayers, terms): void => this.#start(readyPlayers, terms),
			onChange: (): void => this.announce(),
		});
		this.presence = new Presence(resources, {
			players: options.players,
			activities: (): Map<Token, Activity> =>
				new Map<Token, Activity>([
					...this.matchmaker.queue.map(({connection}) => [connection.player.token, 'waiting'] as const),
					...[...this.#matches.values()].flat().map((token) => [token, 'in a duel'] as const),
				]),
			games: (): PresenceView['games'] =>
				this.#watchable().map(({referee: {record}}) => ({
					id: record.id,
					names: record.contestants.map(({name}) => name),
				})),
		});
		// Or a watcher could talk to a player who has the lobby open in a second window.
		this.chat = new Chat(resources, () =>
			[...this.presence.followers].filter(({player}) => !this.seatOf(player)),
		);
		this.correspondence = new CorrespondenceDuels(resources, {
			players: options.players,
			onScored: (room, hearers): void => this.#onScored(room, hearers),
		});
		this.arranged = new ArrangedDuels(resources, this, options.players);
		this.#announced = JSON.stringify(this.view);
	}

	get view(): LobbyView {
		return {
			waiting: this.matchmaker.queue.map(({connection}) => connection.player.view.name),
			hasChat: !this.chat.isOff,
		};
	}

	/** The keys that are in a duel. */
	get duellists(): string[] {
		return [...this.#matches.values()].flat().filter((token) => typeof token === 'string');
	}

	/** Takes up the duels that the last run left. A guest cannot return, so theirs are void. */
	async restore(): Promise<void> {
		const {storage, onNotice, random, solver} = this.#resources;
		await this.correspondence.deadlines.restore();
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
			if (tokens.includes('') || isAgainstSelf(record) || drafts.length < dealt.length) {
				await room.referee.submit({type: 'void'});
			}
		}
	}

	/** The live duel that a player is in; they can be in only one. */
	seatOf({token}: Pick<Player, 'token'>): {room: Room; side: Side} | undefined {
		for (const [room, tokens] of this.#matches) {
			if (tokens.includes(token)) {
				return {room, side: tokens[0] === token ? 0 : 1};
			}
		}

		return undefined;
	}

	liveDuel(id: string): Room | undefined {
		return [...this.#matches.keys()].find((room) => room.id === id);
	}

	/** Saves a live duel that the server has arranged, and brings its players to it in all of their windows. */
	async startArranged(record: GameRecord): Promise<Refusal | undefined> {
		const {random, solver, log} = this.#resources;
		const tokens = playersOf(record);
		const dealt = await Promise.all(sides.map(() => deal(record.rules, random, solver())));
		const isBusy = tokens.some((token) => this.seatOf({token}));
		const problem =
			dealt.find(isRefusal) ??
			this.whyClosed ??
			(isBusy ? refuse('One of them is in another duel') : undefined);
		if (problem) {
			return this.liveDuel(record.id) ? undefined : problem;
		}

		// The room holds both players from now on, so that no other duel can take one while the disk is at work.
		const drafts = dealt.flatMap((draft) => (isRefusal(draft) ? [] : [draft]));
		const room = this.#open(record, tokens, {isSaved: false, drafts});
		const seats = [...this.#options.players.connections].flatMap((connection) =>
			sides
				.filter((side) => tokens[side] === connection.player.id)
				.map((side) => [connection, side] as const),
		);
		this.matchmaker.makeWay(
			seats.map(([connection]) => connection),
			() => seatAll(room, seats),
		);
		logDuelStart(log, record);
		room.publish();
		return room.referee.save();
	}

	/** Voids each live duel in which an account has been joined to another player, or parted from its own. */
	async voidDuelsOfMoved(playersOf: (accounts: string[]) => Promise<string[]>): Promise<void> {
		await Promise.all(
			[...this.#matches.keys()].map(async ({referee}) => {
				const now = await playersOf(accountsIn(referee.record));
				const before = referee.record.contestants.flatMap((contestant) =>
					contestant.kind === 'player' ? contestant.id : [],
				);
				await (now.join() === before.join() ? undefined : referee.submit({type: 'void'}));
			}),
		);
		await this.correspondence.followAccounts();
	}

	rejoin(connection: Connection): boolean {
		const seat = this.seatOf(connection.player);
		return seat !== undefined && connection.sit(seat.room, seat.side) === undefined;
	}

	/** The duel to watch: by its id, by a player's name, or else the latest. */
	publicMatch(wanted: string | undefined): Room | Refusal {
		const rooms = this.#watchable();
		if (wanted === undefined) {
			return rooms.at(-1) ?? refuse('There is no duel to watch just now');
		}

		const player = this.presence.find(wanted);
		const theirs = isRefusal(player) ? undefined : this.seatOf(player)?.room;
		return (
			rooms.find((room) => room.id === wanted.toLowerCase() || room === theirs) ??
			refuse(`No duel that can be watched has the id or the player ${quote(wanted)}`)
		);
	}

	/** The same two players' next game, once both have asked for it. Their watchers follow them. */
	rematch({referee, seats}: Room, readyPlayers: readonly ReadyPlayer[]): Refusal | undefined {
		const {duel, match} = referee.game.policy;
		if (!duel || !match || readyPlayers.some(({connection}) => this.seatOf(connection.player))) {
			return refuse('One of you is in another duel');
		}

		const choices = {rules: referee.record.rules, house: duel.house, turnSeconds: match.turnSeconds};
		const first = otherSide(duel.first);
		this.matchmaker.begin(readyPlayers, {meeting: 'challenge', choices, isPublic: match.isPublic, first});
		const next = readyPlayers[0]?.connection.room;
		for (const [watcher] of [...seats].filter(([, side]) => side === undefined)) {
			void (next && watcher.sit(next, undefined));
		}

		return undefined;
	}

	isWaiting(player: Player): boolean {
		return this.matchmaker.waits.has(player);
	}

	arrive(connection: Connection): void {
		const {player} = connection;
		if (player.id === undefined) {
			player.numberGuest(this.#guests);
			this.#guests.set(player.view.name, player);
		}

		connection.update({mutes: player.mutes.view});
		this.matchmaker.offerTo(player)?.show();
		this.arranged.reportAvailable();
		this.presence.refresh();
	}

	depart(connection: Connection): void {
		const {player} = connection;
		if (this.#guests.get(player.view.name) === player) {
			this.#guests.delete(player.view.name);
		}

		this.matchmaker.stopWaiting(connection);
		this.presence.unfollow(connection);
	}

	/** A line from the admin, for everybody who is connected. */
	tellAll(text: string): void {
		this.#options.players.broadcast({}, [{type: 'announcement', text: printable(text.replace(/\s/g, ' '))}]);
	}

	/** From now on no duel begins, since the server is about to stop. */
	stopNewDuels(): void {
		const reason = 'The server is about to stop, so no new duel can begin';
		this.whyClosed = refuse(reason);
		this.matchmaker.clear(reason);
		for (const {room} of this.#options.players.connections) {
			room?.callOffRematch(reason);
		}
	}

	/** Tells those who look at the lobby of any change, and everybody of a change to the queue. */
	announce(): void {
		const {view} = this;
		if (JSON.stringify(view) !== this.#announced) {
			this.#announced = JSON.stringify(view);
			this.#options.players.broadcast({lobby: view});
		}

		this.presence.refresh();
	}

	close(): void {
		this.matchmaker.clear('The server is stopping');
		this.presence.close();
		this.correspondence.deadlines.close();
		for (const room of this.#matches.keys()) {
			room.stop();
		}
	}

	#onScored(room: Room, hearers: readonly (Token | undefined)[]): void {
		this.#options.onScored(room, hearers);
		if (!room.referee.wasOverWhenOpened) {
			showHeadToHead(this.#resources, room);
			this.announce();
			this.arranged.reportEnd(room.referee.record);
		}
	}

	#watchable(): Room[] {
		return [...this.#matches.keys()].filter(({referee}) => referee.game.policy.match?.isPublic);
	}

	#start(readyPlayers: readonly ReadyPlayer[], terms: Terms): void {
		const {meeting, choices, isPublic, first = drawFirstSide(this.#resources.random)} = terms;
		const {rules, house, turnSeconds} = choices;
		const players = readyPlayers.map(({connection}) => connection.player);
		const forRating = meeting === 'queue' && players.every(({id}) => id !== undefined);
		const kind = {type: 'match', duel: {house, first}, terms: {turnSeconds, isPublic, forRating}} as const;
		const record = blankRecord(
			this.#resources,
			rules,
			kind,
			readyPlayers.map(({connection}) => connection.asContestant()),
		);
		const room = this.#open(
			record,
			players.map(({token}) => token),
			{isSaved: false, drafts: readyPlayers.map(({draft}) => draft)},
		);
		seatAll(
			room,
			readyPlayers.map(({connection}, side) => [connection, side === 0 ? 0 : 1]),
		);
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
			onScored: (): void => this.#onScored(room, tokens),
			onChange: (): void => {
				const {ending} = room.referee.game;
				if (ending && this.#matches.delete(room)) {
					this.announce();
				}
			},
		});
		this.#matches.set(room, tokens);
		showHeadToHead(this.#resources, room);
		this.announce();
		return room;
	}
}
