import type {Fleet} from '../../engine/fleet/fleet.ts';
import {placementCells} from '../../engine/fleet/placement.ts';
import type {Turn} from '../../engine/game/play.ts';
import type {Attack} from '../../engine/game/record.ts';
import type {Evidence} from '../../engine/game/shot.ts';
import {locationAt} from '../../engine/location.ts';
import type {Random} from '../../engine/random/random.ts';
import {cellCounts, type LayoutCounts, type ShipCounts} from '../counting/layout-counts.ts';
import {admiralTargets} from '../players/admiral.ts';
import {attack, weaponAttack} from '../players/attack.ts';
import {spreadSalvo} from '../players/salvo.ts';
import {admiralOptions} from '../players/weapon-choice.ts';
import {cellsMarked, type Position, readPosition, struck, unfired} from '../position/position.ts';
import type {PositionAnalyzer} from '../position-analyzer.ts';
import type {Style, WeightedStyle} from './styles.ts';

/**
 * While the uniform style has this share of the weight, the plain layout counts serve better than skewed
 * ones.
 */
const uniformEnough = 0.75;
const balancingRounds = 4;
/** Only the plain layout counts can prove a hit, so a skewed chance stays below this. */
const highestChance = 0.9999;

/** How well a style fits one ship: the mean of its weights over where the ship may still lie. */
function fitOf(style: Style, {length, placements, tally}: ShipCounts, layouts: number): number {
	const weights = style.get(length) as Float64Array;
	return (
		placements.reduce(
			(sum, placement) => sum + (tally[placement] as number) * (weights[placement] as number),
			0,
		) / layouts
	);
}

/**
 * Skewing each ship separately spoils the sums. This scales the chances over each hit, and of each ship,
 * back towards 1.
 */
function rebalance(position: Position, ships: readonly ShipCounts[]): void {
	const places = ships.map(({length, placements, tally}) =>
		placements.map((placement) => ({
			placement,
			tally,
			cells: placementCells(position.rules, placement, length),
		})),
	);
	const all = places.flat();
	const overHits = cellsMarked(position, struck).map((hit) => all.filter(({cells}) => cells.includes(hit)));
	for (let round = 0; round < balancingRounds; round++) {
		for (const group of [...overHits, ...places]) {
			const total = group.reduce((sum, {placement, tally}) => sum + (tally[placement] as number), 0);
			for (const {placement, tally} of group) {
				(tally[placement] as number) /= total;
			}
		}
	}
}

/**
 * Skews the layout counts towards the styles in which a person is expected to place ships. The answers in
 * this game reweight the styles, so a change of habit is noticed within the game.
 */
function skewedCounts(
	position: Position,
	layoutCounts: LayoutCounts,
	likelyStyles: readonly WeightedStyle[],
): LayoutCounts {
	const {layouts} = layoutCounts;
	const weighed = likelyStyles.map(({style, weight}) => {
		const fits = layoutCounts.ships.map((ship) => fitOf(style, ship, layouts));
		return {style, fits, weight: fits.reduce((product, fit) => product * fit, weight)};
	});
	const total = weighed.reduce((sum, {weight}) => sum + weight, 0);
	if (layouts === 0 || (weighed[0]?.weight ?? 0) >= uniformEnough * total) {
		return layoutCounts;
	}

	const ships = layoutCounts.ships.map(({length, placements, tally}, ship) => {
		const skewed = new Float64Array(tally.length);
		for (const {style, fits, weight} of weighed) {
			const weights = style.get(length) as Float64Array;
			const scale = weight / total / layouts / (fits[ship] as number);
			for (const placement of placements) {
				(skewed[placement] as number) +=
					scale * (tally[placement] as number) * (weights[placement] as number);
			}
		}

		return {length, placements, tally: skewed};
	});
	rebalance(position, ships);
	const counts = cellCounts(position.rules, ships).map((count, cell) =>
		layoutCounts.counts[cell] === layouts ? 1 : Math.min(highestChance, count),
	);
	return {exact: false, layouts: 1, orderings: layoutCounts.orderings, counts, ships};
}

/** The admiral's turn, on odds skewed by a person's past fleets, oldest first. */
export function attackAsNemesis(
	analyzer: PositionAnalyzer,
	evidence: Evidence,
	fleets: readonly Fleet[],
	turn: Turn,
	random: Random,
): Attack {
	const {rules} = evidence;
	const position = readPosition(evidence);
	const plain = analyzer.layoutCounts(position);
	const layoutCounts = skewedCounts(position, plain, analyzer.likelyStyles(rules, fleets));
	const wanted = Math.min(turn.count, cellsMarked(position, unfired).length);
	if (layoutCounts === plain || wanted === 0) {
		return attack(analyzer, evidence, 'admiral', turn, random);
	}

	const armed = weaponAttack(
		turn.weapons.length > 0 ? admiralOptions(position, layoutCounts, turn) : [],
		random,
	);
	if (armed) {
		return armed;
	}

	const tied = admiralTargets(position, layoutCounts);
	const first = tied[random(tied.length)] as number;
	const salvo = spreadSalvo(position, layoutCounts, first, wanted, random);
	return {type: 'fire', cells: salvo.map((cell) => locationAt(rules, cell))};
}
