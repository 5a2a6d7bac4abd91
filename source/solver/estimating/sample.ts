import {type Constraints, type Solutions, sumByCell} from '../counting/constraints.ts';
import type {WorkMeter} from '../counting/work-meter.ts';
import {balanceCandidates} from './balance.ts';
import {spansOf} from './candidate-bits.ts';
import {decksOf} from './decks.ts';
import {HitCover} from './hit-cover.ts';
import {graphHits} from './hit-graph.ts';
import {OpenWater} from './open-water.ts';
import {Sampler} from './sampler.ts';
import {addScaled} from './vectors.ts';

const leastBatches = 12;
/**
 * Sampling stops once every cell's standard error is below this: a quarter of the promised percentage
 * point.
 */
const tolerance = 0.0025;
/** After this many batches, a larger error is accepted. */
const lateBatches = 40;
const lateTolerance = 0.0033;

/** Evens out the counts of cells that are known to be equally likely. */
export type Pooling = (counts: Float64Array) => Float64Array;

type Batch = {readonly layouts: number; readonly counts: Float64Array};

/** The standard error of a cell's chance. */
function errorAt(cell: number, batches: readonly Batch[], total: Batch): number {
	const chance = (total.counts[cell] as number) / total.layouts;
	let squares = 0;
	for (let index = 0; index < batches.length; index++) {
		const {layouts, counts} = batches[index] as Batch;
		squares += ((counts[cell] as number) - chance * layouts) ** 2;
	}

	return Math.sqrt(squares) / total.layouts;
}

function isPreciseEnough(batches: readonly Batch[], total: Batch): boolean {
	const allowed = batches.length < lateBatches ? tolerance : lateTolerance;
	return total.counts.every((_, cell) => errorAt(cell, batches, total) <= allowed);
}

/**
 * Estimates the tallies by drawing layouts a ship at a time. Each is weighted by one over the chance of
 * drawing it, so that all layouts count alike on average. Returns 0 layouts if it proves that none fit, and
 * nothing if it only fails to find one.
 */
export function sampleLayouts(
	constraints: Constraints,
	pool: Pooling,
	mostBatches: number,
	meter: WorkMeter,
): Solutions | undefined {
	const graph = mostBatches > 0 && graphHits(constraints, meter);
	if (!graph) {
		return undefined;
	}

	const spans = spansOf(constraints);
	const decks = decksOf(constraints, spans, balanceCandidates(constraints));
	const cover = new HitCover(constraints, graph, spans, decks);
	meter.add('placement', 2 * constraints.candidates.length);
	meter.add('tableSum', cover.tableSums);
	const tallies = new Float64Array(constraints.candidates.length);
	if (!cover.isPossible) {
		return {layouts: 0, tallies};
	}

	const {rules, quotas} = constraints;
	const sampler = new Sampler(constraints, cover, new OpenWater(constraints, spans, decks));
	const batches: Batch[] = [];
	const total = {layouts: 0, counts: new Float64Array(rules.rows * rules.columns)};
	const own = new Float64Array(tallies.length);
	let telling = 0;
	while (batches.length < mostBatches && !(telling >= leastBatches && isPreciseEnough(batches, total))) {
		const layouts = sampler.drawBatch(own.fill(0));
		const counts = pool(sumByCell(constraints, own));
		batches.push({layouts, counts});
		telling += quotas.length === 0 || layouts > 0 ? 1 : 0;
		total.layouts += layouts;
		addScaled(total.counts, counts, 1);
		addScaled(tallies, own, 1);
	}

	meter.add('samplingEffort', sampler.effort);
	return total.layouts > 0 ? {layouts: total.layouts, tallies} : undefined;
}
