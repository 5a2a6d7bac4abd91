import {type Count, countOf, linesOf, type Puzzle, sizeOf, sum} from './puzzle.ts';
import {givenMarks} from './record.ts';
import {viewPuzzle} from './view.ts';
import {lineName, plural} from './words.ts';

function wrongTotal({rows, columns, fleet}: Puzzle): string | undefined {
	const cells = sum(fleet);
	const isWrong = (counts: readonly Count[]): boolean =>
		counts.includes(null) ? sum(counts) > cells : sum(counts) !== cells;
	const totals = [
		...(isWrong(rows) ? [`the rows add up to ${sum(rows)}`] : []),
		...(isWrong(columns) ? [`the columns add up to ${sum(columns)}`] : []),
	];
	return totals.length > 0
		? `${totals.join(' and ')}, but the fleet has ${plural(cells, 'cell')}`
		: undefined;
}

/** Why a puzzle can have no answer, where that shows without solving it. */
export function findMiscopy(puzzle: Puzzle): string | undefined {
	const size = sizeOf(puzzle);
	for (const line of linesOf(size)) {
		const count = countOf(puzzle, line) ?? 0;
		const cells = line.kind === 'row' ? size.columns : size.rows;
		if (count > cells) {
			return `${lineName(line)} has a count of ${count}, but only ${plural(cells, 'cell')}`;
		}
	}

	const longest = Math.max(...puzzle.fleet);
	if (longest > Math.max(size.rows, size.columns)) {
		return `a ship of ${longest} is longer than the board`;
	}

	const [broken] = viewPuzzle(puzzle, givenMarks(puzzle)).broken;
	return wrongTotal(puzzle) ?? broken?.message.replace(/^(Row|Column|The)\b/, (word) => word.toLowerCase());
}
