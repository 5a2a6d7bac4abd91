import pLimit from 'p-limit';
import type {Cancel} from '../../common/clock.ts';
import type {CorrespondenceTerms} from '../../engine/game/kinds.ts';
import {StorageError} from '../../storage/files/errors.ts';
import type {Storage} from '../../storage/storage.ts';
import {connectStorage} from '../../storage/storage.ts';
import type {Resources} from '../resources.ts';
import {storageCause} from '../resources.ts';

/** In milliseconds. A server that is killed gives the players up to this much time more than it was down for. */
const heartbeat = 5 * 60_000;

/**
 * Keeps the deadlines of correspondence duels: it puts them back by the time that the server was down, and
 * ends the duels that fall due. It has one timer however many there are, and none while there is no duel.
 */
export class Deadlines {
	/** In milliseconds, over all of the server's runs. */
	downtime = 0;
	readonly #resources: Resources;
	readonly #storage: Storage;
	readonly #endIfDue: (id: string) => Promise<unknown>;
	/** An admin's order to a stopped server has a host too, but no time passes for the duels then. */
	#isRunning = false;
	#cancelTimer: Cancel | undefined;
	readonly #inTurn = pLimit(1);

	constructor(resources: Resources, endIfDue: (id: string) => Promise<unknown>) {
		this.#resources = resources;
		this.#storage = connectStorage(resources.storage, resources.onNotice);
		this.#endIfDue = endIfDue;
	}

	async restore(): Promise<void> {
		const now = this.#resources.clock.now();
		const {total = 0, runningAt = now} = (await this.#storage('downtime')) ?? {};
		this.downtime = total + Math.max(0, now - runningAt);
		this.#isRunning = true;
		void this.sweep();
	}

	dueBy({dueBy, downtime}: CorrespondenceTerms): number {
		return dueBy + Math.max(0, this.downtime - downtime);
	}

	isPast(terms: CorrespondenceTerms): boolean {
		return this.#isRunning && this.dueBy(terms) <= this.#resources.clock.now();
	}

	/** The terms of a duel that begins now. The downtime that they count from is saved first. */
	async begin(days: number): Promise<CorrespondenceTerms> {
		if (!this.#isRunning) {
			throw new StorageError('the server is not running');
		}

		await this.#noteRunning();
		this.#wakeIn(heartbeat);
		return {days, dueBy: this.#resources.clock.now() + days * 24 * 60 * 60_000, downtime: this.downtime};
	}

	/** Ends the duels that must end, after any sweep that is under way. */
	sweep(): Promise<void> {
		return this.#inTurn(() => (this.#isRunning ? this.#sweep() : undefined))
			.catch((error: unknown) => {
				this.#wakeIn(heartbeat);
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
		const {clock} = this.#resources;
		const {ids, next} = await this.#storage('correspondenceToEnd', clock.now() - this.downtime);
		if (this.#isRunning && (ids.length > 0 || next !== undefined)) {
			this.#cancelTimer?.();
			this.#cancelTimer = undefined;
			this.#wakeIn(Math.min(heartbeat, (next ?? Number.POSITIVE_INFINITY) + this.downtime - clock.now()));
			await this.#noteRunning().catch(storageCause);
		}

		for (const id of ids) {
			await (this.#isRunning && this.#endIfDue(id));
		}
	}

	#noteRunning(): Promise<void> {
		return this.#storage('saveDowntime', {total: this.downtime, runningAt: this.#resources.clock.now()});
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
