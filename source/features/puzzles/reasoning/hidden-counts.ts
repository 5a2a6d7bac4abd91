import {countBits} from '../rules/bits.ts';
import {type Cell, sum} from '../rules/puzzle.ts';
import {lineName, plural} from '../rules/words.ts';
import type {Knowledge} from './knowledge.ts';
import type {Explanation, Technique} from './technique.ts';

/** The rows, or the columns, whose counts are hidden. Together they hold what the other counts leave of the fleet. */
type HiddenLines = {
	readonly lines: readonly number[];
	readonly total: number;
	readonly need: number;
	readonly free: number;
};

/** The subjects: 0 for the rows and 1 for the columns, where any of them is hidden. */
export function hiddenKinds({board: {puzzle}}: Knowledge): number[] {
	return [0, 1].filter((kind) => (kind === 0 ? puzzle.rows : puzzle.columns).includes(null));
}

export function hiddenLines(known: Knowledge, kind: number): HiddenLines {
	const {puzzle, rows, columns} = known.board;
	const lines = (kind === 0 ? rows : columns).filter((line) => !known.isCounted(line));
	const total = sum(puzzle.fleet) - sum(kind === 0 ? puzzle.rows : puzzle.columns);
	return {
		lines,
		total,
		need: total - sum(lines.map((line) => countBits(known.ship[line] as number))),
		free: sum(lines.map((line) => countBits(known.free(line)))),
	};
}

export function describeHidden(known: Knowledge, kind: number): {name: string; region: Cell[]} {
	const {board} = known;
	const {lines} = hiddenLines(known, kind);
	const {kind: noun} = board.toLine(lines[0] as number);
	return {
		name: lines.length === 1 ? lineName(board.toLine(lines[0] as number)) : `the ${noun}s with no count`,
		region: lines.flatMap((line) => board.cellsAt(line)),
	};
}

export const hiddenCounts: Technique = {
	name: 'hidden-counts',
	level: 'medium',
	subjects: hiddenKinds,
	apply(known, kind): void {
		const {lines, need, free} = hiddenLines(known, kind);
		for (const line of lines) {
			if (need === 0) {
				known.setWater(line, known.free(line));
			} else if (need === free) {
				known.setShip(line, known.free(line));
			}
		}
	},
	explain(before, kind): Explanation {
		const {total, need} = hiddenLines(before, kind);
		const {name, region} = describeHidden(before, kind);
		const result = need === 0 ? 'and none is left to mark' : 'which takes every free cell there';
		return {
			region,
			reason: `The other counts leave ${plural(total, 'cell')} of the fleet for ${name}, ${result}`,
			supposed: `${name} would ${need === 0 ? 'be full' : 'need every free cell'}`,
		};
	},
};
