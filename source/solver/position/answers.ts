import {placementCells} from '../../engine/fleet/placement.ts';
import {namesakes, type Shot} from '../../engine/game/shot.ts';
import {cellIndex, type Location, locationAt} from '../../engine/location.ts';
import type {LayoutCounts} from '../counting/layout-counts.ts';
import {placementsThrough} from './placements.ts';
import {type Position, struck} from './position.ts';

type Answer = {readonly shot: Shot; readonly chance: number};

/** A chance below this is a rounding error, and counts as 0. */
const noChance = 1e-12;

/** The answer to a shot at a ship that lies on these cells. */
function answerOnShip(
	{rules, marks}: Position,
	location: Location,
	ship: number | undefined,
	cells: readonly number[],
): Shot {
	const cell = cellIndex(rules, location);
	if (rules.sinking === 'silent' || cells.some((own) => own !== cell && marks[own] !== struck)) {
		return {location, result: 'hit'};
	}

	const wreck = rules.sinking === 'wreck' ? cells.map((own) => locationAt(rules, own)) : undefined;
	return {location, result: 'sunk', ship, wreck};
}

/** Every answer that a shot at an unfired cell may get, with its chance. */
export function possibleAnswers(
	position: Position,
	layoutCounts: LayoutCounts,
	location: Location,
): Answer[] {
	const {rules} = position;
	const cell = cellIndex(rules, location);
	const answers = new Map<string, Answer>();
	let missChance = 1;
	layoutCounts.ships.forEach(({length, placements, tally}, index) => {
		const [ship] = namesakes(rules, index);
		const overCell = placementsThrough(rules, cell, length);
		for (const placement of placements.filter((other) => overCell.includes(other))) {
			const shot = answerOnShip(position, location, ship, placementCells(rules, placement, length));
			const key = shot.result === 'sunk' ? `${ship} ${shot.wreck && placement}` : 'hit';
			const chance = (tally[placement] as number) / layoutCounts.layouts;
			answers.set(key, {shot, chance: chance + (answers.get(key)?.chance ?? 0)});
			missChance -= chance;
		}
	});

	answers.set('miss', {shot: {location, result: 'miss'}, chance: missChance});
	return [...answers.values()].filter(({chance}) => chance > noChance);
}
