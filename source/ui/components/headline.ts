import {fonts, inHalfBlocks, spell} from '../art/lettering.ts';
import type {Piece} from '../paint.ts';
import type {Tone} from '../theme.ts';

/** A word in letters three rows high. */
export function headlineRows(word: string, tone: Tone): Piece[][] {
	const letters = spell(word, fonts.narrow);
	const blankAbove = '.'.repeat(letters[0]?.length ?? 0);
	return inHalfBlocks([blankAbove, ...letters]).map((text) => [{text, tone}]);
}
