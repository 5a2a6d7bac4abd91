import type {MadePuzzle} from '../making/make.ts';
import {type Grid, type Puzzle, range, sizeOf} from '../rules/puzzle.ts';
import {capitalize} from '../rules/words.ts';

/** Each symbol drawn in a cell of 10 by 10. */
const drawings: Readonly<Record<string, string>> = {
	'~': '<path class="wave" d="M2 4q1.5-1.5 3 0t3 0M2 6.5q1.5-1.5 3 0t3 0"/>',
	o: '<circle cx="5" cy="5" r="3.8"/>',
	'<': '<path d="M8.8 1.2H5a3.8 3.8 0 0 0 0 7.6h3.8z"/>',
	'>': '<path d="M1.2 1.2H5a3.8 3.8 0 0 1 0 7.6H1.2z"/>',
	'^': '<path d="M1.2 8.8V5a3.8 3.8 0 0 1 7.6 0v3.8z"/>',
	v: '<path d="M1.2 1.2V5a3.8 3.8 0 0 0 7.6 0V1.2z"/>',
	'+': '<path d="M1.2 1.2h7.6v7.6H1.2z"/>',
};

/** The heights leave room on both A4 and Letter. */
const style = `
@page { margin: 12mm }
body { font: 10pt/1.3 system-ui, sans-serif; color: #000; background: #fff; width: 184mm; margin: auto }
h1 { font-size: 15pt; margin: 0 0 1mm }
h2 { font-size: 10pt; margin: 0 0 1mm }
p { margin: 0 0 3mm }
section + section { break-before: page }
@media screen { section { margin: 12mm 0 } }
.grid { display: grid; grid-template-columns: 1fr 1fr; gap: 4mm 8mm }
.answers { grid-template-columns: repeat(4, 1fr); gap: 3mm 4mm }
figure { margin: 0; break-inside: avoid }
svg { display: block; width: 100% }
.six svg { height: 69mm }
.four svg { height: 106mm }
text { font-size: 6px; text-anchor: middle }
.lines, .frame, .wave { fill: none; stroke: #000; stroke-width: .5 }
.lines { stroke: #777; stroke-width: .25 }
.frame { stroke-width: .8 }
`;

const rules =
	'Find the fleet. Ships lie across or down, and never touch, even at a corner. ' +
	'Each number counts the ship cells in its row or column. Waves are water.';

function drawSymbols(rows: Grid): string {
	return rows
		.flatMap((cells, row) =>
			[...cells].map((symbol, column) =>
				drawings[symbol]
					? `<g transform="translate(${column * 10} ${row * 10})">${drawings[symbol]}</g>`
					: '',
			),
		)
		.join('');
}

function drawBoard(puzzle: Puzzle, grid: Grid): string {
	const {rows, columns} = sizeOf(puzzle);
	const lines = [
		...range(rows).map((row) => `M0 ${row * 10}h${columns * 10}`),
		...range(columns).map((column) => `M${column * 10} 0v${rows * 10}`),
	];
	const frame = `<rect class="frame" width="${columns * 10}" height="${rows * 10}"/>`;
	return `<path class="lines" d="${lines.join('')}"/>${frame}${drawSymbols(grid)}`;
}

/** The ships side by side, in rows of at most `width` cells. */
function fleetRows(fleet: readonly number[], width: number): string[] {
	const rows: string[] = [];
	for (const length of fleet) {
		const ship = length === 1 ? 'o' : `<${'+'.repeat(length - 2)}>`;
		const last = rows.at(-1);
		if (last !== undefined && last.length + length < width) {
			rows[rows.length - 1] = `${last} ${ship}`;
		} else {
			rows.push(ship);
		}
	}

	return rows;
}

function picture(width: number, height: number, content: string): string {
	return `<svg viewBox="-1 -1 ${width + 2} ${height + 2}" preserveAspectRatio="xMinYMin">${content}</svg>`;
}

function drawPuzzle({puzzle, level}: MadePuzzle, number: number): string {
	const {rows, columns} = sizeOf(puzzle);
	const counts = [
		...puzzle.rows.map((count, row) => `<text x="${columns * 10 + 5}" y="${row * 10 + 7}">${count}</text>`),
		...puzzle.columns.map(
			(count, column) => `<text x="${column * 10 + 5}" y="${rows * 10 + 7}">${count}</text>`,
		),
	];
	// At half size, so that twice as many cells fit across.
	const fleet = fleetRows(puzzle.fleet, 2 * (columns + 1));
	const top = rows * 10 + 11;
	const ships = fleet
		.map(
			(cells, row) => `<g transform="translate(0 ${top + row * 6.5}) scale(.5)">${drawSymbols([cells])}</g>`,
		)
		.join('');
	const svg = picture(
		columns * 10 + 10,
		top + fleet.length * 6.5,
		drawBoard(puzzle, puzzle.grid) + counts.join('') + ships,
	);
	return `<figure><h2>${number}. ${capitalize(level)}</h2>${svg}</figure>`;
}

function drawAnswer({puzzle, answer}: MadePuzzle, index: number): string {
	const {rows, columns} = sizeOf(puzzle);
	const ships = answer.map((cells) => cells.replaceAll('~', '.'));
	return `<figure><h2>${index + 1}</h2>${picture(columns * 10, rows * 10, drawBoard(puzzle, ships))}</figure>`;
}

function section(title: string, note: string, layout: string, figures: readonly string[]): string {
	return `<section><h1>${title}</h1><p>${note}</p><div class="grid ${layout}">\n${figures.join('\n')}\n</div></section>`;
}

/** The output of `puzzle make --html`: one file to print, with no script and nothing to fetch. */
export function printSheet(made: readonly MadePuzzle[]): string {
	const isLarge = made.some(({puzzle}) => Math.max(puzzle.rows.length, puzzle.columns.length) > 10);
	const perPage = isLarge || made.length <= 4 ? 4 : 6;
	const figures = made.map((one, index) => drawPuzzle(one, index + 1));
	const pages = range(Math.ceil(made.length / perPage)).map((page) =>
		section(
			'Battleship solitaire',
			rules,
			perPage === 4 ? 'four' : 'six',
			figures.slice(page * perPage, (page + 1) * perPage),
		),
	);
	return [
		'<!doctype html>',
		'<html lang="en">',
		`<head><meta charset="utf-8"><title>Battleship solitaire</title><style>${style}</style></head>`,
		'<body>',
		...pages,
		section('Answers', '', 'answers', made.map(drawAnswer)),
		'</body>',
		'</html>\n',
	].join('\n');
}
