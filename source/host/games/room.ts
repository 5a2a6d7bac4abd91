import {isDeepStrictEqual} from 'node:util';
import type {Fleet} from '../../engine/fleet/fleet.ts';
import {isPlacing} from '../../engine/game/game.ts';
import type {GameKind} from '../../engine/game/kinds.ts';
import type {Contestant, GameRecord, Move} from '../../engine/game/record.ts';
import {type Refusal, refuse} from '../../engine/refusal.ts';
import {type Side, sides} from '../../engine/rules/rules.ts';
import type {GameView, HeadToHead, Timing} from '../../protocol/games/views.ts';
import type {Notification, Views} from '../../protocol/views.ts';
import {connectStorage} from '../../storage/storage.ts';
import type {Player} from '../accounts/player.ts';
import type {Resources} from '../resources.ts';
import {viewRecord} from './game-views.ts';
import {Referee} from './referee.ts';

/** The part of a connection that games and the lobby need. */
export type Client = {
	readonly player: Player;
	readonly room: Room | undefined;
	readonly side: Side | undefined;
	readonly isClosed: boolean;
	/** False while its tab is closed or its network is lost. */
	readonly isAnswering: boolean;
	asContestant(): Contestant;
	sit(room: Room, side: Side | undefined): Refusal | undefined;
	update(views: Partial<Views>, notifications?: readonly Notification[]): void;
	fail(error: unknown): void;
};

/** The clocks of a live duel, as its room drives them. */
export type RoomClock = {
	/** The move that absence has earned, until it is recorded. */
	readonly verdict: Move | undefined;
	readonly timing: Timing | undefined;
	/** Takes note of a player's move, and gives the one to record. */
	admit(move: Move): Move;
	/** To be called after any change to the game, or to who is there. */
	review(): void;
	stop(): void;
};

export type RoomOptions = {
	/** Whether the record came from storage. */
	readonly isSaved: boolean;
	/** By side: the fleet that a person who has yet to place starts from. */
	readonly drafts?: readonly (Fleet | undefined)[];
	/** In a solo game: the number of shots to get under. */
	readonly toBeat?: number;
	/** What its kind of game adds to every view of it. */
	viewFields?(room: Room): Partial<GameView>;
	/** In a live duel: makes its clocks. */
	clockFor?(room: Room): RoomClock;
	/** The game's kind as a player's move changes it, if it does. The two are saved together. */
	kindAfter?(move: Move): GameKind | undefined;
	/** Asked before each move of a player's. */
	moveProblem?(): Promise<Refusal | undefined>;
	/** After each change to the game, or to who is there. */
	onChange?(room: Room): void;
	/** The game has ended, and has been scored if it can be for now. */
	onScored?(room: Room): void;
};

/** What one side of a correspondence duel may hear: its own shots, and that a fleet has been hidden. */
function isOwnNews(notification: Notification, side: Side | undefined): boolean {
	return notification.type === 'placed' || (notification.type === 'shot' && notification.side === side);
}

/** A game's referee, the connections that sit at it, and what each of them may see. */
export class Room {
	readonly referee: Referee;
	readonly drafts: (Fleet | undefined)[];
	/** By side: who has offered a rematch, and the fleet that they would start it from. */
	readonly rematches: ({connection: Client; draft: Fleet} | undefined)[] = [undefined, undefined];
	/** A watcher has no side, and nor has a shared keyboard between two placings. */
	readonly seats = new Map<Client, Side | undefined>();
	/** What is worked out after the end, and shown as it comes. */
	afterGame: Pick<GameView, 'isAdjusting' | 'adjustedScore' | 'remarks'> = {isAdjusting: true};
	/** Between people, once it has been read. */
	headToHead: HeadToHead | undefined;
	/** Aborted once the game is over and everybody has left. */
	readonly deserted = new AbortController();
	readonly #clock: RoomClock | undefined;
	readonly #options: RoomOptions;
	/** In a correspondence duel: the last view that each seat was sent. */
	readonly #shown = new WeakMap<Client, GameView>();

	constructor(record: GameRecord, resources: Resources, options: RoomOptions) {
		const {clock, isServer} = resources;
		const onFault = (error: unknown): void => this.fail(error, resources);
		this.#options = options;
		this.drafts = [...(options.drafts ?? [])];
		this.referee = new Referee(record, {
			clock,
			isServer,
			onFault,
			isSaved: options.isSaved,
			storage: connectStorage(resources.storage, (notice) =>
				this.#tell({type: 'notice', text: resources.onNotice(notice)}),
			),
			onChange: (notifications: readonly Notification[]): void => this.publish(notifications),
			onScored: (): void => options.onScored?.(this),
		});
		this.#clock = options.clockFor?.(this);
	}

	get id(): string {
		return this.referee.record.id;
	}

	/** Whether it is a live duel, which leaving could lose. */
	get isLiveMatch(): boolean {
		return this.#clock !== undefined && !this.referee.game.ending;
	}

	/** At a shared keyboard: who is to place or fire next. */
	get actor(): Side | undefined {
		const {game} = this.referee;
		const actor = isPlacing(game) ? sides.find((side) => !game.waters[side]) : game.turn;
		return game.policy.sharesKeyboard && !game.ending ? actor : undefined;
	}

	/** Where the owner of a game sits down. At a shared keyboard nobody is shown a fleet before they have said who they are. */
	get ownerSide(): Side | undefined {
		return this.actor === undefined ? 0 : undefined;
	}

	isPresent(side: Side): boolean {
		return this.#presentAt(side).length > 0;
	}

	/** A connection that stops answering keeps its seat, but counts as away. */
	followAnswering(connection: Client): void {
		const side = this.seats.get(connection);
		if (
			this.isLiveMatch &&
			side !== undefined &&
			this.#presentAt(side).every((other) => other === connection)
		) {
			this.publish([{type: connection.isAnswering ? 'back' : 'away', side}]);
		}
	}

	enter(connection: Client, side: Side | undefined): void {
		const isBack = this.isLiveMatch && side !== undefined && !this.isPresent(side);
		this.seats.set(connection, side);
		this.publish(isBack ? [{type: 'back', side}] : [], connection);
	}

	leave(connection: Client): void {
		const side = this.seats.get(connection);
		this.seats.delete(connection);
		const notifications =
			side === undefined || this.isPresent(side) ? [] : this.#newsOfLeaving(connection, side);
		if (notifications.length > 0 || this.rematches.some((offer) => offer?.connection === connection)) {
			this.rematches.fill(undefined);
		}

		this.publish(notifications);
	}

	callOffRematch(reason: string): void {
		if (this.rematches.some(Boolean)) {
			this.rematches.fill(undefined);
			this.publish([{type: 'calledOff', reason}]);
		}
	}

	/** Makes a player's move. */
	async submit(move: Move): Promise<Refusal | undefined> {
		const problem = this.#options.moveProblem && (await this.#options.moveProblem());
		if (problem) {
			return problem;
		}

		if (this.isLiveMatch && this.#clock?.verdict) {
			return refuse('Absence has decided this duel, and the server is recording that');
		}

		const {referee} = this;
		const [before, after] = [referee.record.kind, this.#options.kindAfter?.(move)];
		referee.setKind(after ?? before);
		const refusal = await referee.submit(this.#clock?.admit(move) ?? move);
		if (refusal && referee.record.kind === after) {
			referee.setKind(before);
		}

		return refusal;
	}

	/** Shows every seat the game as it now stands. One that has just arrived hears only of that. */
	publish(notifications: readonly Notification[] = [], newcomer?: Client): void {
		this.#clock?.review();
		const {policy, ending} = this.referee.game;
		for (const [connection, side] of this.seats) {
			if (policy.sharesKeyboard) {
				this.seats.set(connection, this.#sideAtKeyboard(side));
			}

			this.#show(
				connection,
				connection === newcomer ? [{type: 'seated'}] : this.#heardBy(side, notifications),
			);
		}

		if (ending && this.seats.size === 0) {
			this.deserted.abort();
		}

		this.#options.onChange?.(this);
	}

	/** Stops the clocks, so that a shutdown forfeits nobody. */
	stop(): void {
		this.#clock?.stop();
		this.publish();
	}

	/** A bug in work that went on in the background ends the connections that it would have left waiting. */
	fail(error: unknown, {onFault}: Resources): void {
		if (this.seats.size === 0) {
			onFault(error);
		}

		for (const connection of [...this.seats.keys()]) {
			connection.fail(error);
		}
	}

	/** In a correspondence duel an update that changed nothing would still count the other side's shots. */
	#show(connection: Client, notifications: readonly Notification[]): void {
		const game = this.#viewFor(connection);
		if (game.policy.correspondence) {
			if (notifications.length === 0 && isDeepStrictEqual(game, this.#shown.get(connection))) {
				return;
			}

			this.#shown.set(connection, game);
		}

		connection.update({game}, notifications);
	}

	/** Only placing needs a handover. In the battle no ship is shown, so the keyboard follows the turn. */
	#sideAtKeyboard(side: Side | undefined): Side | undefined {
		const {game} = this.referee;
		if (isPlacing(game) && !game.ending) {
			return side === this.actor ? side : undefined;
		}

		return game.ending ? 0 : game.turn;
	}

	#heardBy(side: Side | undefined, notifications: readonly Notification[]): readonly Notification[] {
		if (this.referee.game.policy.correspondence) {
			return notifications.filter((notification) => isOwnNews(notification, side));
		}

		return side === undefined ? notifications.filter(({type}) => type !== 'calledOff') : notifications;
	}

	#newsOfLeaving({isAnswering}: Client, side: Side): Notification[] {
		if (this.rematches.some(Boolean)) {
			return [{type: 'calledOff', reason: `${this.referee.record.contestants[side]?.name} has left`, side}];
		}

		// One that had stopped answering is known to be away already.
		return this.isLiveMatch && isAnswering ? [{type: 'away', side}] : [];
	}

	#presentAt(side: Side): Client[] {
		return [...this.seats.keys()].filter((client) => this.seats.get(client) === side && client.isAnswering);
	}

	#tell(notification: Notification): void {
		for (const connection of this.seats.keys()) {
			connection.update({}, [notification]);
		}
	}

	#viewFor(connection: Client): GameView {
		const {record, game, isSaved, diskFault, isScoring, outcome} = this.referee;
		const side = this.seats.get(connection);
		const draft = side === undefined || game.waters[side] ? undefined : this.drafts[side];
		const {isAdjusting, adjustedScore, remarks} = this.afterGame;
		return {
			...viewRecord(record, game, side),
			isAdjusting: isAdjusting && game.ending !== undefined,
			adjustedScore: adjustedScore?.side === side || game.policy.sharesKeyboard ? adjustedScore : undefined,
			remarks,
			isSaved,
			isScoring,
			outcome,
			draft,
			saveProblem: record.moves.some(({type}) => type === 'unsaved') ? diskFault : undefined,
			toBeat: this.#options.toBeat,
			// The next person at a shared keyboard must not be able to call up the first one's fleet.
			lastFleet: draft && !game.policy.sharesKeyboard ? connection.player.lastFleet(record.rules) : undefined,
			handover: side === undefined ? this.actor : undefined,
			timing: this.#clock?.timing,
			wantsRematch: this.#clock && this.rematches.map(Boolean),
			isPresent: this.#clock && sides.map((each) => this.isPresent(each)),
			headToHead: this.headToHead,
			...this.#options.viewFields?.(this),
		};
	}
}
