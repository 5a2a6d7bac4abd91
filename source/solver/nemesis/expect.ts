import {berthCells} from '../position/placement-id.ts';
import {type Census, cellCounts, type ShipCensus} from '../counting/layout-counts.ts';
import {cellsMarked, type Position, struck} from '../position/position.ts';
import type {Belief, Style} from './styles.ts';

/** While uniform placing has this much of the weight, the plain census serves better than a skewed one. */
const uniformEnough = 0.75;
const balancingRounds = 4;
/** Only the plain census can prove a hit, so a skewed chance stays below this. */
const surest = 0.9999;

/** The mean of a style's weights over where a ship may still lie. */
function fitOf(style: Style, {length, berths, tally}: ShipCensus, layouts: number): number {
	const weights = style.get(length) as Float64Array;
	return (
		berths.reduce((sum, berth) => sum + (tally[berth] as number) * (weights[berth] as number), 0) / layouts
	);
}

/** Skewing each ship alone leaves a hit with more or less than one ship on it. This scales them back. */
function rebalance(position: Position, ships: readonly ShipCensus[]): void {
	const places = ships.map(({length, berths, tally}) =>
		berths.map((berth) => ({berth, tally, cells: berthCells(position.rules, berth, length)})),
	);
	const all = places.flat();
	const overHits = cellsMarked(position, struck).map((hit) => all.filter(({cells}) => cells.includes(hit)));
	for (let round = 0; round < balancingRounds; round++) {
		for (const group of [...overHits, ...places]) {
			const total = group.reduce((sum, {berth, tally}) => sum + (tally[berth] as number), 0);
			for (const {berth, tally} of group) {
				(tally[berth] as number) /= total;
			}
		}
	}
}

/**
 * The census as it looks to one who holds these beliefs. The answers so far weigh the styles again, so a
 * change of habit shows within the game.
 */
export function expectedCensus(position: Position, census: Census, beliefs: readonly Belief[]): Census {
	const {layouts} = census;
	const weighed = beliefs.map(({style, weight}) => {
		const fits = census.ships.map((ship) => fitOf(style, ship, layouts));
		return {style, fits, weight: fits.reduce((product, fit) => product * fit, weight)};
	});
	const total = weighed.reduce((sum, {weight}) => sum + weight, 0);
	if (layouts === 0 || (weighed[0]?.weight ?? 0) >= uniformEnough * total) {
		return census;
	}

	const ships = census.ships.map(({length, berths, tally}, ship) => {
		const skewed = new Float64Array(tally.length);
		for (const {style, fits, weight} of weighed) {
			const weights = style.get(length) as Float64Array;
			const scale = weight / total / layouts / (fits[ship] as number);
			for (const berth of berths) {
				(skewed[berth] as number) += scale * (tally[berth] as number) * (weights[berth] as number);
			}
		}

		return {length, berths, tally: skewed};
	});
	rebalance(position, ships);
	const counts = cellCounts(position.rules, ships).map((count, cell) =>
		census.counts[cell] === layouts ? 1 : Math.min(surest, count),
	);
	return {exact: false, layouts: 1, orders: census.orders, counts, ships};
}
