import {SolverBusyError} from '../types.ts';

export const lineLimit = 16;
export const totalLimit = 2048;

export type Queued = {
	/** Stands for the player who asked. */
	readonly line: object;
	/** Takes many slices, as a review does. */
	readonly long: boolean;
};

/** The unfinished jobs, running ones included, and whose turn it is. */
export class FairQueue<Job extends Queued> {
	/** A map keeps the order of insertion, so a line goes to the back by being put in again. */
	readonly #quick = new Map<object, Job[]>();
	readonly #long = new Map<object, Job[]>();
	#size = 0;

	add(job: Job): void {
		const waiting = (this.#quick.get(job.line)?.length ?? 0) + (this.#long.get(job.line)?.length ?? 0);
		if (waiting >= lineLimit) {
			throw new SolverBusyError(
				'The solver is still working on your earlier requests. Try again in a moment.',
			);
		}

		if (this.#size >= totalLimit) {
			throw new SolverBusyError('The solver is busy with other players. Try again in a moment.');
		}

		const lines = this.#linesOf(job.long);
		lines.set(job.line, [...(lines.get(job.line) ?? []), job]);
		this.#size++;
	}

	has(job: Job): boolean {
		return this.#linesOf(job.long).get(job.line)?.includes(job) ?? false;
	}

	/** Says whether the job was there. */
	remove(job: Job): boolean {
		if (!this.has(job)) {
			return false;
		}

		const lines = this.#linesOf(job.long);
		const others = (lines.get(job.line) ?? []).filter((other) => other !== job);
		if (others.length > 0) {
			lines.set(job.line, others);
		} else {
			lines.delete(job.line);
		}

		this.#size--;
		return true;
	}

	/** The oldest eligible job of the line whose turn it is, among the long jobs or the quick ones. */
	next(long: boolean, eligible: (job: Job) => boolean): Job | undefined {
		const lines = this.#linesOf(long);
		for (const [line, jobs] of lines) {
			const job = jobs.find(eligible);
			if (job) {
				lines.delete(line);
				lines.set(line, jobs);
				return job;
			}
		}

		return undefined;
	}

	all(): Job[] {
		return [...this.#quick.values(), ...this.#long.values()].flat();
	}

	#linesOf(long: boolean): Map<object, Job[]> {
		return long ? this.#long : this.#quick;
	}
}
