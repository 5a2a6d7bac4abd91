import {setImmediate as nextTurn} from 'node:timers/promises';
import {shotsBy} from '../../engine/game/game.ts';
import {seedOf} from '../../engine/game/kinds.ts';
import type {GameRecord} from '../../engine/game/record.ts';
import {isFleetChosen, playerIdAt, playersOf, sideOf} from '../../engine/game/record.ts';
import {replay} from '../../engine/game/replay.ts';
import {missileCount} from '../../engine/game/shot.ts';
import {otherSide} from '../../engine/rules/rules.ts';
import {type Jobs, type Solver, SolverBusyError} from '../../solver/types.ts';
import {StorageError} from '../../storage/files/errors.ts';
import {connectStorage, type ServerStorage, type Storage} from '../../storage/storage.ts';
import type {Player} from '../accounts/player.ts';
import {readNemesisMemory} from '../games/nemesis-memory.ts';
import type {Room} from '../games/room.ts';
import type {Resources} from '../resources.ts';
import {connectServerStorage} from '../resources.ts';

/** The most games, besides those of form, that one player can have waiting. */
const mostAsked = 100;

type PendingWork = {readonly asked: Set<string>; readonly waiting: (() => void)[]};

/** Works out adjusted scores with nobody waiting: a game's as it ends, and old ones a single job at a time. */
export class ScoreAdjuster {
	readonly #resources: Resources;
	readonly #storage: Storage;
	/** Unset in the local game. */
	readonly #serverStorage: ServerStorage | undefined;
	readonly #onAdjusted: (player: string) => void;
	readonly #closed = new AbortController();
	/** By player, in the order of their turns. */
	readonly #pendingWork = new Map<string, PendingWork>();
	/** On a server: those who have not asked, and whose rows the tables of form may lack. */
	#unswept: string[] | undefined;
	#isWorking = false;

	constructor(resources: Resources, onAdjusted: (player: string) => void) {
		this.#resources = resources;
		this.#onAdjusted = onAdjusted;
		this.#storage = connectStorage(resources.storage, resources.onNotice);
		this.#serverStorage = resources.isServer ? connectServerStorage(resources) : undefined;
	}

	/** Shows a game's room what there is to say of its end. `owner` is unset for a duel between people. */
	async afterGame(room: Room, owner?: Player): Promise<void> {
		const show = (news: Partial<Room['afterGame']>): void => {
			room.afterGame = {...room.afterGame, ...news};
			room.publish();
		};

		// With nobody looking, the figure takes its turn in the background: no player can fill the solver's queue.
		const signal = AbortSignal.any([this.#closed.signal, room.deserted.signal]);
		const solver = this.#line(signal);
		await this.#attempt(() => this.#adjust(room, solver, show), signal);
		const {rules, kind, contestants} = room.referee.record;
		const hasMemory = owner !== undefined && seedOf(kind) === undefined;
		if (hasMemory && contestants[1]?.kind === 'computer' && contestants[1].name === 'nemesis') {
			await this.#attempt(async () => {
				const {fleets} = await readNemesisMemory(owner, this.#storage, rules, undefined);
				show({remarks: await solver.ask('habits', {rules, fleets})});
			}, signal);
		}

		show({isAdjusting: false});
		for (const player of playersOf(room.referee.record)) {
			this.catchUp(player, [room.id]);
		}
	}

	/** Sets about the figures that a player's form lacks, and those of these games. */
	catchUp(player: string, games: readonly string[] = []): void {
		const pending = this.#pendingWork.get(player) ?? {asked: new Set<string>(), waiting: []};
		for (const game of games.slice(0, mostAsked - pending.asked.size)) {
			pending.asked.add(game);
		}

		this.#pendingWork.set(player, pending);
		void this.#work();
	}

	/** Resolves once nothing is left to do for a player. */
	caughtUp(player: string): Promise<void> {
		return new Promise((resolve) =>
			this.#pendingWork.get(player)?.waiting.push(resolve) ? undefined : resolve(),
		);
	}

	/** Goes once through every player, whenever nobody who is there needs anything. */
	async sweep(): Promise<void> {
		if (!this.#unswept) {
			this.#unswept = [];
			const players = await this.#attempt(async () => this.#serverStorage?.directory.players());
			this.#unswept.push(...(players ?? []));
			await this.#work();
		}
	}

	close(): void {
		this.#closed.abort();
	}

	#line(signal: AbortSignal): Solver {
		const solver = this.#resources.solver();
		return {
			ask: (kind, question): Promise<Jobs[typeof kind]['answer']> => solver.ask(kind, question, {signal}),
		};
	}

	/** A figure can always be had later, so a busy solver or a failing disk is no reason to tell anybody. */
	async #attempt<Result>(
		work: () => Promise<Result>,
		signal = this.#closed.signal,
	): Promise<Result | undefined> {
		try {
			return signal.aborted ? undefined : await work();
		} catch (error) {
			if (!(signal.aborted || error instanceof SolverBusyError || error instanceof StorageError)) {
				this.#resources.onFault(error);
			}

			return undefined;
		}
	}

	async #adjust(
		{referee}: Room,
		solver: Solver,
		show: (news: Partial<Room['afterGame']>) => void,
	): Promise<void> {
		const {record, game} = referee;
		const {rules, ending, policy} = game;
		const side = ending?.reason === 'sunk' ? ending.winner : undefined;
		if (side === undefined || policy.seats[side] !== 'person') {
			return;
		}

		const shots = shotsBy(game, side);
		const adjustment = await solver.ask('adjust', {rules, shots});
		const adjustedScore = {
			...adjustment,
			side,
			shots: missileCount(shots),
			isChosen: isFleetChosen(record, otherSide(side)),
		};
		const player = playerIdAt(record, side);
		if (player !== undefined && referee.isSaved) {
			await this.#attempt(() => this.#enter(player, record, adjustment.adjustedShots));
			if (referee.outcome && !referee.outcome.place && policy.day) {
				// Its place depended on that figure.
				referee.outcome = await this.#attempt(() => this.#storage.games.scoreGame(record, player));
			}
		}

		// Shown once it is saved, since a plain game may leave on seeing it.
		show({adjustedScore});
	}

	async #enter(player: string, game: GameRecord, adjusted: number): Promise<void> {
		// The table comes first, since a figure that the index lacks after a kill is worked out again.
		if (game.kind.type === 'daily' && game.kind.hasOwnFleet) {
			await this.#serverStorage?.serverScores.enterAdjusted(player, game, adjusted);
		}

		await this.#storage.scores.saveAdjustedScore(player, game, adjusted);
		this.#onAdjusted(player);
	}

	/** Tells whether there may be more to do. */
	async #step(player: string, {asked}: PendingWork, solver: Solver): Promise<boolean> {
		const nextToAdjust = await this.#storage.scores.nextToAdjust(player, [...asked]);
		if (typeof nextToAdjust === 'object') {
			const evidence = {
				rules: nextToAdjust.rules,
				shots: shotsBy(replay(nextToAdjust), sideOf(nextToAdjust, player)),
			};
			await this.#enter(player, nextToAdjust, (await solver.ask('adjust', evidence)).adjustedShots);
		}

		return nextToAdjust !== undefined;
	}

	#nextPending(): [string, PendingWork] | undefined {
		const swept = this.#pendingWork.size === 0 ? this.#unswept?.pop() : undefined;
		if (swept !== undefined) {
			this.#pendingWork.set(swept, {asked: new Set(), waiting: []});
		}

		return this.#pendingWork.entries().next().value;
	}

	async #work(): Promise<void> {
		if (this.#isWorking) {
			return;
		}

		this.#isWorking = true;
		const solver = this.#line(this.#closed.signal);
		for (let next = this.#nextPending(); next; next = this.#nextPending()) {
			const [player, pending] = next;
			// Locally the store is in this thread, and keys must get in between its calls.
			await nextTurn();
			const asked = pending.asked.size;
			const hasMore = await this.#attempt(() => this.#step(player, pending, solver));
			this.#pendingWork.delete(player);
			if (hasMore || pending.asked.size > asked) {
				this.#pendingWork.set(player, pending);
			} else {
				for (const resolve of pending.waiting) {
					resolve();
				}
			}
		}

		this.#isWorking = false;
	}
}
