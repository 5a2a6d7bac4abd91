import {spareCells} from '../../engine/fleet/layout-search.ts';
import type {Constraints, Solutions} from './constraints.ts';
import {SweepGraph} from './sweep-graph.ts';
import {isSameStep, planSweep, type SweepPlan, type SweepStep} from './sweep-plan.ts';

/**
 * To give up early, the sweep supposes that each later step will have this share of the present step's
 * states.
 */
const forecastShare = 0.5;

/** A step that was made, with the transitions so far and the states that it reached. */
type Trace = {readonly step: SweepStep; readonly transitions: number; readonly states: number};

/**
 * Counts layouts exactly by any rules, in one sweep over the cells in reading order.
 *
 * Partial layouts that leave the same choices for the rest of the board are merged into one state. A state
 * holds the ships left and the skyline, which is how far down each column is blocked. The sweep counts the
 * ways to reach each state, and a pass backwards the ways to finish from it. Their product gives each
 * candidate's tally. `SweepGraph` does that work, and this class decides when to give up.
 */
export class SweepCounter {
	readonly #mostTransitions: number;
	readonly #graph: SweepGraph;
	#transitionCount = 0;
	/** How the latest count that was made began. */
	#latest = {fleet: 0, spare: 0, traces: [] as Trace[]};

	constructor(mostTransitions: number) {
		this.#mostTransitions = mostTransitions;
		this.#graph = new SweepGraph(mostTransitions);
	}

	/** How many transitions the latest count made, whether or not it finished. */
	get transitionsMade(): number {
		return this.#transitionCount;
	}

	/** Returns nothing if the count would take too many transitions. */
	count(constraints: Constraints): Solutions | undefined {
		const plan = planSweep(constraints);
		this.#transitionCount = 0;
		if (!plan) {
			return undefined;
		}

		const {stepCount, fleet} = plan;
		const spare = spareCells(constraints);
		if (this.#failsAgain(plan, spare)) {
			return undefined;
		}

		this.#latest = {fleet, spare, traces: []};
		const graph = this.#graph;
		graph.begin(fleet, spare);
		for (let index = 0; index < stepCount; index++) {
			const step = plan.stepAt(index);
			const isWhole = graph.visit(step);
			const trace = {step, transitions: graph.transitions, states: graph.latestStates};
			this.#transitionCount = graph.transitions;
			this.#latest.traces.push(trace);
			if (!isWhole || this.#isHopeless(trace, stepCount - index - 1)) {
				return undefined;
			}
		}

		return graph.tally(constraints.candidates.length);
	}

	#isHopeless({transitions, states}: Trace, stepsLeft: number): boolean {
		return transitions + forecastShare * states * stepsLeft > this.#mostTransitions;
	}

	/**
	 * Whether this count would begin just as the latest did, and give up before they differ. A hopeless count ends in
	 * the first rows, which most shots leave as they were.
	 */
	#failsAgain({fleet, stepCount, stepAt}: SweepPlan, spare: number): boolean {
		const latest = this.#latest;
		if (fleet !== latest.fleet || spare !== latest.spare) {
			return false;
		}

		for (const [index, trace] of latest.traces.entries()) {
			if (index === stepCount || !isSameStep(trace.step, stepAt(index))) {
				return false;
			}

			if (this.#isHopeless(trace, stepCount - index - 1)) {
				this.#transitionCount = trace.transitions;
				return true;
			}
		}

		return false;
	}
}
