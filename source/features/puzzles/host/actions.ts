import {cellIndex, isOnBoard, type Location} from '../../../engine/location.ts';
import {type Refusal, refuse} from '../../../engine/refusal.ts';
import type {PuzzleAction} from '../protocol.ts';
import {type Cell, cellsOfLine, type Line, type Puzzle, sizeOf} from '../rules/puzzle.ts';
import {
	extendLastMove,
	givenMarks,
	type Mark,
	type Marks,
	markOf,
	nextMark,
	type PuzzleRecord,
	play,
	redo,
	returnToBookmark,
	setBookmark,
	undo,
} from '../rules/record.ts';
import {cellName, list} from '../rules/words.ts';

/** The mark that a drag paints, and whether it has made a move yet for the rest to join. */
export type Stroke = {readonly mark: Mark; readonly hasMoved: boolean};

type Acted = {readonly record: PuzzleRecord; readonly stroke?: Stroke};

function unknownAmong(marks: Marks, cells: readonly Cell[]): Cell[] {
	return cells.filter((cell) => marks[cell] === '.');
}

/** Refuses a mark that would change a given cell. */
function givenProblem(puzzle: Puzzle, mark: Mark, cells: readonly Cell[]): Refusal | undefined {
	const givens = givenMarks(puzzle);
	const changed = cells.filter((cell) => givens[cell] !== '.' && markOf(givens[cell]) !== mark);
	if (changed.length === 0) {
		return undefined;
	}

	const names = list(changed.map((cell) => cellName(sizeOf(puzzle), cell)));
	return refuse(`${names} ${changed.length === 1 ? 'is' : 'are'} given, and cannot be changed`);
}

/** Carries a drag's mark on to more cells. */
function paint(puzzle: Puzzle, record: PuzzleRecord, stroke: Stroke, cells: readonly Cell[]): Acted {
	// Water goes round ships, so that a whole line can be swept.
	const move = {
		[stroke.mark]: stroke.mark === 'water' ? unknownAmong(record.marks, cells) : cells,
	};
	const next = stroke.hasMoved ? extendLastMove(puzzle, record, move) : play(puzzle, record, move);
	return {record: next, stroke: {...stroke, hasMoved: stroke.hasMoved || next !== record}};
}

/** What a player's action makes of a record. `stroke` is what the action before it left. */
export function act(
	puzzle: Puzzle,
	{record, stroke}: Acted,
	action: PuzzleAction,
	locations: readonly Location[],
): Acted | Refusal {
	const size = sizeOf(puzzle);
	if (!locations.every((location) => isOnBoard(size, location))) {
		return refuse('That cell is not on the board');
	}

	const cells = locations.map((location) => cellIndex(size, location));
	const {marks} = record;
	const givens = puzzle.grid.join('');
	const begin = (mark: Mark): Acted => {
		const next = play(puzzle, record, {[mark]: cells});
		return {record: next, stroke: {mark, hasMoved: next !== record}};
	};

	const fill = (kind: Line['kind']): Acted => ({
		record: play(puzzle, record, {
			water: unknownAmong(
				marks,
				locations.flatMap((location) => cellsOfLine(size, {kind, index: location[kind]})),
			),
		}),
	});
	const unlessSame = (next: PuzzleRecord, why: string): Acted | Refusal =>
		next === record ? refuse(why) : {record: next};

	switch (action) {
		case 'ship':
		case 'water':
		case 'clear':
			return givenProblem(puzzle, action, cells) ?? begin(action);
		case 'cycle': {
			const [first = 0] = cells;
			// A drag from a given cell spreads that cell's kind, so a ship can be drawn out from its given end.
			return begin(givens[first] === '.' ? nextMark(marks, first) : markOf(marks[first]));
		}

		case 'paint':
			return stroke ? paint(puzzle, record, stroke, cells) : {record};
		case 'fillRow':
			return fill('row');
		case 'fillColumn':
			return fill('column');
		case 'undo':
			return unlessSame(undo(record), 'There is nothing to undo');
		case 'redo':
			return unlessSame(redo(record), 'There is nothing to redo');
		case 'bookmark':
			return {record: setBookmark(record)};
		case 'return':
			return {record: returnToBookmark(puzzle, record)};
	}
}
