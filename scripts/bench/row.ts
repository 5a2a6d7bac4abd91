/** One line of the benchmark's table. A figure that is only reported has no target. */
export type Row = {
	readonly measure: string;
	readonly result: string;
	readonly target?: string;
	readonly met?: boolean;
};

export function printTable(rows: readonly Row[]): string {
	const lines = [
		['Measure', 'Result', 'Target', 'Met'],
		...rows.map(({measure, result, target = '', met}) => [
			measure,
			result,
			target,
			met === undefined ? '' : met ? 'yes' : 'NO',
		]),
	];
	const widthOf = (column: number): number => Math.max(...lines.map((line) => line[column]?.length ?? 0));
	return lines
		.map((line) =>
			line
				.map((cell, column) => cell.padEnd(widthOf(column)))
				.join('  ')
				.trimEnd(),
		)
		.join('\n');
}
