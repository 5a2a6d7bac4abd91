import pLimit from 'p-limit';
import {type Game, isPlacing} from '../../../../engine/game/game.ts';
import type {CorrespondenceTerms, GameKind} from '../../../../engine/game/kinds.ts';
import {policyOf} from '../../../../engine/game/kinds.ts';
import {deadlineEnding} from '../../../../engine/game/race.ts';
import type {GameRecord, Move} from '../../../../engine/game/record.ts';
import {isAgainstSelf, playerIdAt, sideOf} from '../../../../engine/game/record.ts';
import {replay} from '../../../../engine/game/replay.ts';
import {isRefusal, type Refusal, refuse} from '../../../../engine/refusal.ts';
import type {Side} from '../../../../engine/rules/rules.ts';
import {sides} from '../../../../engine/rules/rules.ts';
import type {OnlinePlayers} from '../../../../host/accounts/online-players.ts';
import type {Player} from '../../../../host/accounts/player.ts';
import type {Connection} from '../../../../host/connection.ts';
import {logDuelStart} from '../../../../host/games/game-log.ts';
import {deal} from '../../../../host/games/new-game.ts';
import type {Room} from '../../../../host/games/room.ts';
import type {ListedGame, RoomKind, Rooms, Seat} from '../../../../host/games/rooms.ts';
import type {Resources} from '../../../../host/resources.ts';
import {connectServerStorage} from '../../../../host/resources.ts';
import type {GameView} from '../../../../protocol/games/views.ts';
import type {ServerStorage} from '../../../../storage/storage.ts';
import type {ListedDuel} from '../../store/duel-store.ts';
import type {CorrespondenceEntry} from '../../views.ts';
import {showHeadToHead} from '../head-to-head.ts';
import {Deadlines} from './deadlines.ts';
import {byUrgency, entryOf, openCodeOf} from './entries.ts';

type CorrespondenceOptions = {
	readonly players: OnlinePlayers;
	readonly rooms: Rooms;
	readonly rematch: RoomKind['rematch'];
	onScored(room: Room): void;
};

/** In milliseconds: the least that is left for the hunt once a fleet has been hidden. */
const leastTimeToHunt = 12 * 60 * 60_000;

/** Whether the deadline would go against a player who hid no fleet. In an arranged duel such a no-show does lose. */
function wouldLoseUnplayed(game: Game): boolean {
	const isDecided = deadlineEnding(game.waters).winner !== undefined;
	return isDecided && isPlacing(game) && game.isAccepted && game.policy.arrangedFor === undefined;
}

/** A server's correspondence duels. Each stays on disk, and is in memory only while somebody has it open. */
export class CorrespondenceDuels {
	readonly deadlines: Deadlines;
	readonly #resources: Resources;
	readonly #options: CorrespondenceOptions;
	readonly #storage: ServerStorage;
	readonly #kind: RoomKind;
	/** Runs work after all that was given earlier, so that two challenges cannot both take a player's last place. */
	readonly inTurn = pLimit(1);

	constructor(resources: Resources, options: CorrespondenceOptions) {
		this.#resources = resources;
		this.#options = options;
		this.#storage = connectServerStorage(resources);
		this.deadlines = new Deadlines(resources, (id) => this.withRoom(id, async () => undefined));
		this.#kind = {
			load: (id, connection): Promise<Room | undefined> =>
				connection ? this.#loadFor(connection, id) : this.#load(id),
			resume: (connection, seat): Promise<boolean | Refusal> => this.#resume(connection, seat),
			unfinished: ({player}): Promise<ListedGame[]> => this.#unfinished(player.id),
			nextToPlay: async ({player}): Promise<string | undefined> =>
				(await this.entries(player.id, false)).find(({needs}) => needs === 'fleet' || needs === 'shots')?.id,
			rematch: options.rematch,
		};
		options.rooms.register(this.#kind);
	}

	/** Saves a new duel, given its record under any terms. */
	async create(days: number, recordWith: (terms: CorrespondenceTerms) => GameRecord): Promise<GameRecord> {
		const record = recordWith(await this.deadlines.begin(days));
		await this.#storage.games.saveGame(record, 0);
		logDuelStart(this.#resources.log, record);
		this.#tell(record, 1);
		if (replay(record).isAccepted) {
			this.#tell(record, 0);
		} else {
			this.#playerAt(record, 0)?.update({}, [{type: 'gamesChanged'}]);
		}

		return record;
	}

	/** A player's duels, of which any that is due has been ended first. */
	async list(player: string, withSeen: boolean): Promise<ListedDuel[]> {
		const listed = await this.#storage.duels.correspondence(player, withSeen);
		const due = listed.filter(({record}) => this.#moveThatEnds(record));
		for (const {record} of due) {
			await this.withRoom(record.id, async () => undefined);
		}

		return due.length > 0 ? this.#storage.duels.correspondence(player, withSeen) : listed;
	}

	async entries(player: string | undefined, withSeen: boolean): Promise<CorrespondenceEntry[]> {
		if (player === undefined) {
			return [];
		}

		return (await this.list(player, withSeen))
			.map(({record, isSeen}) => this.#entryOf(record, sideOf(record, player), isSeen))
			.sort(byUrgency);
	}

	/** Works on the duel with this id, if it has not been archived. One that is due has been ended first. */
	async withRoom<Result>(id: string, work: (room: Room) => Promise<Result>): Promise<Result | undefined> {
		const {rooms} = this.#options;
		const room = rooms.shared(id) ?? (await this.#load(id));
		if (!room?.referee.game.policy.correspondence) {
			return undefined;
		}

		return rooms.hold(room, async () => {
			await this.#endIfDue(room);
			return work(room);
		});
	}

	/** Seats a player, with a fleet to start from if they have yet to hide one. */
	async seat(connection: Connection, {room, side}: Seat): Promise<Refusal | undefined> {
		const {rules, waters, ending} = room.referee.game;
		if (!waters[side] && !ending) {
			const draft = room.drafts[side] ?? (await deal(rules, this.#resources.random, connection.solver));
			if (isRefusal(draft)) {
				return draft;
			}

			room.drafts[side] = draft;
		}

		showHeadToHead(this.#resources, room);
		return connection.sit(room, side);
	}

	/** Follows a change to who is who. A duel that now has one player on both sides is void. */
	async followAccounts(): Promise<void> {
		const open = this.#options.rooms.all.filter(({referee}) => referee.game.policy.correspondence);
		for (const {id, referee} of open) {
			const stored = await this.#storage.duels.openDuel(id);
			if (stored) {
				referee.setContestants(stored.contestants);
			}
		}

		await this.deadlines.sweep();
	}

	async #unfinished(player: string | undefined): Promise<ListedGame[]> {
		if (player === undefined) {
			return [];
		}

		return (await this.list(player, false))
			.filter(({record}) => !replay(record).ending)
			.map(({record}) => ({record, side: sideOf(record, player)}));
	}

	async #resume(connection: Connection, seat: Seat): Promise<boolean | Refusal> {
		const {room, side} = seat;
		await this.#endIfDue(room);
		const {isAccepted, ending} = room.referee.game;
		if (side === 1 && !isAccepted && !ending) {
			return refuse(`That challenge waits for your answer: accept ${room.id}, or decline ${room.id}`);
		}

		return (await this.seat(connection, seat)) ?? true;
	}

	async #load(id: string): Promise<Room | undefined> {
		return this.#open(await this.#storage.duels.openDuel(id));
	}

	/** A player can also open a duel of theirs that is over, to see its race. */
	async #loadFor({player, storage}: Connection, id: string): Promise<Room | undefined> {
		return (await this.#load(id)) ?? this.#open(await storage.games.finishedGame(player.id, id));
	}

	/** A room for a record of this kind, unless another command has opened one meanwhile. */
	#open(record: GameRecord | undefined): Room | undefined {
		if (!record || !policyOf(record.kind).correspondence) {
			return undefined;
		}

		const {rooms, onScored} = this.#options;
		let isPlaced = !isPlacing(replay(record));
		const room: Room =
			rooms.shared(record.id) ??
			rooms.open(record, {
				kind: this.#kind,
				isSaved: true,
				players: ({referee}): (string | undefined)[] => sides.map((side) => playerIdAt(referee.record, side)),
				isNeeded: ({seats}): boolean => seats.size > 0,
				viewFields: ({referee}): Partial<GameView> => ({
					dueBy: this.#dueBy(referee.record),
					code: openCodeOf(referee.record, referee.game),
				}),
				kindAfter: (move): GameKind | undefined =>
					move.type === 'place' ? this.#withTimeToHunt(room) : undefined,
				// If the disk refuses to record the end, it must not take a late move either.
				moveProblem: (): Promise<Refusal | undefined> => this.#endIfDue(room),
				onScored,
				onChange: ({referee}): void => {
					if (!isPlaced && !isPlacing(referee.game)) {
						isPlaced = true;
						// The one who hid their fleet first can now fire.
						const placing = referee.record.moves.find((move) => move.type === 'place');
						this.#tell(referee.record, placing?.side ?? 0);
					}
				},
			});
		return room;
	}

	/** Whoever hides a fleet at the last minute must not be the only one with the time to hunt. */
	#withTimeToHunt({referee}: Room): GameKind | undefined {
		const {kind} = referee.record;
		return kind.type === 'correspondence' && referee.game.isAccepted
			? {...kind, terms: this.deadlines.withAtLeast(kind.terms, leastTimeToHunt)}
			: undefined;
	}

	#moveThatEnds(record: GameRecord, game = replay(record)): Move | undefined {
		const terms = game.policy.correspondence;
		if (game.ending) {
			return undefined;
		}

		if (isAgainstSelf(record)) {
			return {type: 'void'};
		}

		if (!terms || !this.deadlines.isPast(terms)) {
			return undefined;
		}

		return wouldLoseUnplayed(game) ? {type: 'void'} : {type: 'deadline'};
	}

	async #endIfDue({referee}: Room): Promise<Refusal | undefined> {
		const move = this.#moveThatEnds(referee.record, referee.game);
		return move && referee.submit(move);
	}

	#dueBy({kind}: GameRecord): number {
		const terms = policyOf(kind).correspondence;
		return terms ? this.deadlines.dueBy(terms) : 0;
	}

	#entryOf(record: GameRecord, side: Side, isSeen?: boolean): CorrespondenceEntry {
		return entryOf(record, side, this.#dueBy(record), isSeen);
	}

	#playerAt(record: GameRecord, side: Side): Player | undefined {
		const id = playerIdAt(record, side);
		return id === undefined ? undefined : this.#options.players.get(id);
	}

	/** Tells a player who is online that a duel now waits for them. */
	#tell(record: GameRecord, side: Side): void {
		this.#playerAt(record, side)?.update({}, [
			{type: 'duelWaits', entry: this.#entryOf(record, side)},
			{type: 'gamesChanged'},
		]);
	}
}
