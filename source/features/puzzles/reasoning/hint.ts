import {wrongCells} from '../rules/check.ts';
import {type Cell, type Grid, isShip, type Puzzle, sizeOf} from '../rules/puzzle.ts';
import type {Marks, Move} from '../rules/record.ts';
import {viewPuzzle} from '../rules/view.ts';
import {cellName} from '../rules/words.ts';
import {Knowledge} from './knowledge.ts';
import {nextStep} from './steps.ts';

/** Shown in three presses: the region, then the reason, then the move. */
export type Hint = {
	/** A `reveal` comes only in somebody else's puzzle, where reasoning has run out. */
	readonly kind: 'mistake' | 'step' | 'reveal';
	readonly region: readonly Cell[];
	readonly reason: string;
	readonly detail?: readonly string[];
	readonly move: Move;
};

function pointOut(puzzle: Puzzle, marks: Marks, wrong: readonly Cell[]): Hint {
	// A wrong ship is the likelier cause of the other mistakes.
	const cell = wrong.find((other) => marks[other] === '#') ?? (wrong[0] as Cell);
	const more = wrong.length - 1;
	const others = more === 0 ? '' : `, and ${more} other ${more === 1 ? 'mark is' : 'marks are'} wrong`;
	const reason = `${cellName(sizeOf(puzzle), cell)} is not ${marks[cell] === '#' ? 'a ship' : 'water'}${others}`;
	return {kind: 'mistake', region: [cell], reason, move: {clear: [cell]}};
}

/** A wrong mark if there is one, or else the simplest next step. A solved puzzle has no hint. */
export function findHint(puzzle: Puzzle, answer: Grid, marks: Marks): Hint | undefined {
	const wrong = wrongCells(answer, marks);
	if (wrong.length > 0) {
		return pointOut(puzzle, marks, wrong);
	}

	if (viewPuzzle(puzzle, marks).solved) {
		return undefined;
	}

	const step = nextStep(Knowledge.from(puzzle, marks));
	if (step) {
		const {region, reason, detail, ship, water} = step;
		return {kind: 'step', region, reason, ...(detail ? {detail} : {}), move: {ship, water}};
	}

	const cell = [...answer.join('')].findIndex((symbol, index) => isShip(symbol) && marks[index] === '.');
	const reason = `Reasoning runs out here, but a search finds that ${cellName(sizeOf(puzzle), cell)} is ship`;
	return {kind: 'reveal', region: [cell], reason, move: {ship: [cell]}};
}
