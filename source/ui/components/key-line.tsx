import {Box} from 'ink';
import {memo, type ReactElement, useLayoutEffect} from 'react';
import {useShell, useTerminal, useWatch} from '../context.ts';
import {type Piece, Pieces} from './pieces.tsx';

const separator = ' · ';

/** Drops hints until they fit: the others down to the first three, then the way out, which is last. Help stays. */
function fitHints(hints: readonly string[], width: number): readonly string[] {
	if (hints.join(separator).length <= width || hints.length <= 2) {
		return hints;
	}

	if (hints.length > 5) {
		return fitHints(hints.toSpliced(-3, 1), width);
	}

	const hasWayOut = hints.length > 3 && !hints.at(-1)?.startsWith('?');
	return fitHints(hints.toSpliced(hasWayOut ? -1 : -2, 1), width);
}

/** The bindings that are in force, the most needed first. */
export const KeyLine = memo(function KeyLine({width}: {width: number}): ReactElement {
	const {keyboard} = useShell();
	const terminal = useTerminal();
	const hints = useWatch(keyboard.hints);
	// biome-ignore lint/correctness/useExhaustiveDependencies: the buttons change when the hints do
	useLayoutEffect(() => {
		terminal.offer?.({keys: keyboard.buttons()});
		return (): void => terminal.offer?.({keys: []});
	}, [terminal, keyboard, hints]);
	const pieces = fitHints(hints.split('\n'), width).flatMap((hint, index): Piece[] => [
		{text: index > 0 ? separator : '', tone: 'muted'},
		{text: hint.slice(0, hint.indexOf(' ')), tone: 'strong'},
		{text: hint.slice(hint.indexOf(' ')), tone: 'muted'},
	]);
	return (
		<Box flexShrink={0} height={1}>
			<Pieces pieces={pieces} />
		</Box>
	);
});
