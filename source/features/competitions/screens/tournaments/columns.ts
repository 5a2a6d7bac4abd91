// A tournament's pages are lists that stand side by side, each under its own heading.

import {textWidth} from '../../../../terminal/output/text-width.ts';
import {clamp} from '../../../../ui/keys/key.ts';
import type {Piece} from '../../../../ui/piece.ts';

export type Row = readonly Piece[];

/** `top` stays in place while the `rows` scroll. */
export type Column = {readonly width: number; readonly top: readonly Row[]; readonly rows: readonly Row[]};

export const columnGap = 3;

export function spaces(columns: number): Piece {
	return {text: ' '.repeat(Math.max(0, columns)), tone: 'plain'};
}

export function widthOf(row: Row): number {
	return row.reduce((sum, {text}) => sum + textWidth(text), 0);
}

/** How many rows of the fullest column are out of sight. */
export function hiddenRows(columns: readonly Column[], height: number): number {
	return Math.max(
		0,
		...columns.map(({top, rows}) =>
			top.length + rows.length > height ? top.length + rows.length - height + 1 : 0,
		),
	);
}

/** `skip` says how many rows to pass over in a column that has `total`, and room for `room`. */
export function sideBySide(
	columns: readonly Column[],
	height: number,
	skip: (total: number, room: number) => number,
): Row[] {
	const shown = columns.map(({top, rows}): readonly Row[] => {
		const room = Math.max(1, height - top.length - 1);
		if (rows.length <= room + 1) {
			return [...top, ...rows];
		}

		const first = clamp(skip(rows.length, room), 0, rows.length - room);
		const more = [first > 0 ? '↑' : '', first + room < rows.length ? '↓' : ''].join('');
		return [...top, ...rows.slice(first, first + room), [{text: `${more} more`, tone: 'muted'}]];
	});
	return Array.from({length: Math.min(height, Math.max(0, ...shown.map(({length}) => length)))}, (_, y) =>
		columns.flatMap(({width}, x) => {
			const row = shown[x]?.[y] ?? [];
			return [spaces(x === 0 ? 0 : columnGap), ...row, spaces(width - widthOf(row))];
		}),
	);
}
