import {quote} from '../../engine/refusal.ts';

/** Each symbol of a grid, and the other characters that people type or paste for it. */
const spellings = {
	'.': '.·•_-–—',
	'~': '~≈˜wW',
	o: 'oO○●◯',
	'<': '<◀◄◁',
	'>': '>▶►▷',
	'^': '^ˆ▲△',
	v: 'vV▼▽',
	'+': '+■',
	'#': '#',
};

const symbolOf = new Map(
	Object.entries(spellings).flatMap(([symbol, characters]) =>
		[...characters].map((character) => [character, symbol] as const),
	),
);

export function isSymbol(character: string): boolean {
	return symbolOf.has(character);
}

/** The cells of one row, or why they cannot be read. Spaces are passed over. */
export function readCells(text: string): {cells: string} | {fault: string} {
	const characters = [...text.replace(/\s/g, '')];
	const wrong = characters.find((character) => !isSymbol(character));
	return wrong === undefined
		? {cells: characters.map((character) => symbolOf.get(character)).join('')}
		: {
				fault: `${quote(wrong)} is not a cell; type . for unknown, ~ for water, or one of o < > ^ v + # for a ship`,
			};
}
