import type {Location} from '../../../engine/location.ts';
import {parseLocation, parseLocations} from '../../../engine/notation/notation.ts';
import {isRefusal, quote, type Refusal, refuse} from '../../../engine/refusal.ts';
import type {PuzzleAction} from '../protocol.ts';
import {range, type Size} from '../rules/puzzle.ts';

const words = [
	'hint',
	'check',
	'board',
	'status',
	'help',
	'quit',
	'warnings on',
	'warnings off',
	'autofill on',
	'autofill off',
] as const;
const actionsWithoutCells = ['undo', 'redo', 'bookmark', 'return'] as const;

type PuzzleMove = {readonly action: PuzzleAction; readonly cells?: readonly Location[]};
export type PuzzleLine = PuzzleMove | (typeof words)[number];

export const puzzleHelp: readonly string[] = [
	'ship B3 B4       mark cells as ship; B3-B5 is a run of cells',
	'water C1         mark cells as water',
	'clear B3         take marks away',
	'fill C, fill 5   make water of the rest of a row or a column',
	'hint             say where to look; again for the reason; again for the move',
	'check            say whether any mark is wrong',
	'undo, redo       take a move back, or make it again',
	'bookmark         remember this position',
	'return           go back to the bookmark, or else to the start',
	'warnings off     stop listing broken rules; warnings on lists them again',
	'autofill off     stop filling in the water round ships; autofill on fills it again',
	'board, status    print the board, or the time and what is left',
	'quit             leave; every move is already saved',
];

function between(from: number, to: number): number[] {
	return range(Math.abs(to - from) + 1).map((step) => Math.min(from, to) + step);
}

/** Cells, among which `B3-B5` stands for all from one to the other. */
function parseCells(size: Size, text: string): Location[] | Refusal {
	const runPattern = /([a-z]\d+) ?(?:-|to) ?([a-z]\d+)/gi;
	const runs = [...text.matchAll(runPattern)].map(([, first, last]) => {
		const ends = parseLocations(size, `${first} ${last}`);
		if (isRefusal(ends)) {
			return ends;
		}

		const [from, to] = ends as [Location, Location];
		return between(from.row, to.row).flatMap((row) =>
			between(from.column, to.column).map((column) => ({row, column})),
		);
	});
	const rest = text.replace(runPattern, ' ').replace(/^[ ,;]+|[ ,;]+$/g, '');
	const parts = [...runs, rest === '' && runs.length > 0 ? [] : parseLocations(size, rest)];
	return parts.find(isRefusal) ?? (parts as Location[][]).flat();
}

function parseFill(size: Size, text: string): PuzzleMove | Refusal {
	const [, row, column] = /^(?:(?:row )?([a-z])|(?:col(?:umn)? )?(\d{1,3}))$/.exec(text) ?? [];
	const cell = parseLocation(size, `${row ?? 'a'}${column ?? 1}`);
	return (row ?? column) === undefined || isRefusal(cell)
		? refuse('Name one row or column of the board, as in "fill C" or "fill 5"')
		: {action: row ? 'fillRow' : 'fillColumn', cells: [cell]};
}

export function parsePuzzleLine(size: Size, typed: string): PuzzleLine | Refusal {
	const line = typed
		.toLowerCase()
		.replace(/^\?$/, 'help')
		.replace(/^mark$/, 'bookmark');
	const action = actionsWithoutCells.find((name) => name === line);
	const known = action ? {action} : words.find((word) => word === line);
	if (known) {
		return known;
	}

	const [, verb, rest = ''] = /^(ship|water|clear|fill)\b[ :]*(.*)$/.exec(line) ?? [];
	if (verb === 'ship' || verb === 'water' || verb === 'clear') {
		const cells = rest === '' ? refuse(`Name the cells, as in "${verb} B3 B4"`) : parseCells(size, rest);
		return isRefusal(cells) ? cells : {action: verb, cells};
	}

	return verb
		? parseFill(size, rest)
		: refuse(`${quote(typed)} is not a command; type "ship B3", "water B3", or help for the rest`);
}
