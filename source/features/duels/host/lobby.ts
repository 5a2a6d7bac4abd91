import {isRefusal, quote, type Refusal, refuse} from '../../../engine/refusal.ts';
import {otherSide, sides} from '../../../engine/rules/rules.ts';
import type {OnlinePlayers} from '../../../host/accounts/online-players.ts';
import type {Connection} from '../../../host/connection.ts';
import {viewRecord} from '../../../host/games/game-views.ts';
import type {Room} from '../../../host/games/room.ts';
import type {RoomKind, Rooms} from '../../../host/games/rooms.ts';
import type {Resources} from '../../../host/resources.ts';
import {isNewsTo} from '../inbox.ts';
import type {Activity, LobbyView, PresenceView} from '../views.ts';
import {ArrangedDuels} from './arranged-duels.ts';
import {Challenges} from './challenges.ts';
import {Chat} from './chat.ts';
import {CorrespondenceDuels} from './correspondence/duels.ts';
import {showHeadToHead} from './head-to-head.ts';
import {LiveDuels} from './live-duels.ts';
import {LobbyFeed} from './lobby-feed.ts';
import {Matchmaker} from './matchmaker.ts';
import {mutesOf} from './mutes.ts';
import type {ReadyPlayer} from './offer.ts';
import {Presence} from './presence.ts';
import {RollCall} from './roll-call.ts';

export type LobbyOptions = {
	readonly players: OnlinePlayers;
	readonly rooms: Rooms;
	readonly rematches: {readonly live: RoomKind['rematch']; readonly correspondence: RoomKind['rematch']};
};

/** Where a server's players find each other, and the duels that come of it. */
export class Lobby {
	readonly challenges: Challenges;
	readonly matchmaker: Matchmaker;
	readonly presence: Presence;
	readonly chat: Chat;
	readonly rollCall: RollCall;
	readonly correspondence: CorrespondenceDuels;
	readonly arranged: ArrangedDuels;
	/** Why no duel may begin. */
	whyClosed: Refusal | undefined;
	readonly #resources: Resources;
	readonly #options: LobbyOptions;
	readonly #live: LiveDuels;
	readonly #feed: LobbyFeed;
	#published: string;

	constructor(resources: Resources, options: LobbyOptions) {
		this.#resources = resources;
		this.#options = options;
		this.#feed = new LobbyFeed(resources.clock, options.players.connections);
		this.rollCall = new RollCall(resources, options.players.connections, () => [
			...[...this.matchmaker.waits.keys()].map(({id}) => id),
			...options.rooms.livePlayers,
		]);
		this.#live = new LiveDuels(resources, {
			players: options.players,
			rooms: options.rooms,
			rematch: options.rematches.live,
			whyClosed: (): Refusal | undefined => this.whyClosed,
			cancelWaitsAndStart: (connections, start): void =>
				this.matchmaker.cancelWaitsAndStart(connections, start),
			onChange: (): void => this.publish(),
			onScored: (room): void => this.#onScored(room),
		});
		this.challenges = new Challenges(resources.clock);
		this.matchmaker = new Matchmaker(resources, {
			challenges: this.challenges,
			start: (readyPlayers, terms): void => this.#live.start(readyPlayers, terms),
			onChange: (): void => this.publish(),
		});
		this.presence = new Presence(resources, {
			players: options.players,
			activities: (): Map<string, Activity> =>
				new Map<string, Activity>([
					...this.matchmaker.queue.map(({connection}) => [connection.player.id, 'waiting'] as const),
					...options.rooms.livePlayers.map((id) => [id, 'in a duel'] as const),
				]),
			games: (): PresenceView['games'] =>
				this.#live.watchable.map(({referee: {record}}) => ({
					id: record.id,
					names: record.contestants.map(({name}) => name),
				})),
		});
		// Somebody in a duel hears no lobby chat. Otherwise a watcher could coach them through a second connection.
		this.chat = new Chat(resources, () =>
			[...this.presence.followers].filter(({player}) => !this.#options.rooms.liveSeatOf(player)),
		);
		this.correspondence = new CorrespondenceDuels(resources, {
			players: options.players,
			rooms: options.rooms,
			rematch: options.rematches.correspondence,
			onScored: (room): void => this.#onScored(room),
		});
		this.arranged = new ArrangedDuels(
			resources,
			{rooms: options.rooms, live: this.#live, correspondence: this.correspondence},
			options.players,
		);
		this.#published = JSON.stringify(this.view);
	}

	get view(): LobbyView {
		return {
			waiting: this.matchmaker.queue.map(({connection}) => connection.player.view.name),
			hasChat: !this.chat.isOff,
		};
	}

	/** Takes up the duels that the last run left. */
	async restore(): Promise<void> {
		await this.correspondence.deadlines.restore();
		await this.#live.restore();
	}

	/** Follows the joining or parting of accounts. */
	async voidDuelsOfMoved(): Promise<void> {
		await this.#live.voidMoved();
		await this.correspondence.followAccounts();
	}

	/** The duel to watch: by its id, by a player's name, or else the latest. */
	publicMatch(wanted: string | undefined): Room | Refusal {
		const rooms = this.#live.watchable;
		if (wanted === undefined) {
			return rooms.at(-1) ?? refuse('There is no duel to watch just now');
		}

		const player = this.presence.find(wanted);
		const theirs = isRefusal(player) ? undefined : this.#options.rooms.liveSeatOf(player)?.room;
		return (
			rooms.find((room) => room.id === wanted.toLowerCase() || room === theirs) ??
			refuse(`No duel that can be watched has the id or the player ${quote(wanted)}`)
		);
	}

	/** The same two players' next game, once both have asked for it. Their watchers follow them. */
	rematch({referee, seats}: Room, readyPlayers: readonly ReadyPlayer[]): Refusal | undefined {
		const {duel, match} = referee.game.policy;
		if (
			!duel ||
			!match ||
			readyPlayers.some(({connection}) => this.#options.rooms.liveSeatOf(connection.player))
		) {
			return refuse('One of you is in another duel');
		}

		const choices = {rules: referee.record.rules, house: duel.house, turnSeconds: match.turnSeconds};
		const first = otherSide(duel.first);
		this.matchmaker.begin(readyPlayers, {meeting: 'challenge', choices, isPublic: match.isPublic, first});
		const next = readyPlayers[0]?.connection.room;
		for (const [watcher, side] of [...seats]) {
			if (next && side === undefined) {
				watcher.sit(next, undefined);
			}
		}

		return undefined;
	}

	arrive(connection: Connection): void {
		const {player} = connection;
		connection.holdsBack = (update): boolean => this.#feed.holdsBack(connection, update);
		connection.onAnsweringChange = (): void => this.matchmaker.followAnswering(connection);
		this.rollCall.start();
		connection.update({
			lobby: this.view,
			mutes: mutesOf(player).view,
			presence: null,
			wait: null,
			offer: null,
		});
		this.matchmaker.offerTo(player)?.show();
		this.arranged.reportAvailable();
		this.presence.refresh();
	}

	depart(connection: Connection): void {
		this.matchmaker.stopWaiting(connection);
		this.presence.unfollow(connection);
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
	publish(): void {
		const {view} = this;
		this.rollCall.start();
		if (JSON.stringify(view) !== this.#published) {
			this.#published = JSON.stringify(view);
			this.#options.players.broadcast({lobby: view});
		}

		this.presence.refresh();
	}

	close(): void {
		this.matchmaker.clear('The server is stopping');
		this.presence.close();
		this.#feed.close();
		this.rollCall.close();
		this.correspondence.deadlines.close();
		this.#live.stop();
	}

	/** The players hear how their duel ended, wherever they are. */
	#tellResult(room: Room): void {
		const {record, game, outcome} = room.referee;
		const {players, rooms} = this.#options;
		for (const side of sides) {
			const id = rooms.playersIn(room)[side];
			if (id !== undefined && game.ending && isNewsTo(side, game.ending)) {
				const ended = {...viewRecord(record, game, side), outcome};
				players.get(id)?.update({}, [{type: 'duelEnded', game: ended}, {type: 'gamesChanged'}]);
			}
		}
	}

	#onScored(room: Room): void {
		if (!room.referee.wasOverWhenOpened) {
			this.#tellResult(room);
			showHeadToHead(this.#resources, room);
			this.publish();
			this.arranged.reportEnd(room.referee.record);
		}
	}
}
