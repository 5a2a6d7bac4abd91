import type {CellSet} from '../../engine/location.ts';
import {type Constraints, countsOf, sumByCell} from '../counting/constraints.ts';
import type {LayoutCounts} from '../counting/layout-counts.ts';
import {demandsOf} from '../counting/narrowing.ts';
import {WorkMeter} from '../counting/work-meter.ts';
import {type Position, struck} from '../position/position.ts';
import {symmetriesOf} from '../position/symmetry.ts';
import {balanceCandidates} from './balance.ts';
import {type Pooling, sampleLayouts} from './sample.ts';
import {sumAt} from './vectors.ts';

/** An estimate stays this far from 0 and from 1, unless it is proved to be there. */
const leastDoubt = 1e-4;

/**
 * The cells that must hold a ship: those of settled ships, and those shared by all candidates over a hit or
 * of a group.
 */
function certainCells({candidates, hits, settled}: Constraints): CellSet {
	const {ofGroup, overHit} = demandsOf(candidates);
	const demands = [
		...hits.map((hit) => overHit[hit] ?? []),
		...Object.values(ofGroup),
		...[...settled.values()].map((candidate) => [candidate]),
	];
	return new Set(
		demands.flatMap(
			(options) => options[0]?.cells.filter((cell) => options.every(({cells}) => cells.includes(cell))) ?? [],
		),
	);
}

/** Until the first hit or sonar, cells that mirror each other have one chance, and so can pool their samples. */
function poolingFor({rules, marks, quotas}: Position): Pooling {
	const images = symmetriesOf(rules).filter((image) =>
		marks.every((mark, cell) => marks[image(cell)] === mark),
	);
	if (marks.includes(struck) || quotas.length > 0 || images.length === 1) {
		return (counts) => counts;
	}

	// Summing in one order gives mirrored cells the very same figure.
	const mirrors = marks.map((_, cell) => Int32Array.from(images, (image) => image(cell)).sort());
	return (counts) => counts.map((_, cell) => sumAt(counts, mirrors[cell] as Int32Array) / images.length);
}

/**
 * Estimates the counts from at most so many batches of sampled layouts. Where sampling yields no layout, it
 * falls back on `balanceCandidates`. The answer is exact only where sampling proves that no layout fits.
 */
export function estimate(
	position: Position,
	constraints: Constraints,
	mostBatches: number,
	meter: WorkMeter = new WorkMeter(),
): LayoutCounts {
	const pool = poolingFor(position);
	const sampled = sampleLayouts(constraints, pool, mostBatches, meter);
	const solutions = sampled ?? {layouts: 1, tallies: balanceCandidates(constraints)};
	const {layouts} = solutions;
	const layoutCounts = countsOf(constraints, solutions, layouts === 0);
	const certain = certainCells(constraints);
	const candidatesOver = sumByCell(constraints, new Float64Array(constraints.candidates.length).fill(1));
	const counts = Array.from(pool(new Float64Array(layoutCounts.counts)), (count, cell) => {
		if (certain.has(cell)) {
			return layouts;
		}

		return candidatesOver[cell] === 0
			? 0
			: Math.min((1 - leastDoubt) * layouts, Math.max(leastDoubt * layouts, count));
	});
	return {...layoutCounts, counts, ...(!sampled && {isUnproven: true})};
}
