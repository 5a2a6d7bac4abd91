import type {Cancel} from '../../common/clock.ts';
import type {Fleet} from '../../engine/fleet/fleet.ts';
import type {Game} from '../../engine/game/game.ts';
import {isPlacing} from '../../engine/game/game.ts';
import {type GameKind, policyOf, seedOf} from '../../engine/game/kinds.ts';
import {type GameRecord, hasBegun, unrankedReason} from '../../engine/game/record.ts';
import {replay} from '../../engine/game/replay.ts';
import {isRefusal, type Refusal, refuse} from '../../engine/refusal.ts';
import {parOf} from '../../engine/rules/daily.ts';
import {isModeName} from '../../engine/rules/modes.ts';
import type {HostLink} from '../../protocol/commands.ts';
import type {Update} from '../../protocol/views.ts';
import {keysPlayed} from '../../scoring/career.ts';
import {shotsToBeat} from '../../scoring/target.ts';
import type {Player} from '../accounts/player.ts';
import type {Connection} from '../connection.ts';
import type {Resources} from '../resources.ts';
import {playAsComputer} from './computer.ts';
import {withDeadline} from './daily.ts';
import {readNemesisMemory} from './nemesis-memory.ts';
import {deal} from './new-game.ts';
import type {Room} from './room.ts';
import type {ListedGame, RoomKind, Rooms} from './rooms.ts';

export const unfinishedLimit = 20;
/** On a server: the most sets of rules, besides the modes, that one player can have ranked games under. */
export const tableLimit = 20;

type OwnGamesOptions = {
	readonly rooms: Rooms;
	/** Connects the computer, on the second side of a room. */
	connectComputer(room: Room, onUpdate: (update: Update) => void): HostLink;
};

/** What a feature decides for the own games of a kind that it sets. */
type GameSetter = {
	/** The kind as it stands, since the feature may have moved the game's deadline. */
	currentKind(record: GameRecord): GameKind;
	/** Whether a player's unfinished game has been taken from them. It stays stored. */
	isWithheld(player: Player, kind: GameKind): boolean;
	/** Seats the player at the game that follows one that has ended. */
	openNext(connection: Connection, kind: GameKind): Promise<Refusal | undefined>;
};

function isAttendedBy({seats}: Room, player: Player): boolean {
	return [...seats.keys()].some((seated) => seated.player === player);
}

/** The games that belong to one player each. */
export class OwnGames {
	readonly setters = new Map<GameKind['type'], GameSetter>();
	readonly #resources: Resources;
	readonly #options: OwnGamesOptions;
	readonly #computers = new Map<Room, Cancel>();
	readonly #kind: RoomKind = {
		load: async (id, connection): Promise<Room | Refusal | undefined> =>
			connection && this.find(connection, id),
		resume: (connection, {room}): boolean | Refusal =>
			!room.referee.game.ending && (connection.sit(room, room.ownerSide) ?? true),
		unfinished: async (connection): Promise<ListedGame[]> =>
			(await this.unfinished(connection)).map((record) => ({record, side: 0})),
		nextToPlay: async (connection): Promise<string | undefined> => (await this.resumable(connection))[0]?.id,
	};

	constructor(resources: Resources, options: OwnGamesOptions) {
		this.#resources = resources;
		this.#options = options;
		options.rooms.register(this.#kind);
	}

	/** A player's own games that are being played, or that the disk does not have, by id. */
	roomsOf(player: Player): Map<string, Room> {
		const own = this.#options.rooms.seatsOf(player).filter(({room}) => !room.referee.game.policy.isShared);
		return new Map(own.map(({room}) => [room.id, room]));
	}

	/** Latest first. Games that the disk refused exist only in their rooms. */
	async unfinished({player, storage}: Connection): Promise<GameRecord[]> {
		const stored = await storage.games.unfinishedGames(player.id);
		const unsaved = [...this.roomsOf(player).values()]
			.map(({referee}) => referee)
			.filter(({isSaved, record}) => !isSaved && hasBegun(record));
		return [
			...unsaved.filter(({game}) => !game.ending).map(({record}) => record),
			...stored.filter(({id}) => !unsaved.some(({record}) => record.id === id)),
		]
			.filter(({kind}) => !this.setters.get(kind.type)?.isWithheld(player, kind))
			.sort((a, b) => b.updatedAt - a.updatedAt);
	}

	/** The unfinished games that stand by themselves. A stage is resumed through its whole. */
	async resumable(connection: Connection): Promise<GameRecord[]> {
		return (await this.unfinished(connection)).filter(({kind}) => !policyOf(kind).stage);
	}

	/** The room of an unfinished game. */
	async find(connection: Connection, id: string): Promise<Room | Refusal | undefined> {
		const open = this.roomsOf(connection.player).get(id);
		if (open) {
			return open.referee.game.ending ? undefined : open;
		}

		const record = (await this.unfinished(connection)).find((candidate) => candidate.id === id);
		return record && this.open(connection, record, {isSaved: true});
	}

	async limitProblem({player, storage}: Connection): Promise<Refusal | undefined> {
		return this.#resources.isServer && (await storage.games.isAtLimit(player.id))
			? refuse(`You have ${unfinishedLimit} unfinished games, the most allowed; finish or discard one first`)
			: undefined;
	}

	/** Whether a ranked game under these rules would be one table too many. */
	async isPastTableLimit(connection: Connection, key: string): Promise<boolean> {
		const {player, storage} = connection;
		if (!this.#resources.isServer || isModeName(key)) {
			return false;
		}

		const underWay = [
			...(await this.unfinished(connection)),
			...[...this.roomsOf(player).values()].map(({referee}) => referee.record),
		]
			.filter(
				(record) =>
					record.contestants.length === 1 && !policyOf(record.kind).stage && !unrankedReason(record),
			)
			.map(({rules}) => rules.key);
		const keys = new Set(
			[...keysPlayed(await storage.scores.career(player.id)), ...underWay].filter(
				(other) => !isModeName(other),
			),
		);
		return !keys.has(key) && keys.size >= tableLimit;
	}

	/** A room for a record, unless another connection has opened one meanwhile. */
	async open(
		connection: Connection,
		record: GameRecord,
		given: {isSaved: boolean; draft?: Fleet},
	): Promise<Room | Refusal> {
		const {player, storage} = connection;
		const game = replay(record);
		const drafts = await this.#dealDrafts(connection, game, given.draft);
		if (isRefusal(drafts)) {
			return drafts;
		}

		const {duel, day, stage} = game.policy;
		const par = day === undefined ? stage?.par : parOf(day, record.rules);
		const toBeat = duel
			? undefined
			: (par ?? shotsToBeat(await storage.scores.gameIndex(player.id), record.rules, record.startedAt));
		const opponent = record.contestants[1];
		const isNemesis = opponent?.kind === 'computer' && opponent.name === 'nemesis';
		const memory = isNemesis
			? await readNemesisMemory(player, storage, record.rules, seedOf(record.kind))
			: undefined;
		const contestants = record.contestants.with(0, player.asContestant(record.contestants[0]));
		const kind =
			this.setters.get(record.kind.type)?.currentKind(record) ?? withDeadline(record, this.#resources);
		if (connection.isClosed) {
			return refuse('The connection has closed', 'cancelled');
		}

		return (
			this.roomsOf(player).get(record.id) ??
			this.#options.rooms.open(
				{...record, contestants, kind},
				{
					kind: this.#kind,
					owner: player,
					isSaved: given.isSaved,
					drafts,
					toBeat,
					players: (): string[] => [player.id],
					isNeeded: (room): boolean => this.#isNeeded(room, player),
					onChange: (room): void => this.#runComputer(connection, room, memory?.fleets),
				},
			)
		);
	}

	/** By side: a fleet to start from, for each person who has yet to place one. */
	async #dealDrafts(
		{solver}: Connection,
		game: Game,
		given?: Fleet,
	): Promise<(Fleet | undefined)[] | Refusal> {
		const drafts: (Fleet | undefined)[] = [];
		for (const [side, seat] of game.policy.seats.entries()) {
			if (seat === 'person' && isPlacing(game) && !game.waters[side]) {
				const draft = given ?? (await deal(game.rules, this.#resources.random, solver));
				if (isRefusal(draft)) {
					return draft;
				}

				drafts[side] = draft;
			}
		}

		return drafts;
	}

	/** A room that its player has left is kept only if something would be lost with it. */
	#isNeeded(room: Room, player: Player): boolean {
		if (isAttendedBy(room, player)) {
			return true;
		}

		const {record, game, isSaved} = room.referee;
		const isWorthKeeping =
			!isSaved && hasBegun(record) && (!game.ending || game.policy.givingUp === 'spends');
		const others = [...this.roomsOf(player).values()].filter((other) => other !== room);
		return isWorthKeeping && player.connections.size > 0 && others.length < unfinishedLimit;
	}

	/** The computer plays only while a person is there. */
	#runComputer(
		{player, computerPause: pause}: Connection,
		room: Room,
		fleets: readonly Fleet[] | undefined,
	): void {
		const {record} = room.referee;
		const isAttended = isAttendedBy(room, player);
		const opponent = record.contestants[1];
		if (isAttended && opponent?.kind === 'computer' && !this.#computers.has(room)) {
			const onFault = (error: unknown): void => room.fail(error, this.#resources);
			const options = {
				...this.#resources,
				level: opponent.name,
				seed: seedOf(record.kind),
				fleets,
				pause,
				onFault,
			};
			// Taking its seat is a change too, and comes back here.
			this.#computers.set(room, () => {});
			this.#computers.set(
				room,
				playAsComputer((onUpdate) => this.#options.connectComputer(room, onUpdate), options),
			);
		}

		if (!isAttended) {
			const stop = this.#computers.get(room);
			this.#computers.delete(room);
			stop?.();
		}
	}
}
