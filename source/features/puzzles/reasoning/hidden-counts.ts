import type {HiddenLines} from '../rules/partial-solution.ts';
import type {Cell} from '../rules/puzzle.ts';
import {lineName, plural} from '../rules/words.ts';
import type {Knowledge} from './knowledge.ts';
import type {Explanation, Technique} from './technique.ts';

export function describeHidden({board}: Knowledge, {lines}: HiddenLines): {name: string; region: Cell[]} {
	const {kind: noun} = board.toLine(lines[0] as number);
	return {
		name: lines.length === 1 ? lineName(board.toLine(lines[0] as number)) : `the ${noun}s with no count`,
		region: lines.flatMap((line) => board.cellsAt(line)),
	};
}

export const hiddenCounts: Technique = {
	name: 'hidden-counts',
	level: 'medium',
	subjects: ({board}) => board.hidden.map((_, index) => index),
	apply(known, index): void {
		known.followHidden(known.board.hidden[index] as HiddenLines);
	},
	explain(before, index): Explanation {
		const hidden = before.board.hidden[index] as HiddenLines;
		const {need} = before.tally(hidden);
		const {name, region} = describeHidden(before, hidden);
		const result = need === 0 ? 'and none is left to mark' : 'which takes every free cell there';
		return {
			region,
			reason: `The other counts leave ${plural(hidden.total, 'cell')} of the fleet for ${name}, ${result}`,
			supposed: `${name} would ${need === 0 ? 'be full' : 'need every free cell'}`,
		};
	},
};
