import {fitText, textWidth} from '../terminal/text-width.ts';

/** Rows of text, with their columns lined up. */
export function inColumns(rows: readonly (readonly string[])[]): string[] {
	const widths = (rows[0] ?? []).map((_, column) =>
		Math.max(...rows.map((row) => textWidth(row[column] ?? ''))),
	);
	return rows.map((row) =>
		row
			.map((text, column) => fitText(text, widths[column] ?? 0))
			.join('  ')
			.trimEnd(),
	);
}
