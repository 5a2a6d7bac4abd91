import {placementCells} from '../../engine/fleet/placement.ts';
import {constraintsOf} from '../counting/constraints.ts';
import type {LayoutCounts} from '../counting/layout-counts.ts';
import {highest} from '../counting/odds.ts';
import {cellsMarked, type Position, struck, unfired} from '../position/position.ts';
import {withMirrorImages} from '../position/symmetry.ts';
import {Endgame} from './endgame.ts';
import {SearchForecast} from './search-forecast.ts';

/**
 * While searching, the admiral compares this many of the most appealing cells, and those that its trial
 * searches begin with.
 */
const searchBreadth = 6;
/**
 * The bonus, in shots, for each unit of a cell's appeal. A trial search supposes only misses, so it
 * undervalues finding a ship early.
 */
const earlyFindBonus = 12;
/** While searching, cells within this many shots of the best are tied with it. */
const searchTolerance = 0.01;
/** Beside a damaged ship, a cell less likely than this share of the likeliest is not considered. */
const leastChanceShare = 0.4;
/**
 * With estimated odds at most this many cells are considered, since sampling has used most of a move's
 * time.
 */
const estimatedBreadth = 12;
/** A miss also shortens the later search. This share of the forecast saving is taken off its cost. */
const savingWeight = 0.55;
/** An endgame is played out only up to this many layouts, and this many layouts times cells tried. */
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
		// No pattern of diagonals is sure to find a ship of one cell, so the forecast is no help until those
		// are sunk.
		const isOneCellShipAfloat = rules.fleet.some(({length}, ship) => length === 1 && !wrecks[ship]);
		const targets =
			endgameTargets(position, layoutCounts, open) ?? (isOneCellShipAfloat ? likeliest : undefined);
		if (targets) {
			return targets;
		}
	}

	const forecast = new SearchForecast(position, layoutCounts);
	const likely = open.filter((cell) => (counts[cell] as number) > leastChanceShare * top);
	const targets = mayBeDamaged(position, layoutCounts)
		? finishingTargets(
				layoutCounts.exact ? likely : likeliestFirst(likely, counts).slice(0, estimatedBreadth),
				(cell) => (counts[cell] as number) / top,
				forecast,
			)
		: searchingTargets(
				open.filter((cell) => counts[cell] !== 0),
				forecast,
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
export function mayBeDamaged({rules, marks}: Position, {ships}: LayoutCounts): boolean {
	return ships.some(({length, placements}) =>
		placements.some((placement) => {
			const hits = placementCells(rules, placement, length).filter((cell) => marks[cell] === struck).length;
			return hits > 0 && hits < length;
		}),
	);
}

/** The cells that leave the shortest search. */
function searchingTargets(cells: readonly number[], forecast: SearchForecast): number[] {
	const appealOf = (cell: number): number => forecast.appeal[cell] as number;
	const cutoff = cells.map(appealOf).sort((a, b) => b - a)[searchBreadth - 1] ?? 0;
	const openings = forecast.openings();
	const candidates = cells.filter((cell) => appealOf(cell) > cutoff - rounding || openings.includes(cell));
	return nearBest(
		candidates,
		(cell) => earlyFindBonus * appealOf(cell) - forecast.shotsLeft(cell),
		searchTolerance,
	);
}

/**
 * The cells with the most chance for the cost of a miss. A miss costs less on a cell that the search needs
 * anyway.
 */
function finishingTargets(
	cells: readonly number[],
	chanceAt: (cell: number) => number,
	forecast: SearchForecast,
): number[] {
	const shotsLeft = forecast.shotsLeft();
	const missCost = (cell: number): number =>
		1 - savingWeight * Math.min(1, Math.max(0, shotsLeft - forecast.shotsLeft(cell)));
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
