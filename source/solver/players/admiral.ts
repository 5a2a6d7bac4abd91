import {constraintsOf} from '../counting/constraints.ts';
import type {LayoutCounts} from '../counting/layout-counts.ts';
import {highest} from '../counting/odds.ts';
import {placementCells} from '../position/placement-id.ts';
import {cellsMarked, type Position, struck, unfired} from '../position/position.ts';
import {withMirrorImages} from '../position/symmetry.ts';
import {Endgame} from './endgame.ts';
import {Hunt} from './hunt.ts';

/** How many of the most appealing cells a search tries, besides those that its sweeps begin with. */
const searchBreadth = 6;
/** Shots credited for each unit of appeal. A sweep cannot adapt to a find, so it undervalues finding early. */
const urgency = 12;
/** In shots: searching cells this close to the best are tied with it. */
const searchTolerance = 0.01;
/** Beside a damaged ship, a cell less likely than this share of the likeliest is not considered. */
const leastChanceShare = 0.4;
/** Nor are more cells than this where the odds are estimated, which has used most of a move's time. */
const estimatedBreadth = 12;
/** How much of what a miss saves the search is believed. */
const savingWeight = 0.55;
/** Bounds on playing out an endgame: its layouts, and those times the cells that are tried. */
const mostEndgameLayouts = 3000;
const mostEndgamePlays = 15_000;
const rounding = 1e-9;

/** The cells that the admiral rates best, all equally. */
export function admiralTargets(position: Position, layoutCounts: LayoutCounts): number[] {
	const open = cellsMarked(position, unfired);
	const {counts} = layoutCounts;
	const likeliest = highest(open, counts);
	const top = counts[likeliest[0] ?? -1] ?? 0;
	// A certain hit has to be fired some time, and its answer may help. With no layouts, nothing helps.
	if (top === 0 || top === layoutCounts.layouts) {
		return likeliest;
	}

	const {rules, wrecks} = position;
	if (rules.apart && rules.sinking !== 'silent') {
		// A ship of one cell slips through any lattice, so until those are sunk a sweep has nothing to offer.
		const isBoatAfloat = rules.fleet.some(({length}, ship) => length === 1 && !wrecks[ship]);
		const targets = endgameTargets(position, layoutCounts, open) ?? (isBoatAfloat ? likeliest : undefined);
		if (targets) {
			return targets;
		}
	}

	const hunt = new Hunt(position, layoutCounts);
	const likely = open.filter((cell) => (counts[cell] as number) > leastChanceShare * top);
	const targets = mayBeDamaged(position, layoutCounts)
		? finishingTargets(
				layoutCounts.exact ? likely : likeliestFirst(likely, counts).slice(0, estimatedBreadth),
				(cell) => (counts[cell] as number) / top,
				hunt,
			)
		: searchingTargets(
				open.filter((cell) => counts[cell] !== 0),
				hunt,
			);
	return withMirrorImages(position, counts, targets);
}

/** The cells that lead to the fewest misses, if the layouts are few enough to play them all out. */
function endgameTargets(
	position: Position,
	{exact, layouts, counts}: LayoutCounts,
	open: readonly number[],
): number[] | undefined {
	const constraints = exact && layouts <= mostEndgameLayouts ? constraintsOf(position) : undefined;
	const endgame = constraints && Endgame.of(constraints);
	const possible = open.filter((cell) => counts[cell] !== 0);
	const cells = likeliestFirst(possible, counts).slice(0, mostEndgamePlays / layouts);
	return endgame && nearBest(cells, (cell) => -endgame.missesFrom(cell), rounding).sort((a, b) => a - b);
}

/** Whether some layout has a ship that is hit but not sunk. */
function mayBeDamaged({rules, marks}: Position, {ships}: LayoutCounts): boolean {
	return ships.some(({length, placements}) =>
		placements.some((placement) => {
			const hits = placementCells(rules, placement, length).filter((cell) => marks[cell] === struck).length;
			return hits > 0 && hits < length;
		}),
	);
}

/** The cells that leave the shortest search. */
function searchingTargets(cells: readonly number[], hunt: Hunt): number[] {
	const appealOf = (cell: number): number => hunt.appeal[cell] as number;
	const cutoff = cells.map(appealOf).sort((a, b) => b - a)[searchBreadth - 1] ?? 0;
	const openings = hunt.openings();
	const candidates = cells.filter((cell) => appealOf(cell) > cutoff - rounding || openings.includes(cell));
	return nearBest(candidates, (cell) => urgency * appealOf(cell) - hunt.shotsLeft(cell), searchTolerance);
}

/** The most chance for the cost of a miss, which is less than a shot where the search would fire anyway. */
function finishingTargets(
	cells: readonly number[],
	chanceAt: (cell: number) => number,
	hunt: Hunt,
): number[] {
	const shotsLeft = hunt.shotsLeft();
	const missCost = (cell: number): number =>
		1 - savingWeight * Math.min(1, Math.max(0, shotsLeft - hunt.shotsLeft(cell)));
	return nearBest(cells, (cell) => chanceAt(cell) / missCost(cell), rounding);
}

function likeliestFirst(cells: readonly number[], counts: readonly number[]): number[] {
	return cells.toSorted((a, b) => (counts[b] as number) - (counts[a] as number));
}

function nearBest(cells: readonly number[], score: (cell: number) => number, tolerance: number): number[] {
	const scores = cells.map(score);
	const top = Math.max(...scores);
	return cells.filter((_, index) => (scores[index] as number) >= top - tolerance);
}
