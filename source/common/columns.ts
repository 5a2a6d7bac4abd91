import stringWidth from 'string-width';

/** Rows of text, with their columns lined up. */
export function inColumns(
	rows: readonly (readonly string[])[],
	isFlushRight = (_column: number): boolean => false,
): string[] {
	const widths = (rows[0] ?? []).map((_, column) =>
		Math.max(...rows.map((row) => stringWidth(row[column] ?? ''))),
	);
	const pad = (text: string, column: number): string => {
		const padding = ' '.repeat((widths[column] ?? 0) - stringWidth(text));
		return isFlushRight(column) ? padding + text : text + padding;
	};

	return rows.map((row) => row.map(pad).join('  ').trimEnd());
}
