import {quote} from '../../../engine/refusal.ts';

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
/** Some publishers name a ship's ends by the compass, and its middle `m`. Then `w` is not water. */
const compassSpellings = {'^': 'nN', '>': 'eE', v: 'sS', '<': 'wW', '+': 'mM'};

function byCharacter(table: Readonly<Record<string, string>>): Map<string, string> {
	return new Map(
		Object.entries(table).flatMap(([symbol, characters]) =>
			[...characters].map((character) => [character, symbol] as const),
		),
	);
}

const usualSymbols = byCharacter(spellings);
const compassSymbols = new Map([...usualSymbols, ...byCharacter(compassSpellings)]);

/** How the characters of one grid are read. */
export type Alphabet = {
	readonly symbols: ReadonlyMap<string, string>;
	/** What was taken for granted, which is worth saying unless the puzzle then has one answer. */
	readonly doubt?: string;
};

export function isSymbol(character: string): boolean {
	return usualSymbols.has(character);
}

/** Chooses by all of a grid's cells. One that draws any end as an arrow does not use the compass. */
export function alphabetOf(cells: string): Alphabet {
	const hasArrows = [...cells].some((character) => /[<>^v]/.test(usualSymbols.get(character) ?? character));
	if (hasArrows) {
		return {symbols: usualSymbols};
	}

	if (/[nesm]/i.test(cells)) {
		return {
			symbols: compassSymbols,
			doubt: 'n, e, s and w were read as the ends of ships, by the compass, and m as a middle',
		};
	}

	return /w/i.test(cells)
		? {symbols: usualSymbols, doubt: 'w was read as water, so write < if it is the west end of a ship'}
		: {symbols: usualSymbols};
}

/** The cells of one row, or why they cannot be read. Spaces are passed over. */
export function readCells(text: string, {symbols}: Alphabet): {cells: string} | {fault: string} {
	const characters = [...text.replace(/\s/g, '')];
	const wrong = characters.find((character) => !symbols.has(character));
	return wrong === undefined
		? {cells: characters.map((character) => symbols.get(character)).join('')}
		: {
				fault: `${quote(wrong)} is not a cell; type . for unknown, ~ for water, or one of o < > ^ v + # for a ship`,
			};
}
