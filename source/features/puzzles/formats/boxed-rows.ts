// A grid that is drawn in a box may leave its unknown cells blank, so a cell is known only by its place.

/** The ways to space a row: the characters that a cell takes, and the blanks before the first and after the last. */
const spacings = [
	{step: 1, before: 0, after: 0},
	{step: 1, before: 1, after: 1},
	{step: 2, before: 0, after: 0},
	{step: 2, before: 0, after: 1},
	{step: 2, before: 1, after: 0},
	{step: 2, before: 1, after: 1},
	{step: 3, before: 1, after: 1},
];

/** What stands between a row's two bars, with a dot for each blank cell. A row that no spacing fits is left as it is. */
export function fillBlanks(inside: string, width: number): string {
	const marks = inside.replaceAll(' ', '');
	const readings = spacings
		.filter(({step, before, after}) => before + step * (width - 1) + 1 + after === inside.length)
		.map(({step, before}) => Array.from({length: width}, (_, cell) => inside[before + step * cell]).join(''));
	const reading = readings.find((cells) => cells.replaceAll(' ', '') === marks);
	// A row that writes its unknown cells as dots has no blank ones.
	return reading && !marks.includes('.') ? reading.replaceAll(' ', '.') : inside;
}
