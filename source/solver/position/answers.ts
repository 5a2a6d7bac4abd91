import {namesakes, type Shot} from '../../engine/game/shot.ts';
import {cellIndex, type Location, locationAt} from '../../engine/location.ts';
import type {LayoutCounts} from '../counting/layout-counts.ts';
import {placementCells} from './placement-id.ts';
import {type Position, struck} from './position.ts';

export type Answer = {readonly shot: Shot; readonly chance: number};

/** A chance below this is a rounding error, and counts as 0. */
const noChance = 1e-12;

/** Every answer that a shot at an unfired cell may get, with its chance. */
export function possibleAnswers(
	{rules, marks}: Position,
	layoutCounts: LayoutCounts,
	location: Location,
): Answer[] {
	const cell = cellIndex(rules, location);
	const answers = new Map<string, Answer>();
	let missChance = 1;
	for (const [index, {length, placements, tally}] of layoutCounts.ships.entries()) {
		const [ship] = namesakes(rules, index);
		for (const placement of placements) {
			const cells = placementCells(rules, placement, length);
			if (!cells.includes(cell)) {
				continue;
			}

			const sinks = rules.sinking !== 'silent' && cells.every((own) => own === cell || marks[own] === struck);
			const wreck = rules.sinking === 'wreck' ? cells.map((own) => locationAt(rules, own)) : undefined;
			const shot: Shot = sinks ? {location, result: 'sunk', ship, wreck} : {location, result: 'hit'};
			const key = sinks ? `${ship} ${wreck && placement}` : 'hit';
			const chance = (tally[placement] as number) / layoutCounts.layouts;
			answers.set(key, {shot, chance: chance + (answers.get(key)?.chance ?? 0)});
			missChance -= chance;
		}
	}

	answers.set('miss', {shot: {location, result: 'miss'}, chance: missChance});
	return [...answers.values()].filter(({chance}) => chance > noChance);
}
