const lookalikes: Readonly<Record<string, string>> = {
	'+': '╭╮╰╯┌┐└┘',
	'-': '─–',
	'|': '│',
	'.': '·…▂░',
	'#': '■█▇▀',
	'=': '▄▅▆━',
	':': '▃',
	_: '▁',
	x: '×',
	'*': '•',
	'>': '›→',
	'<': '‹←',
	'^': '↑',
	v: '↓',
};

const replacements = new Map(
	Object.entries(lookalikes).flatMap(([ascii, glyphs]) =>
		[...glyphs].map((glyph) => [glyph, ascii] as const),
	),
);

/** One ASCII character for one cell: a lookalike, the letter without its accent, or `?`. */
export function toAscii(glyph: string): string {
	const base = glyph.normalize('NFD').charAt(0);
	return replacements.get(glyph) ?? (base >= ' ' && base <= '~' ? base : '?');
}
