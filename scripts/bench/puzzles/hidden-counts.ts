import {seededRandom} from '../../../source/engine/random/random.ts';
import {layOut} from '../../../source/features/puzzles/making/layout.ts';
import {
	type Count,
	type Grid,
	isShip,
	type Puzzle,
	range,
	sum,
	triangularFleet,
} from '../../../source/features/puzzles/rules/puzzle.ts';
import {searchPuzzle} from '../../../source/features/puzzles/search/search.ts';
import {milliseconds} from '../../harness/statistics.ts';
import type {Row} from '../row.ts';

/** A side, and the longest ship of a fleet that nearly fills such a board. */
const boards = [
	[9, 5],
	[10, 5],
	[12, 6],
	[13, 6],
] as const;
const puzzlesEach = 25;

/** A random layout with about half of its counts, and no given cell. It may have other answers. */
function crowdedPuzzle(side: number, longest: number, seed: number): Puzzle {
	const random = seededRandom(`crowded ${side} ${seed}`);
	const fleet = triangularFleet(longest);
	let layout: Grid | undefined;
	while (!layout) {
		layout = layOut({rows: side, columns: side}, fleet, random, 40);
	}

	const rows = layout.map((row) => [...row]);
	const countOrHide = (symbols: readonly (string | undefined)[]): Count =>
		random(2) === 0 ? null : symbols.filter(isShip).length;
	return {
		rows: rows.map(countOrHide),
		columns: range(side).map((column) => countOrHide(rows.map((row) => row[column]))),
		fleet,
		grid: rows.map(() => '.'.repeat(side)),
	};
}

export function benchHiddenCounts(): Row {
	const puzzles = boards.flatMap(([side, longest]) =>
		range(puzzlesEach).map((seed) => crowdedPuzzle(side, longest, seed)),
	);
	const before = process.cpuUsage();
	const settled = puzzles.filter((puzzle) => (searchPuzzle(puzzle).solutions ?? 0) > 0).length;
	const cpu = sum(Object.values(process.cpuUsage(before))) / 1000 / puzzles.length;
	return {
		measure: 'Crowded boards with half of their counts hidden, settled',
		result: `${settled} of ${puzzles.length}, at ${milliseconds(cpu)} of CPU each`,
		target: 'all',
		met: settled === puzzles.length,
	};
}
