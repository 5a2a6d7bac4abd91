/** What one of each piece of work costs. A unit is somewhat under a microsecond on the machine of the benchmark. */
const prices = {
	/** Preparing one candidate placement. */
	placement: 1.5,
	hitAssignmentEffort: 2.5,
	sweepTransition: 0.04,
	hitGraphEdge: 1,
	tableSum: 0.0025,
	samplingEffort: 0.0025,
};

/** Adds up the work of counting layouts. It never reads the clock, so a job stops at the same point on any machine. */
export class WorkMeter {
	#total = 0;

	get total(): number {
		return this.#total;
	}

	add(work: keyof typeof prices, amount: number): void {
		this.#total += prices[work] * amount;
	}
}
