import {fleetCells} from '../../engine/rules/rules.ts';
import type {LayoutCounts} from '../counting/layout-counts.ts';
import {chanceOfAny, SearchForecast} from '../players/search-forecast.ts';
import {cellsMarked, type Position, struck, unfired} from '../position/position.ts';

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
