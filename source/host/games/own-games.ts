import type {Cancel} from '../../common/clock.ts';
import type {Fleet} from '../../engine/fleet/fleet.ts';
import {isPlacing, replay} from '../../engine/game/game.ts';
import {seedOf} from '../../engine/game/kinds.ts';
import {type GameRecord, hasBegun, unrankedReason} from '../../engine/game/record.ts';
import {isRefusal, type Refusal, refuse} from '../../engine/refusal.ts';
import {isModeName} from '../../engine/rules/modes.ts';
import type {HostLink} from '../../protocol/commands.ts';
import type {Update} from '../../protocol/views.ts';
import {keysPlayed} from '../../scoring/career.ts';
import {shotsToBeat} from '../../scoring/target.ts';
import type {OnlinePlayers} from '../accounts/online-players.ts';
import type {Player} from '../accounts/player.ts';
import type {Connection} from '../connection.ts';
import type {ServerSetup} from '../events/server-setup.ts';
import type {Resources} from '../resources.ts';
import {playAsComputer} from './computer.ts';
import {withDeadline} from './daily.ts';
import {refreshGameLists} from './game-lists.ts';
import {readNemesisMemory} from './nemesis-memory.ts';
import {deal} from './new-game.ts';
import {Room} from './room.ts';

export const unfinishedLimit = 20;
/** On a server: the most sets of rules, besides the modes, that one player can have ranked games under. */
export const tableLimit = 20;

export type OwnGamesOptions = {
	readonly players: OnlinePlayers;
	readonly serverSetup: ServerSetup;
	/** Connects the computer, on the second side of a room. */
	connectComputer(room: Room, onUpdate: (update: Update) => void): HostLink;
	onScored(room: Room, player: Player): void;
};

/** The games that belong to one player each. A game has one room, however many of their windows it is open in. */
export class OwnGames {
	readonly #resources: Resources;
	readonly #options: OwnGamesOptions;
	readonly #computers = new Map<Room, Cancel>();

	constructor(resources: Resources, options: OwnGamesOptions) {
		this.#resources = resources;
		this.#options = options;
	}

	/** Latest first. A guest's games, and those that the disk refused, exist only in their rooms. */
	async unfinished({player, storage}: Connection): Promise<GameRecord[]> {
		const stored = player.id === undefined ? [] : await storage('unfinishedGames', player.id);
		const unsaved = [...this.#options.players.roomsOf(player).values()]
			.map(({referee}) => referee)
			.filter(({isSaved, record}) => !isSaved && hasBegun(record));
		return [
			...unsaved.filter(({game}) => !game.ending).map(({record}) => record),
			...stored.filter(({id}) => !unsaved.some(({record}) => record.id === id)),
		].sort((a, b) => b.updatedAt - a.updatedAt);
	}

	/** The room of an unfinished game. */
	async find(connection: Connection, id: string): Promise<Room | Refusal | undefined> {
		const open = this.#options.players.roomsOf(connection.player).get(id);
		if (open) {
			return open.referee.game.ending ? undefined : open;
		}

		const record = (await this.unfinished(connection)).find((candidate) => candidate.id === id);
		return record && this.open(connection, record, {isSaved: true});
	}

	async limitProblem({player, storage}: Connection): Promise<Refusal | undefined> {
		return this.#resources.isServer && player.id !== undefined && (await storage('isAtLimit', player.id))
			? refuse(`You have ${unfinishedLimit} unfinished games, the most allowed; finish or discard one first`)
			: undefined;
	}

	/** Whether a ranked game under these rules would be one table too many. */
	async isPastTableLimit(connection: Connection, key: string): Promise<boolean> {
		const {player, storage} = connection;
		if (!this.#resources.isServer || player.id === undefined || isModeName(key)) {
			return false;
		}

		const underWay = [
			...(await this.unfinished(connection)),
			...[...this.#options.players.roomsOf(player).values()].map(({referee}) => referee.record),
		]
			.filter((record) => record.contestants.length === 1 && !unrankedReason(record))
			.map(({rules}) => rules.key);
		const keys = new Set(
			[...keysPlayed(await storage('career', player.id)), ...underWay].filter((other) => !isModeName(other)),
		);
		return !keys.has(key) && keys.size >= tableLimit;
	}

	/** A room for a record, unless another window has opened one meanwhile. */
	async open(
		connection: Connection,
		record: GameRecord,
		given: {isSaved: boolean; draft?: Fleet},
	): Promise<Room | Refusal> {
		const {player, storage, solver} = connection;
		const game = replay(record);
		const drafts: (Fleet | undefined)[] = [];
		for (const [side, seat] of isPlacing(game) ? game.policy.seats.entries() : []) {
			const isWanted = seat === 'person' && !game.waters[side];
			const draft = isWanted
				? (given.draft ?? (await deal(record.rules, this.#resources.random, solver)))
				: undefined;
			if (isRefusal(draft)) {
				return draft;
			}

			drafts.push(draft);
		}

		const gameIndex =
			game.policy.duel || player.id === undefined ? [] : await storage('gameIndex', player.id);
		// A daily board that is opened again must show the number that it was played against.
		const earlier = gameIndex.filter((entry) => entry.game !== record.id);
		const toBeat = game.policy.duel ? undefined : shotsToBeat(earlier, record.rules, record.startedAt);
		const opponent = record.contestants[1];
		const isNemesis = opponent?.kind === 'computer' && opponent.name === 'nemesis';
		const memory = isNemesis
			? await readNemesisMemory(player, storage, record.rules, seedOf(record.kind))
			: undefined;
		const contestants = record.contestants.with(0, player.asContestant(record.contestants[0]));
		const kind = this.#options.serverSetup.withDeadline(withDeadline(record, this.#resources));
		const room =
			this.#options.players.roomsOf(player).get(record.id) ??
			new Room({...record, contestants, kind}, this.#resources, {
				isSaved: given.isSaved,
				drafts,
				toBeat,
				onChange: (changed: Room): void => this.#follow(connection, changed, memory?.fleets),
				onScored: (scored: Room): void => this.#options.onScored(scored, player),
			});
		this.#options.players.roomsOf(player).set(room.id, room);
		return room;
	}

	/** The computer plays only while a person is there, and a room is let go once nothing would be lost with it. */
	#follow(
		{player, computerPause: pause}: Connection,
		room: Room,
		fleets: readonly Fleet[] | undefined,
	): void {
		const {record, game, isSaved} = room.referee;
		refreshGameLists(room, [player]);
		const isAttended = [...room.seats.keys()].some((seated) => seated.player === player);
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
			const isNeeded = !isSaved && hasBegun(record) && (!game.ending || game.policy.givingUp === 'spends');
			if (
				this.#options.players.roomsOf(player).get(room.id) === room &&
				(!isNeeded || this.#options.players.roomsOf(player).size > unfinishedLimit)
			) {
				this.#options.players.roomsOf(player).delete(room.id);
			}
		}
	}
}
