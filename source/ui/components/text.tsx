import {Text} from 'ink';
import type {ReactElement, ReactNode} from 'react';
import {useAppearance} from '../context.ts';
import type {Tone} from '../theme.ts';
import {type Piece, Pieces} from './pieces.tsx';
import {wrapWords} from './rows.ts';

type Props = {readonly tone?: Tone; readonly children?: ReactNode};

/** Text in one of the theme's tones: part of a line, or by itself a paragraph that wraps. */
export function Span({tone = 'plain', children}: Props): ReactElement {
	return <Text {...useAppearance().theme[tone]}>{children}</Text>;
}

/** Exactly one row, cut short if it must be. */
export function Line({tone = 'plain', children = ' '}: Props): ReactElement {
	return (
		<Text {...useAppearance().theme[tone]} wrap="truncate">
			{children}
		</Text>
	);
}

type FigureProps = {
	readonly label: string;
	readonly value: string | number;
	readonly width: number;
	readonly tone?: Tone;
};

export function figurePieces({label, value, width, tone = 'strong'}: FigureProps): Piece[] {
	return [
		{text: label, tone: 'muted'},
		{text: String(value).padStart(width - label.length), tone},
	];
}

/** A label on the left and its value on the right. */
export function Figure(props: FigureProps): ReactElement {
	return <Pieces pieces={figurePieces(props)} />;
}

/** Text that wraps at a width. Unlike Ink's own wrapping, it begins no line with a space. */
export function Paragraph({
	text,
	width,
	tone,
}: {
	text: string | undefined;
	width: number;
	tone?: Tone;
}): ReactElement | null {
	return text ? <Span tone={tone}>{wrapWords(text, width)}</Span> : null;
}
