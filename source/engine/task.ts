/** Work that can be paused. It yields the share done so far, from 0 to 1, wherever it may be set aside. */
export type Task<Answer> = Generator<number, Answer, void>;

/** Runs a task to its end without a pause. */
export function finish<Answer>(task: Task<Answer>): Answer {
	for (;;) {
		const step = task.next();
		if (step.done) {
			return step.value;
		}
	}
}

/** Runs a task as part of a larger one, whose progress goes from `from` to `to` meanwhile. */
export function* runAsPart<Answer>(task: Task<Answer>, from: number, to: number): Task<Answer> {
	for (;;) {
		const step = task.next();
		if (step.done) {
			return step.value;
		}

		yield from + (to - from) * step.value;
	}
}
