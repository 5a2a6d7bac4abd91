import {fleetCells, type Rules} from '../../engine/rules/rules.ts';
import type {Census} from './layout-counts.ts';
import {Packer} from './packer.ts';
import {censusOf, posePuzzle} from './constraints.ts';
import {countBySharing} from './sharing.ts';
import {Skyline} from './skyline.ts';
import {balanceHulls} from '../estimating/balance.ts';
import {estimate} from '../estimating/estimate.ts';
import type {Position} from '../position/position.ts';

// Each method has a budget in units of its own work, so the clock never decides which one answers.
const sharingEffort = 30_000;
const smallFleetSharingEffort = 120_000;
const skylineSteps = 800_000;
const batches = 48;
const hastyBatches = 1;

/** Up to the size of the classic game, sharing is quick whatever the shots. */
export function isQuickToCount(rules: Rules): boolean {
	const {rows, columns, fleet, sinking, apart} = rules;
	const isClassicSize = fleet.length <= 5 && rows * columns <= 100 && fleetCells(rules) <= 17;
	return isClassicSize && sinking !== 'silent' && !apart;
}

function sharingBudget(rules: Rules): number {
	if (isQuickToCount(rules)) {
		return Infinity;
	}

	return rules.fleet.length > 5 ? sharingEffort : smallFleetSharingEffort;
}

function emptyCensus({marks}: Position): Census {
	return {exact: true, layouts: 0, orders: 1, counts: marks.map(() => 0), ships: []};
}

/** A balance of the berths that takes the ships as independent: quick by any rules, with no bound on its error. */
export function roughCensus(position: Position): Census {
	const puzzle = posePuzzle(position);
	return puzzle
		? censusOf(puzzle, {layouts: 1, tallies: balanceHulls(puzzle)}, false)
		: emptyCensus(position);
}

/** An estimate from so few draws that whole games can be played on it. A cell may be a few points out. */
export function hastyCensus(position: Position): Census {
	const puzzle = posePuzzle(position);
	return puzzle ? estimate(position, puzzle, hastyBatches) : emptyCensus(position);
}

/** Takes a census by the first method that is quick enough. It holds their working memory. */
export class Surveyor {
	#packer: Packer | undefined;
	#skyline: Skyline | undefined;

	census(position: Position): Census {
		const {rules} = position;
		const shared = rules.apart
			? undefined
			: countBySharing(position, this.#packerFor(rules), sharingBudget(rules));
		if (shared) {
			return shared;
		}

		const puzzle = posePuzzle(position);
		if (!puzzle) {
			return emptyCensus(position);
		}

		this.#skyline ??= new Skyline(skylineSteps);
		const solutions = this.#skyline.count(puzzle);
		return solutions ? censusOf(puzzle, solutions, true) : estimate(position, puzzle, batches);
	}

	#packerFor(rules: Rules): Packer {
		if (this.#packer?.board.rows !== rules.rows || this.#packer.board.columns !== rules.columns) {
			this.#packer = new Packer(rules);
		}

		return this.#packer;
	}
}
