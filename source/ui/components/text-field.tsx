import {Box, type DOMElement} from 'ink';
import {type ReactElement, useRef, useState} from 'react';
import {graphemes, textWidth} from '../../terminal/text-width.ts';
import {useKey, usePaste, useRealCursor} from '../hooks/use-input.ts';
import {isCharacter} from '../keyboard.ts';
import {Line, Span} from './text.tsx';

type Props = {
	readonly label: string;
	readonly initial?: string;
	readonly columns: number;
	onSubmit(text: string): void;
	onCancel(): void;
};

/** A short text typed at its end. Backspace takes a whole character, whatever its script. */
export function TextField({label, initial = '', columns, onSubmit, onCancel}: Props): ReactElement {
	const box = useRef<DOMElement>(null);
	const [text, setText] = useState(initial);
	const append = (typed: string): void => {
		let longer = text;
		for (const character of typed.replace(/[\p{Cc}\p{Bidi_Control}]/gu, '')) {
			// The first character cannot be one that joins on to whatever comes before it.
			const fits = textWidth(longer + character) <= columns && textWidth(longer + character) > 0;
			longer += fits && longer.length < columns * 5 ? character : '';
		}

		setText(longer);
	};

	usePaste(append);
	useKey(
		(key) => {
			if (key === 'enter') {
				onSubmit(text);
			} else if (key === 'escape') {
				onCancel();
			} else if (key === 'backspace' || key === 'delete' || key === 'ctrl-u') {
				setText(key === 'ctrl-u' ? '' : graphemes(text).slice(0, -1).join(''));
			} else if (isCharacter(key)) {
				append(key);
			}
		},
		{isExclusive: true},
	);
	useRealCursor(box, {x: label.length + 3 + textWidth(text), y: 0});
	return (
		<Box ref={box} flexDirection="column">
			<Line>
				<Span tone="accent">{label}:</Span>{' '}
				<Span tone="water">{` ${text}${' '.repeat(Math.max(0, columns - textWidth(text)))} `}</Span>
			</Line>
			<Line tone="muted">Enter confirms, Esc cancels</Line>
		</Box>
	);
}
