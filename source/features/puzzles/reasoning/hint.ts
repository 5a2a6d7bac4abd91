import type {Task} from '../../../engine/task.ts';
import {wrongCells} from '../rules/check.ts';
import {type Cell, type Grid, isShip, type Puzzle, sizeOf} from '../rules/puzzle.ts';
import type {Marks, Move} from '../rules/record.ts';
import {isSolved} from '../rules/view.ts';
import {withWaterRoundShips} from '../rules/water.ts';
import {cellName} from '../rules/words.ts';
import {Knowledge} from './knowledge.ts';
import {nextStep} from './steps.ts';
import {inOrder} from './supposition.ts';
import {type Step, sayWhatFollows, type Trial} from './technique.ts';

/** Shown in three presses: the region, then the reason, then the move. */
export type Hint = {
	/** A `reveal` comes only in somebody else's puzzle, where reasoning has run out. */
	readonly kind: 'mistake' | 'step' | 'reveal';
	readonly region: readonly Cell[];
	/** It ends with what follows. */
	readonly reason: string;
	/** The sentences that lead up to the reason. */
	readonly detail?: readonly string[];
	readonly trial?: Trial;
	readonly move: Move;
};

function pointOut(puzzle: Puzzle, marks: Marks, wrong: readonly Cell[]): Hint {
	// A wrong ship is the likelier cause of the other mistakes.
	const cell = wrong.find((other) => marks[other] === '#') ?? (wrong[0] as Cell);
	const more = wrong.length - 1;
	const others = more === 0 ? '' : `, and ${more} other ${more === 1 ? 'mark is' : 'marks are'} wrong`;
	const name = cellName(sizeOf(puzzle), cell);
	const reason = `${name} is not ${marks[cell] === '#' ? 'a ship' : 'water'}${others}, so clear ${name}`;
	return {kind: 'mistake', region: [cell], reason, move: {clear: [cell]}};
}

/** A supposition is told in full, with its steps numbered as the board numbers them. */
function hintOf(known: Knowledge, step: Step): Hint {
	const {region, reason, detail, ship, water, trial} = step;
	if (!trial) {
		return {kind: 'step', region, reason, detail, move: {ship, water}};
	}

	const guess = `If ${cellName(known.board.size, trial.cell)} were ${trial.isShip ? 'a ship' : 'water'}`;
	const clauses = trial.steps.map(({supposed}, index) => `(${index + 1}) ${supposed}`);
	return {
		kind: 'step',
		region,
		reason: `${guess}, ${inOrder([...clauses, trial.contradiction.supposed])}, ${sayWhatFollows(known, step)}`,
		// The last sentence is this supposition, with no numbers.
		detail: detail?.slice(0, -1),
		trial,
		move: {ship, water},
	};
}

/**
 * A wrong mark if there is one, or else the simplest next step. A solved puzzle has no hint. With `fillsWater`, the
 * water round ships is taken as marked.
 */
export function* findHint(
	puzzle: Puzzle,
	answer: Grid,
	marks: Marks,
	fillsWater = false,
): Task<Hint | undefined> {
	const wrong = wrongCells(answer, marks);
	if (wrong.length > 0) {
		return pointOut(puzzle, marks, wrong);
	}

	if (isSolved(puzzle, marks)) {
		return undefined;
	}

	const known = Knowledge.from(puzzle, fillsWater ? withWaterRoundShips(puzzle, marks) : marks);
	const step = yield* nextStep(known);
	if (step) {
		return hintOf(known, step);
	}

	const cell = [...answer.join('')].findIndex((symbol, index) => isShip(symbol) && marks[index] === '.');
	const reason = `Reasoning runs out here, but a search finds the answer, so ${cellName(sizeOf(puzzle), cell)} is ship`;
	return {kind: 'reveal', region: [cell], reason, move: {ship: [cell]}};
}
