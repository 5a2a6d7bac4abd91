import {fonts, inHalfBlocks, spell} from '../art/lettering.ts';
import type {Piece} from '../paint.ts';
import type {Tone} from '../theme.ts';

/** A word in letters three rows high, or spaced out on one where there is no room or no half blocks. */
export function headlineRows(word: string, tone: Tone, isLarge: boolean): Piece[][] {
	const letters = spell(word, fonts.narrow);
	const blankAbove = '.'.repeat(letters[0]?.length ?? 0);
	const rows = isLarge ? inHalfBlocks([blankAbove, ...letters]) : [[...word].join(' ')];
	return rows.map((text) => [{text, tone}]);
}
