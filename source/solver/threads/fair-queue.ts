import {SolverBusyError} from '../types.ts';

export const askerLimit = 16;
export const totalLimit = 2048;

export type Queued = {
	/** An object that stands for the player who asked. */
	readonly asker: object;
	/** Takes many slices, as a review does. */
	readonly long: boolean;
};

/** Holds the unfinished jobs, running ones included, and lets the players who asked take turns. */
export class FairQueue<Job extends Queued> {
	/**
	 * The jobs by asker. A Map keeps the order of insertion, so an asker goes to the back by being inserted
	 * again.
	 */
	readonly #quick = new Map<object, Job[]>();
	readonly #long = new Map<object, Job[]>();
	#size = 0;

	add(job: Job): void {
		const waiting = (this.#quick.get(job.asker)?.length ?? 0) + (this.#long.get(job.asker)?.length ?? 0);
		if (waiting >= askerLimit) {
			throw new SolverBusyError(
				'The solver is still working on your earlier requests. Try again in a moment.',
			);
		}

		if (this.#size >= totalLimit) {
			throw new SolverBusyError('The solver is busy with other players. Try again in a moment.');
		}

		const askers = this.#askersOf(job.long);
		askers.set(job.asker, [...(askers.get(job.asker) ?? []), job]);
		this.#size++;
	}

	has(job: Job): boolean {
		return this.#askersOf(job.long).get(job.asker)?.includes(job) ?? false;
	}

	/** Says whether the job was there. */
	remove(job: Job): boolean {
		if (!this.has(job)) {
			return false;
		}

		const askers = this.#askersOf(job.long);
		const others = (askers.get(job.asker) ?? []).filter((other) => other !== job);
		if (others.length > 0) {
			askers.set(job.asker, others);
		} else {
			askers.delete(job.asker);
		}

		this.#size--;
		return true;
	}

	/** The oldest eligible job of the asker whose turn it is, among the long jobs or among the quick ones. */
	next(long: boolean, eligible: (job: Job) => boolean): Job | undefined {
		const askers = this.#askersOf(long);
		for (const [asker, jobs] of askers) {
			const job = jobs.find(eligible);
			if (job) {
				askers.delete(asker);
				askers.set(asker, jobs);
				return job;
			}
		}

		return undefined;
	}

	all(): Job[] {
		return [...this.#quick.values(), ...this.#long.values()].flat();
	}

	#askersOf(long: boolean): Map<object, Job[]> {
		return long ? this.#long : this.#quick;
	}
}
