import {canGuestReturn} from '../../../engine/accounts/guests.ts';
import type {Fleet} from '../../../engine/fleet/fleet.ts';
import {isPlacing} from '../../../engine/game/game.ts';
import {policyOf} from '../../../engine/game/kinds.ts';
import type {GameRecord} from '../../../engine/game/record.ts';
import {isAgainstSelf, isGuestAt, playerIdAt, playersOf} from '../../../engine/game/record.ts';
import {replay} from '../../../engine/game/replay.ts';
import type {Refusal} from '../../../engine/refusal.ts';
import {isRefusal, refuse} from '../../../engine/refusal.ts';
import type {Side} from '../../../engine/rules/rules.ts';
import {sides} from '../../../engine/rules/rules.ts';
import type {OnlinePlayers} from '../../../host/accounts/online-players.ts';
import {logDuelStart} from '../../../host/games/game-log.ts';
import {blankRecord, deal, drawFirstSide} from '../../../host/games/new-game.ts';
import type {Client, Room} from '../../../host/games/room.ts';
import type {RoomKind, Rooms} from '../../../host/games/rooms.ts';
import type {Resources} from '../../../host/resources.ts';
import {connectServerStorage} from '../../../host/resources.ts';
import {accountsIn} from '../../../storage/games/game-paths.ts';
import type {ServerStorage} from '../../../storage/storage.ts';
import {showHeadToHead} from './head-to-head.ts';
import {MatchClock} from './match-clock.ts';
import type {ReadyPlayer, Terms} from './offer.ts';

type LiveDuelsOptions = {
	readonly players: OnlinePlayers;
	readonly rooms: Rooms;
	readonly rematch: RoomKind['rematch'];
	whyClosed(): Refusal | undefined;
	/** Calls off whatever these connections' players were waiting for, and then seats them with `start`. */
	cancelWaitsAndStart(connections: readonly Client[], start: () => void): void;
	/** A duel has begun or ended. */
	onChange(): void;
	onScored(room: Room): void;
};

/** Release 1.2.0 stored no id for a guest. */
function playersBySide(record: GameRecord): (string | undefined)[] {
	return sides.map((side) => playerIdAt(record, side));
}

function canAllReturn(record: GameRecord): boolean {
	return sides.every((side) => {
		const id = playerIdAt(record, side);
		return id !== undefined && (!isGuestAt(record, side) || canGuestReturn(id));
	});
}

function seatAll(room: Room, seats: readonly (readonly [Client, Side])[]): void {
	// All are seated before any is shown the game, or the first would see the second as away.
	for (const [connection, side] of seats.filter(([{isClosed}]) => !isClosed)) {
		room.seats.set(connection, side);
	}

	for (const [connection, side] of seats) {
		connection.sit(room, side);
	}
}

/** Begins the duels that both players sit at together, and takes them up after a restart. */
export class LiveDuels {
	readonly #resources: Resources;
	readonly #options: LiveDuelsOptions;
	readonly #rooms: Rooms;
	readonly #storage: ServerStorage;
	readonly #kind: RoomKind;

	constructor(resources: Resources, options: LiveDuelsOptions) {
		this.#resources = resources;
		this.#options = options;
		this.#rooms = options.rooms;
		this.#storage = connectServerStorage(resources);
		this.#kind = {
			// While the server runs, every live duel is in memory.
			load: async (id, connection): Promise<Room | undefined> =>
				connection ? undefined : this.#openStopped(id),
			resume: (connection, {room, side}): boolean | Refusal => connection.sit(room, side) ?? true,
			rematch: options.rematch,
		};
		options.rooms.register(this.#kind);
	}

	get watchable(): Room[] {
		return this.#rooms.live.filter(({referee}) => referee.game.policy.match?.isPublic);
	}

	/** Takes up the duels that the last run left. A guest over SSH cannot return, so theirs are void. */
	async restore(): Promise<void> {
		const {random, solver} = this.#resources;
		for (const record of await this.#storage.duels.unfinishedMatches()) {
			const dealt = await Promise.all(
				isPlacing(replay(record)) ? sides.map(() => deal(record.rules, random, solver())) : [],
			);
			const drafts = dealt.flatMap((draft) => (isRefusal(draft) ? [] : [draft]));
			const room = this.#open(record, {isSaved: true, drafts});
			room.publish();
			if (!canAllReturn(record) || isAgainstSelf(record) || drafts.length < dealt.length) {
				await room.referee.submit({type: 'void'});
			}
		}
	}

	start(readyPlayers: readonly ReadyPlayer[], terms: Terms): void {
		const {meeting, choices, isPublic, first = drawFirstSide(this.#resources.random)} = terms;
		const {rules, house, turnSeconds} = choices;
		const players = readyPlayers.map(({connection}) => connection.player);
		const forRating = meeting === 'queue' && !players.some(({isGuest}) => isGuest);
		const kind = {type: 'match', duel: {house, first}, terms: {turnSeconds, isPublic, forRating}} as const;
		const record = blankRecord(
			this.#resources,
			rules,
			kind,
			readyPlayers.map(({connection}) => connection.asContestant()),
		);
		const room = this.#open(record, {isSaved: false, drafts: readyPlayers.map(({draft}) => draft)});
		seatAll(
			room,
			readyPlayers.map(({connection}, side) => [connection, side === 0 ? 0 : 1]),
		);
		room.referee.save().catch((error: unknown) => room.fail(error, this.#resources));
		logDuelStart(this.#resources.log, record);
	}

	/** Saves a live duel that the server has arranged, and brings its players to it in all of their connections. */
	async startArranged(record: GameRecord): Promise<Refusal | undefined> {
		const {random, solver, log} = this.#resources;
		const ids = playersOf(record);
		const dealt = await Promise.all(sides.map(() => deal(record.rules, random, solver())));
		const isBusy = ids.some((id) => this.#rooms.liveSeatOf({id}));
		const problem =
			dealt.find(isRefusal) ??
			this.#options.whyClosed() ??
			(isBusy ? refuse('One of them is in another duel') : undefined);
		if (problem) {
			return this.#rooms.shared(record.id) ? undefined : problem;
		}

		// The room holds both players from now on, so that no other duel can take one while the disk is at work.
		const drafts = dealt.flatMap((draft) => (isRefusal(draft) ? [] : [draft]));
		const room = this.#open(record, {isSaved: false, drafts});
		const seats = [...this.#options.players.connections].flatMap((connection) =>
			sides.filter((side) => ids[side] === connection.player.id).map((side) => [connection, side] as const),
		);
		this.#options.cancelWaitsAndStart(
			seats.map(([connection]) => connection),
			() => seatAll(room, seats),
		);
		logDuelStart(log, record);
		room.publish();
		return room.referee.save();
	}

	/** Voids each live duel in which an account has been joined to another player, or parted from its own. */
	async voidMoved(): Promise<void> {
		await Promise.all(
			this.#rooms.live.map(async ({referee}) => {
				const holders = await this.#storage.directory.holdersOfAccounts(accountsIn(referee.record));
				const now = holders.map(({player}) => player);
				const before = playersOf(referee.record);
				if (now.join() !== before.join()) {
					await referee.submit({type: 'void'});
				}
			}),
		);
	}

	/** Stops the clocks, so that a shutdown forfeits nobody. */
	stop(): void {
		for (const room of this.#rooms.live) {
			room.stop();
		}
	}

	/** While the server is stopped, an admin's order finds a live duel only on disk. No clock runs for it. */
	async #openStopped(id: string): Promise<Room | undefined> {
		const record = await this.#storage.duels.openDuel(id);
		if (!record || !policyOf(record.kind).match) {
			return undefined;
		}

		return this.#rooms.open(record, {
			kind: this.#kind,
			isSaved: true,
			players: (): (string | undefined)[] => playersBySide(record),
			isNeeded: (): boolean => false,
			onScored: this.#options.onScored,
		});
	}

	#open(record: GameRecord, start: {isSaved: boolean; drafts: readonly Fleet[]}): Room {
		let isOver = false;
		const room = this.#rooms.open(record, {
			...start,
			kind: this.#kind,
			players: (): (string | undefined)[] => playersBySide(record),
			isNeeded: ({isLiveMatch}): boolean => isLiveMatch,
			clockFor: (opened): MatchClock =>
				new MatchClock(opened, {
					clock: this.#resources.clock,
					isRestored: start.isSaved,
					onFault: (error): void => opened.fail(error, this.#resources),
				}),
			onScored: this.#options.onScored,
			onChange: ({isLiveMatch}): void => {
				if (!isLiveMatch && !isOver) {
					isOver = true;
					this.#options.onChange();
				}
			},
		});
		showHeadToHead(this.#resources, room);
		this.#options.onChange();
		return room;
	}
}
