import {placementCells} from '../../engine/fleet/placement.ts';
import type {Random} from '../../engine/random/random.ts';
import type {LayoutCounts} from '../counting/layout-counts.ts';
import {highest} from '../counting/odds.ts';
import {cellsMarked, type Position, struck, unfired} from '../position/position.ts';

/** What a further hit on a ship that the salvo has already found is worth, beside a first hit. */
const overlapWorth = 1 / 1024;

/**
 * The best cells to add to a salvo. The likeliest cells lie side by side and would find the same ship, so
 * an unharmed placement that the salvo already crosses counts for next to nothing.
 */
export function salvoTargets(
	position: Position,
	layoutCounts: LayoutCounts,
	salvo: readonly number[],
): number[] {
	const {rules, marks} = position;
	const scores = marks.map((): number => 0);
	for (const {length, placements, tally} of layoutCounts.ships) {
		for (const placement of placements) {
			const cells = placementCells(rules, placement, length);
			const layouts = tally[placement] as number;
			const found =
				cells.some((cell) => salvo.includes(cell)) && !cells.some((cell) => marks[cell] === struck);
			for (const cell of cells) {
				(scores[cell] as number) += found ? layouts * overlapWorth : layouts;
			}
		}
	}

	const open = cellsMarked(position, unfired).filter((cell) => !salvo.includes(cell));
	return highest(open, scores);
}

/** Adds shots to the first until there are `count`. */
export function spreadSalvo(
	position: Position,
	layoutCounts: LayoutCounts,
	first: number,
	count: number,
	random: Random,
): number[] {
	const salvo = [first];
	while (salvo.length < count) {
		const targets = salvoTargets(position, layoutCounts, salvo);
		salvo.push(targets[random(targets.length)] as number);
	}

	return salvo;
}
