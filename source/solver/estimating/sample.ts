import {shareOf} from '../../engine/fleet/quotas.ts';
import {type Constraints, type Solutions, sumByCell} from '../counting/constraints.ts';
import type {WorkMeter} from '../counting/work-meter.ts';
import {balanceCandidates} from './balance.ts';
import {Draw} from './draw.ts';
import {HitCover} from './hit-cover.ts';
import {graphHits} from './hit-graph.ts';
import {OpenWater} from './open-water.ts';

/** Layouts are drawn in batches of this much effort. How the batches differ gives the standard error. */
const batchEffort = 1_000_000;
const leastBatches = 12;
/**
 * Sampling stops once every cell's standard error is below this: a quarter of the promised percentage
 * point.
 */
const tolerance = 0.0025;
/** After this many batches, a larger error is accepted. */
const lateBatches = 40;
const lateTolerance = 0.0033;
const drawEffort = 20;

/** Evens out the counts of cells that are known to be equally likely. */
export type Pooling = (counts: readonly number[]) => readonly number[];

type Batch = {readonly layouts: number; readonly counts: readonly number[]};

/** Layouts are drawn without regard to the quotas, and those that fail this test are thrown away. */
function quotaTest({quotas, candidates}: Constraints): (draw: Draw) => boolean {
	const tables = quotas.map((quota) => ({
		left: quota.left,
		shares: candidates.map(({cells}) => shareOf(quota, cells)),
	}));
	return (draw) =>
		tables.every(({left, shares}) => {
			let found = 0;
			for (let ship = 0; ship < draw.laid; ship++) {
				found += shares[draw.candidates[ship] as number] as number;
			}

			return found === left;
		});
}

function drawBatch(
	draw: Draw,
	cover: HitCover,
	water: OpenWater,
	meetsQuotas: (draw: Draw) => boolean,
	tallies: Float64Array,
): number {
	let layouts = 0;
	for (const end = draw.effort + batchEffort; draw.effort < end; draw.effort += drawEffort) {
		draw.begin();
		const covering = cover.lay(draw);
		const weight = covering === 0 ? 0 : covering * water.lay(draw);
		if (!meetsQuotas(draw)) {
			continue;
		}

		layouts += weight;
		for (let ship = 0; ship < draw.laid; ship++) {
			(tallies[draw.candidates[ship] as number] as number) += weight;
		}
	}

	return layouts;
}

/** The largest standard error of any cell's chance. */
function worstError(batches: readonly Batch[]): number {
	const total = batches.reduce((sum, {layouts}) => sum + layouts, 0);
	let worst = 0;
	for (let cell = 0; cell < (batches[0]?.counts.length ?? 0); cell++) {
		const chance = batches.reduce((sum, {counts}) => sum + (counts[cell] as number), 0) / total;
		const squares = batches.reduce(
			(sum, {layouts, counts}) => sum + ((counts[cell] as number) - chance * layouts) ** 2,
			0,
		);
		worst = Math.max(worst, Math.sqrt(squares) / total);
	}

	return worst;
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

	const water = new OpenWater(constraints, balanceCandidates(constraints));
	const cover = new HitCover(constraints, graph, water);
	meter.add('placement', 2 * constraints.candidates.length);
	meter.add('tableSum', cover.tableSums);
	const tallies = new Float64Array(constraints.candidates.length);
	if (!cover.isPossible) {
		return {layouts: 0, tallies};
	}

	const draw = new Draw(constraints.shipGroups.map(({ships}) => ships.length));
	const meetsQuotas = quotaTest(constraints);
	const batches: Batch[] = [];
	let layouts = 0;
	const isGoodEnough = (): boolean =>
		batches.filter((batch) => constraints.quotas.length === 0 || batch.layouts > 0).length >= leastBatches &&
		worstError(batches) <= (batches.length < lateBatches ? tolerance : lateTolerance);
	while (batches.length < mostBatches && !isGoodEnough()) {
		const own = new Float64Array(tallies.length);
		const batch = {
			layouts: drawBatch(draw, cover, water, meetsQuotas, own),
			counts: pool(sumByCell(constraints, own)),
		};
		batches.push(batch);
		layouts += batch.layouts;
		for (let candidate = 0; candidate < own.length; candidate++) {
			(tallies[candidate] as number) += own[candidate] as number;
		}
	}

	meter.add('samplingEffort', draw.effort);
	return layouts > 0 ? {layouts, tallies} : undefined;
}
