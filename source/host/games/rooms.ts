import {isDeepStrictEqual} from 'node:util';
import type {Game} from '../../engine/game/game.ts';
import type {GameRecord} from '../../engine/game/record.ts';
import {viewGame} from '../../engine/game/view.ts';
import {isRefusal, type Refusal} from '../../engine/refusal.ts';
import {type Side, sides} from '../../engine/rules/rules.ts';
import type {OnlinePlayers} from '../accounts/online-players.ts';
import type {Player} from '../accounts/player.ts';
import type {Connection} from '../connection.ts';
import type {Resources} from '../resources.ts';
import {Room, type RoomOptions} from './room.ts';

export type Seat = {readonly room: Room; readonly side: Side};

/** One of a player's games, which need not be in memory. */
export type ListedGame = {readonly record: GameRecord; readonly side: Side};

/** What the registry needs to know of one kind of game. A feature registers its own. */
export type RoomKind = {
	/** Opens a game from the disk: one of this connection's player, or with none, one that the server may end. */
	load(id: string, connection: Connection | undefined): Promise<Room | Refusal | undefined>;
	/** Seats a player who has asked for a game of theirs. False if it is not one to come back to. */
	resume(connection: Connection, seat: Seat): Promise<boolean | Refusal> | boolean | Refusal;
	unfinished?(connection: Connection): Promise<ListedGame[]>;
	/** The id of the game to resume when the player names none. */
	nextToPlay?(connection: Connection): Promise<string | undefined>;
	/** Offers the game that follows one between two people. */
	rematch?(connection: Connection, room: Room): Promise<Refusal | undefined>;
};

type OpenOptions = RoomOptions & {
	readonly kind: RoomKind;
	/** Set if the game is one player's own. */
	readonly owner?: Player;
	/** By side. A computer has none, and nor has an opponent who is yet to come. */
	players(room: Room): readonly (string | undefined)[];
	/** Whether it must stay in memory. */
	isNeeded(room: Room): boolean;
};

type Entry = {
	readonly options: OpenOptions;
	/** How many commands are at work on it. */
	users: number;
	/** The game as its players' lists last had it. */
	listed: Game | undefined;
};

type OnScored = (room: Room, owner: Player | undefined) => void;

/** Every game in memory, of any kind. A game has one room, however many connections have it open. */
export class Rooms {
	readonly #resources: Resources;
	readonly #players: OnlinePlayers;
	readonly #onScored: OnScored;
	readonly #kinds: RoomKind[] = [];
	readonly #entries = new WeakMap<Room, Entry>();
	/** Oldest first. */
	readonly #open = new Set<Room>();

	constructor(resources: Resources, players: OnlinePlayers, onScored: OnScored) {
		this.#resources = resources;
		this.#players = players;
		this.#onScored = onScored;
	}

	get all(): Room[] {
		return [...this.#open];
	}

	/** The duels whose clocks are running. A player can be in only one. */
	get live(): Room[] {
		return this.all.filter(({isLiveMatch}) => isLiveMatch);
	}

	get livePlayers(): string[] {
		return this.live.flatMap((room) => this.playersIn(room)).filter((id) => id !== undefined);
	}

	/** Kinds are asked in the order in which they were registered. */
	register(kind: RoomKind): void {
		this.#kinds.push(kind);
	}

	open(record: GameRecord, options: OpenOptions): Room {
		const room = new Room(record, this.#resources, {
			...options,
			onChange: (changed): void => {
				this.#refreshLists(changed);
				this.#keepIfNeeded(changed);
				options.onChange?.(changed);
			},
			onScored: (scored): void => {
				this.#onScored(scored, options.owner);
				options.onScored?.(scored);
			},
		});
		this.#entries.set(room, {options, users: 0, listed: options.isSaved ? room.referee.game : undefined});
		this.#open.add(room);
		return room;
	}

	kindOf(room: Room): RoomKind {
		return this.#entryOf(room).options.kind;
	}

	/** By side. */
	playersIn(room: Room): readonly (string | undefined)[] {
		return this.#entryOf(room).options.players(room);
	}

	/** A game between two people. Other games' ids are unique only among one player's. */
	shared(id: string): Room | undefined {
		return this.all.find((room) => room.referee.game.policy.isShared && room.id === id);
	}

	seatsOf({id}: Pick<Player, 'id'>, among: readonly Room[] = this.all): Seat[] {
		return among.flatMap((room) => {
			const players = this.playersIn(room);
			const side = sides.find((each) => players[each] === id);
			return side === undefined ? [] : [{room, side}];
		});
	}

	liveSeatOf(player: Pick<Player, 'id'>): Seat | undefined {
		return this.seatsOf(player, this.live)[0];
	}

	/** Leads a player back to their live duel, and tells whether they have one. */
	rejoin(connection: Connection): boolean {
		const seat = this.liveSeatOf(connection.player);
		return seat !== undefined && connection.sit(seat.room, seat.side) === undefined;
	}

	/** A live duel comes first. */
	async unfinished(connection: Connection): Promise<ListedGame[]> {
		const lists = await Promise.all(this.#kinds.map((kind) => kind.unfinished?.(connection) ?? []));
		const live = this.seatsOf(connection.player, this.live);
		return [...live.map(({room, side}) => ({record: room.referee.record, side})), ...lists.flat()];
	}

	/** The way back to a live duel does not depend on the disk. */
	async nextToPlay(connection: Connection): Promise<string | undefined> {
		let id = this.liveSeatOf(connection.player)?.room.id;
		for (const kind of this.#kinds) {
			id ??= await kind.nextToPlay?.(connection);
		}

		return id;
	}

	/** Works on one of a player's games, from memory or from the disk. False if they have none with this id. */
	async withSeat(
		connection: Connection,
		id: string,
		work: (seat: Seat) => Promise<boolean | Refusal> | boolean | Refusal,
	): Promise<boolean | Refusal> {
		const {player} = connection;
		const open = this.seatsOf(player).find(({room}) => room.id === id);
		const room = open?.room ?? (await this.#load(id, connection));
		if (!room || isRefusal(room)) {
			return room ?? false;
		}

		const [seat] = this.seatsOf(player, [room]);
		return this.hold(room, async () => seat !== undefined && work(seat));
	}

	/** The same for the server, and a game between two people. */
	async withShared(id: string, work: (room: Room) => Promise<boolean | Refusal>): Promise<boolean | Refusal> {
		const room = this.shared(id) ?? (await this.#load(id, undefined));
		if (!room || isRefusal(room)) {
			return room ?? false;
		}

		return this.hold(room, () => work(room));
	}

	/** Keeps a room in memory while work is done on it. */
	async hold<Result>(room: Room, work: () => Promise<Result>): Promise<Result> {
		const entry = this.#entryOf(room);
		entry.users++;
		this.#open.add(room);
		try {
			return await work();
		} finally {
			entry.users--;
			this.#keepIfNeeded(room);
		}
	}

	/** Lets go of the rooms that were kept only while this player was connected. */
	depart(player: Player): void {
		for (const {room} of this.seatsOf(player)) {
			this.#keepIfNeeded(room);
		}
	}

	async #load(id: string, connection: Connection | undefined): Promise<Room | Refusal | undefined> {
		for (const kind of this.#kinds) {
			const room = await kind.load(id, connection);
			if (room) {
				return room;
			}
		}

		return undefined;
	}

	#entryOf(room: Room): Entry {
		const entry = this.#entries.get(room);
		if (!entry) {
			throw new Error(`The room of game ${room.id} was not opened here`);
		}

		return entry;
	}

	#keepIfNeeded(room: Room): void {
		const {users, options} = this.#entryOf(room);
		if (users > 0 || options.isNeeded(room)) {
			this.#open.add(room);
		} else {
			this.#open.delete(room);
		}
	}

	/** Has its players' menus load again. A side hears only of what it may see, so none of the other's shots is given away. */
	#refreshLists(room: Room): void {
		const entry = this.#entryOf(room);
		const [before, {game}] = [entry.listed, room.referee];
		entry.listed = game;
		for (const side of game === before ? [] : sides) {
			const id = this.playersIn(room)[side];
			const player = id === undefined ? undefined : this.#players.get(id);
			const elsewhere = [...(player?.connections ?? [])].filter((connection) => connection.room !== room);
			if (
				elsewhere.length > 0 &&
				!(before && isDeepStrictEqual(viewGame(before, side), viewGame(game, side)))
			) {
				for (const connection of elsewhere) {
					connection.update({}, [{type: 'gamesChanged'}]);
				}
			}
		}
	}
}
