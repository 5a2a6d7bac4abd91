import pLimit from 'p-limit';
import type {Cancel} from '../../../../common/clock.ts';
import type {CorrespondenceTerms} from '../../../../engine/game/kinds.ts';
import type {Resources} from '../../../../host/resources.ts';
import {connectServerStorage, storageCause} from '../../../../host/resources.ts';
import {StorageError} from '../../../../storage/files/errors.ts';
import type {ServerStorage} from '../../../../storage/storage.ts';
import type {Downtime} from '../../store/downtime.ts';
import {mostDays} from '../../views.ts';

/** In milliseconds. A server that is killed gives the players up to this much time more than it was down for. */
const saveInterval = 5 * 60_000;

/** In milliseconds: a smaller change between the two clocks is their jitter. */
const leastCorrection = 2000;

/**
 * Ends correspondence duels as they fall due. They do so by the server's running time, which goes on from where
 * the last run left it and follows the `elapsed` clock. The wall clock is used only to show a deadline, so neither
 * a stop nor a wrong date costs anybody time. There is one timer, and none while there is no duel.
 */
export class Deadlines {
	readonly #resources: Resources;
	readonly #storage: ServerStorage;
	readonly #endIfDue: (id: string) => Promise<unknown>;
	/** An admin's order to a stopped server has a host too, but no time passes for the duels then. */
	#isRunning = false;
	/** The running time at which the `elapsed` clock read zero. */
	#origin = 0;
	#downtime = 0;
	#cancelTimer: Cancel | undefined;
	readonly #inTurn = pLimit(1);

	constructor(resources: Resources, endIfDue: (id: string) => Promise<unknown>) {
		this.#resources = resources;
		this.#storage = connectServerStorage(resources);
		this.#endIfDue = endIfDue;
	}

	async restore(): Promise<void> {
		const {clock} = this.#resources;
		const runningTime = (await this.#storage.duels.runningTime(mostDays)) ?? clock.now();
		this.#origin = runningTime - clock.elapsed();
		// However short the stop was, it is no jitter.
		this.#downtime = clock.now() - runningTime;
		this.#isRunning = true;
		void this.sweep();
	}

	/** By the wall clock as it is set just now. */
	dueBy({dueBy, downtime}: CorrespondenceTerms): number {
		return this.#isRunning ? dueBy - downtime + this.#currentDowntime() : dueBy;
	}

	isPast({dueBy, downtime}: CorrespondenceTerms): boolean {
		return this.#isRunning && dueBy - downtime <= this.#runningTime();
	}

	/** The same terms, with the deadline put back if fewer milliseconds than these are left. */
	withAtLeast(terms: CorrespondenceTerms, time: number): CorrespondenceTerms {
		return {...terms, dueBy: Math.max(terms.dueBy, this.#runningTime() + time + terms.downtime)};
	}

	/** The terms of a duel that begins now. The running time that they count from is saved first. */
	async begin(days: number): Promise<CorrespondenceTerms> {
		if (!this.#isRunning) {
			throw new StorageError('the server is not running');
		}

		await this.#noteRunning();
		this.#wakeIn(saveInterval);
		const {total, runningAt} = this.#reading();
		return {days, dueBy: runningAt + days * 24 * 60 * 60_000, downtime: total};
	}

	/** Ends the duels that must end, after any sweep that is under way. */
	sweep(): Promise<void> {
		return this.#inTurn(() => (this.#isRunning ? this.#sweep() : undefined))
			.catch((error: unknown) => {
				this.#wakeIn(saveInterval);
				storageCause(error);
			})
			.catch(this.#resources.onFault);
	}

	close(): void {
		if (this.#cancelTimer) {
			this.#cancelTimer();
			this.#noteRunning().catch(storageCause).catch(this.#resources.onFault);
		}

		this.#cancelTimer = undefined;
		this.#isRunning = false;
	}

	async #sweep(): Promise<void> {
		const {ids, next} = await this.#storage.duels.correspondenceToEnd(this.#runningTime());
		if (this.#isRunning && (ids.length > 0 || next !== undefined)) {
			this.#cancelTimer?.();
			this.#cancelTimer = undefined;
			this.#wakeIn(Math.min(saveInterval, (next ?? Number.POSITIVE_INFINITY) - this.#runningTime()));
			await this.#noteRunning().catch(storageCause);
		}

		for (const id of ids) {
			if (this.#isRunning) {
				await this.#endIfDue(id);
			}
		}
	}

	#runningTime(): number {
		return Math.round(this.#origin + this.#resources.clock.elapsed());
	}

	/** How far the wall clock is ahead of the running time. It is below zero while the wall clock is set too early. */
	#currentDowntime(): number {
		const measured = this.#resources.clock.now() - this.#runningTime();
		if (Math.abs(measured - this.#downtime) >= leastCorrection) {
			this.#downtime = measured;
		}

		return this.#downtime;
	}

	/** The running time as files hold it: as the difference of two numbers, neither below zero. */
	#reading(): Downtime {
		const total = Math.max(0, this.#currentDowntime());
		return {total, runningAt: this.#runningTime() + total};
	}

	#noteRunning(): Promise<void> {
		return this.#storage.duels.saveDowntime(this.#reading());
	}

	#wakeIn(milliseconds: number): void {
		if (this.#isRunning) {
			this.#cancelTimer ??= this.#resources.clock.after(Math.max(0, milliseconds), () => {
				this.#cancelTimer = undefined;
				void this.sweep();
			});
		}
	}
}
