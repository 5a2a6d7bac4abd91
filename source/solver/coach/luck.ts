import {
	byMissile,
	cellsFiredAt,
	type Evidence,
	isHit,
	isSinking,
	missileCount,
	type Shot,
} from '../../engine/game/shot.ts';
import {cellIndex} from '../../engine/location.ts';
import {fleetCells} from '../../engine/rules/rules.ts';
import {runAsPart, type Task} from '../../engine/task.ts';
import {isQuickToCount, roughCounts} from '../counting/layout-counter.ts';
import {countsWithout, type LayoutCounts} from '../counting/layout-counts.ts';
import {chanceOfAny, SearchForecast} from '../players/search-forecast.ts';
import {possibleAnswers} from '../position/answers.ts';
import {cellsMarked, type Position, readPosition, struck, unfired} from '../position/position.ts';
import type {PositionAnalyzer} from '../position-analyzer.ts';
import type {Adjustment} from '../types.ts';

/**
 * The shots to go are a weighted sum of figures of the position. The weights were fitted by least squares
 * to the admiral's games.
 */
const weights = {
	touching: {cell: 1.07, trialSearch: 0.9, clearing: 0, anyHidden: 0.89, hidden: -1.32},
	apart: {cell: 0.13, trialSearch: 0.59, clearing: -0.18, anyHidden: 1.59, hidden: 0},
};

/** An estimate of the shots that a good player still needs. */
export function shotsToGo(position: Position, layoutCounts: LayoutCounts): number {
	const {rules} = position;
	const cells = fleetCells(rules) - cellsMarked(position, struck).length;
	if (cells === 0 || layoutCounts.layouts === 0) {
		return cells;
	}

	if (!rules.apart && rules.fleet.every(({length}) => length === 1)) {
		// No cell is likelier than another, so this is exact: the mean place of the last ship in a shuffle.
		return (cells * (cellsMarked(position, unfired).length + 1)) / (cells + 1);
	}

	const forecast = new SearchForecast(position, layoutCounts);
	const weight = rules.apart ? weights.apart : weights.touching;
	const hidden = forecast.hiddenChances();
	const hiddenCells = rules.fleet.reduce((sum, {length}, ship) => sum + length * (hidden[ship] as number), 0);
	// Where ships keep apart, each one found clears water that the forecast expects to search.
	const searchWeight = weight.trialSearch + (weight.clearing * hiddenCells) / fleetCells(rules);
	return (
		weight.cell * cells +
		searchWeight * forecast.shotsLeft() +
		weight.anyHidden * chanceOfAny(hidden) +
		weight.hidden * hidden.reduce((sum, chance) => sum + chance, 0)
	);
}

/** The same for a sonar's number. Where the odds may be estimated, its chances are not known, and it has no luck. */
function* luckOfSounding(analyzer: PositionAnalyzer, before: Evidence, sounding: Shot): Task<number> {
	const {rules, shots} = before;
	if (!isQuickToCount(rules)) {
		return 0;
	}

	const layoutsOf = ({layouts, orderings}: LayoutCounts): number => layouts * orderings;
	const all = layoutsOf(analyzer.layoutCounts(readPosition(before)));
	let luck = 0;
	for (let count = 0, seen = 0; seen < all && count <= fleetCells(rules); count++) {
		yield 0;
		const after = readPosition({...before, shots: [...shots, {...sounding, count}]});
		const layoutCounts = analyzer.layoutCounts(after);
		const weight = layoutsOf(layoutCounts) / all - (count === sounding.count ? 1 : 0);
		luck += weight * shotsToGo(after, layoutCounts);
		seen += layoutsOf(layoutCounts);
	}

	return luck;
}

/**
 * How many shots an answer saved: the shots still needed after each possible answer, averaged by its chance,
 * less those needed after the real one. This averages zero wherever the shot was aimed, even if the shots
 * still needed are poorly estimated. It pauses before each possible answer, since each may need a count.
 */
export function* luckOfShot(analyzer: PositionAnalyzer, before: Evidence, shot: Shot): Task<number> {
	if (shot.result === 'sounding') {
		return yield* luckOfSounding(analyzer, before, shot);
	}

	const {rules, shots} = before;
	const position = readPosition(before);
	if (position.marks[cellIndex(rules, shot.location)] !== unfired) {
		return 0;
	}

	const layoutCounts = analyzer.layoutCounts(position);
	// Sinkings differ in their ship or wreck, so all are kept. The real one adds nothing to the sum.
	const others = possibleAnswers(position, layoutCounts, shot.location).filter(
		(answer) => isSinking(shot) || answer.shot.result !== shot.result,
	);
	if (others.length === 0) {
		return 0;
	}

	const positionAfter = (answer: Shot): Position => readPosition({...before, shots: [...shots, answer]});
	// Where ships keep apart, a full count for every answer is slow and helps little.
	const countsAt = (after: Position): LayoutCounts =>
		layoutCounts.exact && !rules.apart ? analyzer.layoutCounts(after) : roughCounts(after);
	yield 0;
	const reached = positionAfter(shot);
	const reachedCounts = countsAt(reached);
	const toGo = shotsToGo(reached, reachedCounts);
	// With only a hit and a miss possible, the other answer has just the layouts that the real one lacks.
	const isHitOrMiss = ![shot, ...others.map((other) => other.shot)].some(isSinking);
	const otherCounts =
		isHitOrMiss && isQuickToCount(rules) ? countsWithout(rules, layoutCounts, reachedCounts) : undefined;
	let luck = 0;
	for (const other of others) {
		yield 0;
		const after = positionAfter(other.shot);
		luck += other.chance * (shotsToGo(after, otherCounts ?? countsAt(after)) - toGo);
	}

	return luck;
}

/** The missiles that marked no new cell: repeats and sonars. */
function idleMissiles({rules, shots}: Evidence): number {
	const fired = new Set<number>();
	let idle = 0;
	for (const missile of byMissile(shots)) {
		const before = fired.size;
		for (const cell of cellsFiredAt(rules, missile)) {
			fired.add(cell);
		}

		idle += fired.size === before ? 1 : 0;
	}

	return idle;
}

/**
 * Adds a game's luck to its missiles. A poor player's luck is only roughly known, so the sum is kept to what sinking
 * the fleet can take: no more than firing at all the water, and no less than a missile for each ship cell.
 */
export function adjustmentOf(evidence: Evidence, luck: number): Adjustment {
	const {rules, shots} = evidence;
	const missiles = missileCount(shots);
	const water = rules.rows * rules.columns - (rules.islands?.length ?? 0);
	const most = water + idleMissiles(evidence);
	const isSunk = cellsFiredAt(rules, shots.filter(isHit)).size === fleetCells(rules);
	const least = rules.weapons ? 1 : fleetCells(rules);
	const luckInShots = isSunk ? Math.min(most - missiles, Math.max(least - missiles, luck)) : luck;
	return {adjustedShots: missiles + luckInShots, luckInShots};
}

/** A finished game's adjusted score. A salvo or a weapon is taken shot by shot: how a shot was aimed does not affect its luck. */
export function* adjust(shared: PositionAnalyzer, evidence: Evidence): Task<Adjustment> {
	const {rules, shots} = evidence;
	const analyzer = shared.forOneGame(rules);
	let luckInShots = 0;
	for (const [index, shot] of shots.entries()) {
		const luck = luckOfShot(analyzer, {...evidence, shots: shots.slice(0, index)}, shot);
		luckInShots += yield* runAsPart(luck, index / shots.length, (index + 1) / shots.length);
		yield (index + 1) / shots.length;
	}

	return {...adjustmentOf(evidence, luckInShots), ...(analyzer.isRough && {isRough: true})};
}
