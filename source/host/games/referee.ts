import {setImmediate as nextTurn} from 'node:timers/promises';
import pLimit from 'p-limit';
import {apply, type Game, shotsBy} from '../../engine/game/game.ts';
import type {GameKind} from '../../engine/game/kinds.ts';
import type {Contestant} from '../../engine/game/record.ts';
import {
	type GameRecord,
	hasBegun,
	type Move,
	type Note,
	playersOf,
	unrankedReason,
} from '../../engine/game/record.ts';
import {replay} from '../../engine/game/replay.ts';
import {locationsFiredAt} from '../../engine/game/shot.ts';
import {includesLocation} from '../../engine/location.ts';
import {alreadyGuessed} from '../../engine/notation/notation.ts';
import {isRefusal, type Refusal, refuse} from '../../engine/refusal.ts';
import type {Side} from '../../engine/rules/rules.ts';
import type {Notification} from '../../protocol/views.ts';
import type {Outcome} from '../../scoring/scores.ts';
import type {Storage} from '../../storage/storage.ts';
import {ignoreStorageError, type Resources, storageCause} from '../resources.ts';

type RefereeOptions = Pick<Resources, 'clock' | 'isServer'> & {
	readonly storage: Storage;
	/** Whether the record came from storage. */
	readonly isSaved: boolean;
	onChange(notifications: readonly Notification[]): void;
	/** The game has ended, and has been scored if it can be for now. */
	onScored(): void;
	onFault(error: unknown): void;
};

/** One step of a game, worked out afresh if another copy turns out to have played on. */
type Step = () =>
	| {record: GameRecord; game: Game; notifications: readonly Notification[]}
	| Refusal
	| undefined;

/** Moves have no times of their own, so the first one past an event's deadline notes how far the game had got. */
function withMove(record: GameRecord, move: Move, time: number): GameRecord {
	const {kind, moves, updatedAt} = record;
	const isFirstLate = kind.type === 'event' && updatedAt <= kind.dueBy && time > kind.dueBy;
	return {
		...record,
		kind: isFirstLate ? {...kind, movesInTime: moves.length} : kind,
		updatedAt: time,
		moves: [...moves, move],
	};
}

function notificationsOf(move: Move, before: Game, after: Game): Notification[] {
	switch (move.type) {
		case 'fire':
		case 'weapon':
			return shotsBy(after, move.side)
				.slice(shotsBy(before, move.side).length)
				.map((shot) => ({type: 'shot', side: move.side, shot}));
		case 'place':
		case 'timeout':
			return [{type: move.type === 'place' ? 'placed' : 'timeout', side: move.side}];
		case 'reveal':
		case 'hint':
		case 'unsaved':
		case 'void':
		case 'accept':
		case 'deadline':
		case 'resign':
		case 'abandon':
		case 'award':
			return [];
	}
}

/** The one authority over a game. It takes moves in order, and saves each before anyone sees it. */
export class Referee {
	record: GameRecord;
	game: Game;
	outcome: Outcome | undefined;
	isScoring = false;
	/** It was opened only to be looked at, as a daily board is after it has been played. */
	readonly wasOverWhenOpened: boolean;
	/** Why the disk refused this game, until it next takes it. */
	diskFault: string | undefined;
	readonly #options: RefereeOptions;
	#saved: GameRecord | undefined;
	readonly #inTurn = pLimit(1);

	constructor(record: GameRecord, options: RefereeOptions) {
		this.record = record;
		this.game = replay(record);
		this.wasOverWhenOpened = this.game.ending !== undefined;
		this.#options = options;
		this.#saved = options.isSaved ? record : undefined;
		this.#scoreIfOver();
	}

	get isSaved(): boolean {
		return this.#saved?.moves === this.record.moves && this.#saved.notes === this.record.notes;
	}

	/** The move is dropped if, when its turn comes, it is no longer due. */
	submit(move: Move, isDue = (): boolean => true): Promise<Refusal | undefined> {
		const seen = move.type === 'fire' ? shotsBy(this.game, move.side).length : 0;
		return this.#enqueue(() => {
			if (move.type === 'fire' && this.record.rules.remembersShots) {
				// Nobody could have known of another connection's shots, so repeating one costs nothing.
				const unseen = shotsBy(this.game, move.side).slice(seen);
				const repeated = locationsFiredAt(unseen).find((cell) => includesLocation(move.cells, cell));
				if (repeated) {
					return alreadyGuessed(repeated);
				}
			}

			const game = isDue() ? apply(this.game, move) : undefined;
			if (!game || isRefusal(game)) {
				return game;
			}

			const time = Math.max(this.#options.clock.now(), this.game.policy.movesFrom ?? 0);
			const record = withMove(this.record, move, time);
			return {record, game, notifications: notificationsOf(move, this.game, game)};
		});
	}

	/** Accepts a challenge that was open to anybody, and puts the newcomer on its second side. */
	acceptAs(newcomer: Contestant): Promise<Refusal | undefined> {
		return this.#enqueue(() => {
			const move = {type: 'accept'} as const;
			const game = apply(this.game, move);
			const {contestants, moves} = this.record;
			const record = {...this.record, contestants: contestants.with(1, newcomer), moves: [...moves, move]};
			return isRefusal(game) ? game : {record, game, notifications: []};
		});
	}

	/** An account has been joined to another player, or parted from one. */
	setContestants(contestants: readonly Contestant[]): void {
		this.record = {...this.record, contestants};
	}

	changeNotes(change: (notes: readonly Note[]) => readonly Note[]): Promise<Refusal | undefined> {
		return this.#enqueue(() =>
			this.game.ending
				? refuse('The game is over')
				: {record: {...this.record, notes: change(this.record.notes)}, game: this.game, notifications: []},
		);
	}

	/** Saves the game as it stands: one that has had no move yet, or to see whether the disk is back. */
	save(): Promise<Refusal | undefined> {
		return this.#enqueue(() =>
			this.game.ending ? undefined : {record: this.record, game: this.game, notifications: []},
		);
	}

	/** The name reaches the disk with the next move. */
	rename(side: Side, name: string): void {
		const contestant = this.record.contestants[side];
		if (contestant?.kind === 'player' && !contestant.alias && !this.game.ending) {
			this.record = {...this.record, contestants: this.record.contestants.with(side, {...contestant, name})};
			this.#options.onChange([]);
		}
	}

	/** An event's deadline has moved. It reaches the disk with the next move. */
	setKind(kind: GameKind): void {
		if (kind !== this.record.kind && !this.game.ending) {
			this.record = {...this.record, kind};
			this.game = replay(this.record);
		}
	}

	#enqueue(step: Step): Promise<Refusal | undefined> {
		return this.#inTurn(() => this.#take(step));
	}

	async #take(step: Step): Promise<Refusal | undefined> {
		const next = step();
		if (!next || isRefusal(next)) {
			return next;
		}

		const {record, game, notifications} = next;
		if (!hasBegun(record)) {
			return this.#publish(record, game, notifications);
		}

		let ahead: GameRecord | undefined;
		try {
			// Moves that the disk has yet to take are worth more than another copy's pencil marks.
			const notes = this.isSaved ? this.record.notes : undefined;
			ahead = await this.#options.storage.games.saveGame(record, this.#saved?.moves.length ?? 0, notes);
		} catch (error) {
			return this.#withoutDisk(record, game, notifications, storageCause(error));
		}

		const relief: Notification[] = this.diskFault === undefined ? [] : [{type: 'diskBack'}];
		this.diskFault = undefined;
		this.#saved = ahead ?? record;
		if (!ahead) {
			return this.#publish(record, game, [...relief, ...notifications]);
		}

		const isOnlyMarked =
			ahead.moves.length === this.record.moves.length && ahead.updatedAt === this.record.updatedAt;
		this.#publish(ahead, replay(ahead), isOnlyMarked ? [] : [{type: 'caughtUp'}]);
		return this.#take(step);
	}

	#withoutDisk(
		record: GameRecord,
		game: Game,
		notifications: readonly Notification[],
		cause: string,
	): Refusal | undefined {
		const warning: Notification[] = this.diskFault === undefined ? [{type: 'unsaved'}] : [];
		this.diskFault = cause;
		if (this.#options.isServer && !unrankedReason(this.record)) {
			this.#options.onChange([]);
			return refuse(`The server could not save that move, so it was not made: ${cause}`, 'not-saved');
		}

		// The mark goes before the move, since nothing may follow one that ends the game.
		const isMarked = record.moves.some(({type}) => type === 'unsaved');
		const marked = isMarked
			? record.moves
			: record.moves.toSpliced(this.record.moves.length, 0, {type: 'unsaved'});
		return this.#publish({...record, moves: marked}, game, [...warning, ...notifications]);
	}

	#publish(record: GameRecord, game: Game, notifications: readonly Notification[]): undefined {
		// A rename may have come while the disk was at work.
		const contestants = record.contestants.map((saved, side) => {
			const latest = this.record.contestants[side];
			return latest?.kind === 'player' ? latest : saved;
		});
		this.record = {...record, contestants};
		this.game = game;
		this.#scoreIfOver();
		this.#options.onChange(notifications);
		return undefined;
	}

	async #score(): Promise<Outcome | undefined> {
		const [player] = playersOf(this.record);
		if (!this.isSaved || player === undefined) {
			return undefined;
		}

		// Locally the store runs in this thread, so wait until the last shot has been painted.
		if (!this.#options.isServer) {
			await nextTurn();
			await nextTurn();
		}

		return this.#options.storage.games.scoreGame(this.record, player);
	}

	/** Scoring may have to wait for a table to be rebuilt, so the last shot is shown without it. */
	#scoreIfOver(): void {
		const {onChange, onScored, onFault} = this.#options;
		if (!this.game.ending) {
			return;
		}

		this.isScoring = this.isSaved;
		this.#score()
			.catch(ignoreStorageError)
			.then((outcome) => {
				this.outcome = outcome;
				this.isScoring = false;
				onChange([]);
				onScored();
			})
			.catch(onFault);
	}
}
