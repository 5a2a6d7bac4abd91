import {Box, type DOMElement} from 'ink';
import {type ReactElement, useId, useLayoutEffect, useRef, useState} from 'react';
import {graphemes, textWidth} from '../../terminal/output/text-width.ts';
import {useIsActive, useSize, useTerminal} from '../context.ts';
import {useKeys, usePaste, useRealCursor} from '../hooks/use-input.ts';
import {isCharacter} from '../keys/key.ts';
import type {KeyTable} from '../keys/keyboard.ts';
import {Line, Span} from './text.tsx';

const fieldKeys = {
	submit: {keys: ['enter'], hint: 'confirm', help: 'Confirm the text.'},
	cancel: {keys: ['escape'], label: 'esc', hint: 'cancel', help: 'Leave it as it was.'},
	clear: {keys: ['ctrl-u'], label: 'ctrl+u', hint: 'clear', help: 'Rub out all of it.'},
	rubOut: {keys: ['backspace', 'delete'], help: 'Rub out the last character.'},
} satisfies KeyTable;

/** With its label: the width of the usual page. */
const widestField = 78;

type Props = {
	readonly label: string;
	readonly initial?: string;
	/** The most that the text may take. A field wider than the page shows its end. */
	readonly columns: number;
	/** What Enter is called on the key line. */
	readonly verb?: string;
	onChange?(text: string): void;
	onSubmit(text: string): void;
	onCancel(): void;
};

/** Lets a touch screen show a field of its own for the same text. */
function useOfferedField(label: string, text: string): void {
	const [terminal, isActive, id] = [useTerminal(), useIsActive(), useId()];
	useLayoutEffect(() => {
		if (!isActive) {
			return undefined;
		}

		terminal.offer?.({field: {id, label, text}});
		return (): void => terminal.offer?.({field: undefined});
	}, [terminal, isActive, id, label, text]);
}

/** A short text typed at its end. Backspace takes a whole character, whatever its script. */
export function TextField(props: Props): ReactElement {
	const {label, initial = '', columns, verb = 'confirm', onChange, onSubmit, onCancel} = props;
	const box = useRef<DOMElement>(null);
	const [text, keepText] = useState(initial);
	const setText = (changed: string): void => {
		keepText(changed);
		onChange?.(changed);
	};

	const width = Math.min(columns, Math.min(widestField, useSize().columns - 2) - label.length - 4);
	const append = (typed: string): void => {
		let longer = text;
		for (const character of typed.replace(/[\p{Cc}\p{Bidi_Control}\ufffd]/gu, '')) {
			// The first character cannot be one that joins on to whatever comes before it.
			const fits = textWidth(longer + character) <= columns && textWidth(longer + character) > 0;
			longer += fits && longer.length < columns * 5 ? character : '';
		}

		setText(longer);
	};

	useOfferedField(label, text);
	usePaste((paste) => append(paste.text.trim().replaceAll('\n', ' ')));
	useKeys(
		{...fieldKeys, submit: {...fieldKeys.submit, hint: verb}},
		{
			submit: () => onSubmit(text),
			cancel: onCancel,
			clear: () => setText(''),
			rubOut: () => setText(graphemes(text).slice(0, -1).join('')),
			otherwise: (key) => isCharacter(key) && append(key),
		},
		'focus',
	);
	const shown = graphemes(text).slice(-width);
	while (textWidth(shown.join('')) > width) {
		shown.shift();
	}

	const used = textWidth(shown.join(''));
	useRealCursor(box, {x: label.length + 3 + used, y: 0});
	return (
		<Box ref={box} flexShrink={0}>
			<Line>
				<Span tone="accent">{label}:</Span>{' '}
				<Span tone="field">{` ${shown.join('')}${' '.repeat(width - used)} `}</Span>
			</Line>
		</Box>
	);
}
