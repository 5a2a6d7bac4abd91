import {Text} from 'ink';
import {memo, type ReactElement} from 'react';
import {useAppearance} from '../context.ts';
import {paint} from '../paint.ts';
import type {Tone} from '../theme.ts';

/** With `below`, the text is upper half blocks: the tone's background above, and that tone's beneath. */
export type Piece = {readonly text: string; readonly tone: Tone; readonly below?: Tone};

function isAlike(a: Piece, b: Piece | undefined): boolean {
	return a.tone === b?.tone && a.below === b.below;
}

const Painted = memo(function Painted({text}: {text: string}): ReactElement {
	return <Text wrap="truncate">{text}</Text>;
});

/**
 * One row of many small pieces, which reaches Ink again only when it has changed. It is one Text, since
 * one for each piece takes several times the memory, and a server holds hundreds of screens.
 */
export function Pieces({pieces}: {pieces: readonly Piece[]}): ReactElement {
	const {theme} = useAppearance();
	const runs: string[] = [];
	let run = '';
	for (const [index, piece] of pieces.entries()) {
		run += piece.text;
		if (!isAlike(piece, pieces[index + 1])) {
			runs.push(paint(theme, run, piece.tone, piece.below));
			run = '';
		}
	}

	return <Painted text={runs.join('')} />;
}
