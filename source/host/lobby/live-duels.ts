import type {Fleet} from '../../engine/fleet/fleet.ts';
import {isPlacing, replay} from '../../engine/game/game.ts';
import type {GameRecord} from '../../engine/game/record.ts';
import {isAgainstSelf, playersOf} from '../../engine/game/record.ts';
import type {Refusal} from '../../engine/refusal.ts';
import {isRefusal, refuse} from '../../engine/refusal.ts';
import type {Side} from '../../engine/rules/rules.ts';
import {sides} from '../../engine/rules/rules.ts';
import {accountsIn} from '../../storage/games/game-paths.ts';
import {connectStorage} from '../../storage/storage.ts';
import type {OnlinePlayers} from '../accounts/online-players.ts';
import type {Player} from '../accounts/player.ts';
import {refreshGameLists} from '../games/game-lists.ts';
import {logDuelStart} from '../games/game-log.ts';
import {blankRecord, deal, drawFirstSide} from '../games/new-game.ts';
import type {Client} from '../games/room.ts';
import {Room} from '../games/room.ts';
import type {Resources} from '../resources.ts';
import {showHeadToHead} from './head-to-head.ts';
import type {ReadyPlayer, Terms} from './offer.ts';

type Token = Player['token'];

export type LiveDuelsOptions = {
	readonly players: OnlinePlayers;
	whyClosed(): Refusal | undefined;
	/** Calls off whatever these windows' players were waiting for, and then seats them with `start`. */
	makeWay(connections: readonly Client[], start: () => void): void;
	/** A duel has begun or ended. */
	onChange(): void;
	onScored(room: Room, players: readonly Token[]): void;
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

/** The duels whose clocks are running. A player can be in only one. */
export class LiveDuels {
	readonly #resources: Resources;
	readonly #options: LiveDuelsOptions;
	/** Each has its players by side. */
	readonly #matches = new Map<Room, readonly Token[]>();

	constructor(resources: Resources, options: LiveDuelsOptions) {
		this.#resources = resources;
		this.#options = options;
	}

	get players(): Token[] {
		return [...this.#matches.values()].flat();
	}

	get watchable(): Room[] {
		return [...this.#matches.keys()].filter(({referee}) => referee.game.policy.match?.isPublic);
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
			if (tokens.includes('') || isAgainstSelf(record) || drafts.length < dealt.length) {
				await room.referee.submit({type: 'void'});
			}
		}
	}

	seatOf({token}: Pick<Player, 'token'>): {room: Room; side: Side} | undefined {
		for (const [room, tokens] of this.#matches) {
			if (tokens.includes(token)) {
				return {room, side: tokens[0] === token ? 0 : 1};
			}
		}

		return undefined;
	}

	withId(id: string): Room | undefined {
		return [...this.#matches.keys()].find((room) => room.id === id);
	}

	start(readyPlayers: readonly ReadyPlayer[], terms: Terms): void {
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

	/** Saves a live duel that the server has arranged, and brings its players to it in all of their windows. */
	async startArranged(record: GameRecord): Promise<Refusal | undefined> {
		const {random, solver, log} = this.#resources;
		const tokens = playersOf(record);
		const dealt = await Promise.all(sides.map(() => deal(record.rules, random, solver())));
		const isBusy = tokens.some((token) => this.seatOf({token}));
		const problem =
			dealt.find(isRefusal) ??
			this.#options.whyClosed() ??
			(isBusy ? refuse('One of them is in another duel') : undefined);
		if (problem) {
			return this.withId(record.id) ? undefined : problem;
		}

		// The room holds both players from now on, so that no other duel can take one while the disk is at work.
		const drafts = dealt.flatMap((draft) => (isRefusal(draft) ? [] : [draft]));
		const room = this.#open(record, tokens, {isSaved: false, drafts});
		const seats = [...this.#options.players.connections].flatMap((connection) =>
			sides
				.filter((side) => tokens[side] === connection.player.id)
				.map((side) => [connection, side] as const),
		);
		this.#options.makeWay(
			seats.map(([connection]) => connection),
			() => seatAll(room, seats),
		);
		logDuelStart(log, record);
		room.publish();
		return room.referee.save();
	}

	/** Voids each live duel in which an account has been joined to another player, or parted from its own. */
	async voidMoved(playersNow: (accounts: string[]) => Promise<string[]>): Promise<void> {
		await Promise.all(
			[...this.#matches.keys()].map(async ({referee}) => {
				const now = await playersNow(accountsIn(referee.record));
				const before = playersOf(referee.record);
				await (now.join() === before.join() ? undefined : referee.submit({type: 'void'}));
			}),
		);
	}

	/** Stops the clocks, so that a shutdown forfeits nobody. */
	stop(): void {
		for (const room of this.#matches.keys()) {
			room.stop();
		}
	}

	#open(
		record: GameRecord,
		tokens: readonly Token[],
		start: {isSaved: boolean; drafts: readonly Fleet[]},
	): Room {
		const room = new Room(record, this.#resources, {
			...start,
			onScored: (): void => this.#options.onScored(room, tokens),
			onChange: (): void => {
				const {ending} = room.referee.game;
				refreshGameLists(
					room,
					tokens.map((token) => this.#options.players.get(token)),
				);
				if (ending && this.#matches.delete(room)) {
					this.#options.onChange();
				}
			},
		});
		this.#matches.set(room, tokens);
		showHeadToHead(this.#resources, room);
		this.#options.onChange();
		return room;
	}
}
