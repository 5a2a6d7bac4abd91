import type {Random} from '../../engine/random.ts';
import {berthCells} from '../berth.ts';
import type {Census} from '../counting/census.ts';
import {highest} from '../odds.ts';
import {cellsMarked, type Position, struck, unfired} from '../position.ts';

/** What a further hit on a ship that the salvo has already found is worth, beside a first hit. */
const overlapWorth = 1 / 1024;

/**
 * Adds shots to the first until there are `count`. The likeliest cells lie side by side and would find
 * the same ship, so an unharmed berth that the salvo already crosses counts for next to nothing.
 */
export function spreadSalvo(
	position: Position,
	census: Census,
	first: number,
	count: number,
	random: Random,
): number[] {
	const {rules, marks} = position;
	const berths = census.ships.flatMap(({length, berths, tally}) =>
		berths.map((berth) => ({cells: berthCells(rules, berth, length), layouts: tally[berth] as number})),
	);
	const salvo = [first];
	while (salvo.length < count) {
		const scores = marks.map((): number => 0);
		for (const {cells, layouts} of berths) {
			const found =
				cells.some((cell) => salvo.includes(cell)) && !cells.some((cell) => marks[cell] === struck);
			for (const cell of cells) {
				(scores[cell] as number) += found ? layouts * overlapWorth : layouts;
			}
		}

		const open = cellsMarked(position, unfired).filter((cell) => !salvo.includes(cell));
		const targets = highest(open, scores);
		salvo.push(targets[random(targets.length)] as number);
	}

	return salvo;
}
