import {Text} from 'ink';
import {memo, type ReactElement} from 'react';
import {useAppearance} from '../context.ts';
import type {Look, Theme, Tone} from '../theme.ts';

/** With `below`, the text is upper half blocks: the tone's background above, and that tone's beneath. */
export type Piece = {readonly text: string; readonly tone: Tone; readonly below?: Tone};

function isAlike(a: Piece, b: Piece | undefined): boolean {
	return a.tone === b?.tone && a.below === b.below;
}

function joinAlike(pieces: readonly Piece[]): Piece[] {
	const joined: Piece[] = [];
	for (const piece of pieces) {
		const text = isAlike(piece, joined.at(-1)) ? (joined.pop()?.text ?? '') + piece.text : piece.text;
		joined.push({...piece, text});
	}

	return joined;
}

function lookOf(theme: Theme, {tone, below}: Piece): Look {
	return below
		? {color: theme[tone].backgroundColor, backgroundColor: theme[below].backgroundColor}
		: theme[tone];
}

type Props = {readonly pieces: readonly Piece[]};

function isSameRow({pieces: a}: Props, {pieces: b}: Props): boolean {
	return (
		a.length === b.length &&
		a.every((piece, index) => isAlike(piece, b[index]) && piece.text === b[index]?.text)
	);
}

/** One row of many small pieces. It is rendered again only when one of them has changed. */
export const Pieces = memo(function Pieces({pieces}: Props): ReactElement {
	const {theme} = useAppearance();
	return (
		<Text wrap="truncate">
			{joinAlike(pieces).map((piece, index) => (
				// biome-ignore lint/suspicious/noArrayIndexKey: a piece is known only by its place in the row
				<Text key={index} {...lookOf(theme, piece)}>
					{piece.text}
				</Text>
			))}
		</Text>
	);
}, isSameRow);
