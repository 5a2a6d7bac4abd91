import {
	type Cell,
	type Count,
	cellsOfLine,
	countOf,
	type Grid,
	isShip,
	type Line,
	linesOf,
	neighbour,
	type Puzzle,
	range,
	type Size,
	sizeOf,
	sum,
	toGrid,
} from './puzzle.ts';
import type {Marks} from './record.ts';
import {possibleShapes, shapeNames, sides, sidesOfShape, withShapes} from './shapes.ts';
import {capitalize, cellName, lineName, plural, spanName} from './words.ts';

export type CountView = {
	readonly count: Count;
	/** The ship cells that are marked in the line. */
	readonly ships: number;
	/** `short` has too few unknown cells left to be met. A hidden count stays `open`. */
	readonly state: 'open' | 'met' | 'passed' | 'short';
};

type BrokenRule = {
	readonly rule: 'touch' | 'count' | 'shape' | 'fleet';
	readonly cells: readonly Cell[];
	readonly message: string;
};

/** What a screen draws. It follows from the marks and the rules alone, so it cannot give the answer away. */
export type PuzzleView = {
	/** A ship cell has its shape once that is certain, and is `#` until then. A solved board is all filled in. */
	readonly grid: Grid;
	readonly rows: readonly CountView[];
	readonly columns: readonly CountView[];
	/** In the order of the puzzle's fleet. A finished ship has its cells. */
	readonly fleet: readonly {readonly length: number; readonly cells?: readonly Cell[]}[];
	readonly broken: readonly BrokenRule[];
	/** Every ship is marked. The water need not be. */
	readonly solved: boolean;
};

/** The unbroken rows of ship cells, across and down. A lone cell is listed once. */
export function runsOf(size: Size, symbols: readonly string[]): Cell[][] {
	const holdsShip = (cell: Cell | undefined): cell is Cell => isShip(symbols[cell ?? -1]);
	const runFrom = (start: Cell, down: number, right: number): Cell[] => {
		const next = neighbour(size, start, down, right);
		return [start, ...(holdsShip(next) ? runFrom(next, down, right) : [])];
	};

	return range(symbols.length)
		.filter(holdsShip)
		.flatMap((cell) => {
			const [up, down, left, right] = sides.map(([rows, columns]) =>
				holdsShip(neighbour(size, cell, rows, columns)),
			);
			return [
				...(down && !up ? [runFrom(cell, 1, 0)] : []),
				...(!left && (right || !(up || down)) ? [runFrom(cell, 0, 1)] : []),
			];
		});
}

/** Adds the water that goes without saying: beside a given end, and beyond a ship as long as any. */
function withPlainWater(puzzle: Puzzle, symbols: readonly string[], runs: readonly Cell[][]): string[] {
	const size = sizeOf(puzzle);
	const longest = new Set(runs.filter((run) => run.length === puzzle.fleet[0]).flat());
	const filled = [...symbols];
	for (const cell of runs.flat()) {
		const ways = sidesOfShape[symbols[cell] as string];
		for (const [side, [down, right]] of sides.entries()) {
			const beside = neighbour(size, cell, down, right) ?? -1;
			if (filled[beside] === '.' && (longest.has(cell) || ways?.every((way) => way[side] === '~'))) {
				filled[beside] = '~';
			}
		}
	}

	return filled;
}

/** `room` is the cells of the line that are not water. */
function countState(count: Count, ships: number, room: number): CountView['state'] {
	if (count === null) {
		return 'open';
	}

	if (ships >= count) {
		return ships === count ? 'met' : 'passed';
	}

	return room < count ? 'short' : 'open';
}

function viewCount(puzzle: Puzzle, marks: Marks, line: Line): CountView {
	const count = countOf(puzzle, line);
	const symbols = cellsOfLine(sizeOf(puzzle), line).map((cell) => marks[cell]);
	const ships = symbols.filter(isShip).length;
	const room = symbols.filter((symbol) => symbol !== '~').length;
	return {count, ships, state: countState(count, ships, room)};
}

function brokenCounts(puzzle: Puzzle, marks: Marks): BrokenRule[] {
	return linesOf(sizeOf(puzzle)).flatMap((line): BrokenRule[] => {
		const {count, ships, state} = viewCount(puzzle, marks, line);
		const name = capitalize(lineName(line));
		const marked = (symbol: string): Cell[] =>
			cellsOfLine(sizeOf(puzzle), line).filter((cell) => marks[cell] === symbol);
		if (state === 'passed') {
			const message = `${name} has ${plural(ships, 'ship cell')}, but its count is ${count}`;
			return [{rule: 'count', cells: marked('#'), message}];
		}

		const message = `${name} has no room left for its count of ${count}`;
		return state === 'short' ? [{rule: 'count', cells: marked('~'), message}] : [];
	});
}

function brokenCells(size: Size, symbols: readonly string[]): BrokenRule[] {
	return symbols.flatMap((symbol, cell) => {
		if (!isShip(symbol)) {
			return [];
		}

		const name = cellName(size, cell);
		const broken = [-1, 1].flatMap((right): BrokenRule[] => {
			const corner = neighbour(size, cell, 1, right) ?? -1;
			const message = `${name} and ${cellName(size, corner)} touch at a corner`;
			return isShip(symbols[corner]) ? [{rule: 'touch', cells: [cell, corner], message}] : [];
		});
		if (shapeNames[symbol] && !possibleShapes(size, symbols, cell).includes(symbol)) {
			const message = `${name} is ${shapeNames[symbol]}, which does not fit what is beside it`;
			broken.push({rule: 'shape', cells: [cell], message});
		}

		return broken;
	});
}

function brokenFleet(puzzle: Puzzle, runs: readonly Cell[][], finished: readonly Cell[][]): BrokenRule[] {
	const tooLong = runs.filter((run) => run.length > Math.max(...puzzle.fleet));
	const lengths = new Set(finished.filter((run) => !tooLong.includes(run)).map((run) => run.length));
	return [
		...tooLong.map(
			(cells): BrokenRule => ({
				rule: 'fleet',
				cells,
				message: `${spanName(sizeOf(puzzle), cells)} is longer than any ship`,
			}),
		),
		...[...lengths].flatMap((length): BrokenRule[] => {
			const ships = finished.filter((run) => run.length === length);
			const wanted = puzzle.fleet.filter((other) => other === length).length;
			const message = `The board has ${plural(ships.length, 'ship')} of ${length}, but the fleet has ${wanted || 'none'}`;
			return ships.length > wanted ? [{rule: 'fleet', cells: ships.flat(), message}] : [];
		}),
	];
}

function viewAsMarked(puzzle: Puzzle, marks: Marks): PuzzleView {
	const size = sizeOf(puzzle);
	const symbols = [...puzzle.grid.join('')].map((given, cell) =>
		given === '.' ? (marks[cell] as string) : given,
	);
	const runs = runsOf(size, symbols);
	const shaped = withShapes(size, withPlainWater(puzzle, symbols, runs));
	const finished = runs.filter((run) => /^(o|<\+*>|\^\+*v)$/.test(run.map((cell) => shaped[cell]).join('')));
	const fleet = puzzle.fleet.map((length, index) => {
		const cells = finished.filter((run) => run.length === length)[index - puzzle.fleet.indexOf(length)];
		return cells ? {length, cells} : {length};
	});
	const broken = [
		...brokenCells(size, symbols),
		...brokenCounts(puzzle, marks),
		...brokenFleet(puzzle, runs, finished),
	];
	const counts = linesOf(size).map((line) => viewCount(puzzle, marks, line));
	return {
		grid: toGrid(
			size,
			symbols.map((symbol, cell) => (symbol === '#' ? (shaped[cell] as string) : symbol)),
		),
		rows: counts.slice(0, size.rows),
		columns: counts.slice(size.rows),
		fleet,
		broken,
		solved: !marks.includes('.') && broken.length === 0 && fleet.every(({cells}) => cells),
	};
}

/** Whether every ship is marked. The water need not be. */
export function isSolved(puzzle: Puzzle, marks: Marks): boolean {
	const shipCells = marks.split('#').length - 1;
	return shipCells === sum(puzzle.fleet) && viewAsMarked(puzzle, marks.replaceAll('.', '~')).solved;
}

export function viewPuzzle(puzzle: Puzzle, marks: Marks): PuzzleView {
	return viewAsMarked(puzzle, isSolved(puzzle, marks) ? marks.replaceAll('.', '~') : marks);
}
