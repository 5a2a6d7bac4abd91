import {Box, type DOMElement} from 'ink';
import {memo, type ReactElement, useLayoutEffect, useRef, useState} from 'react';
import {useShell, useTerminal, useWatch} from '../context.ts';
import {useHasMouse, useMouse} from '../hooks/use-input.ts';
import {hintPages, moreMark, separator, widthOf} from '../keys/hint-pages.ts';
import {arrows, type Key, keyCaps} from '../keys/key.ts';
import type {LiveBinding} from '../keys/keyboard.ts';
import {type Button, clickAt} from './buttons.ts';
import {Pieces} from './pieces.tsx';

const moreInWords = `${separator}more${moreMark}`;

/** Each key of a hint is a button of its own. Its word presses the first, or of arrows the one that goes forward. */
function buttonsOf(binding: LiveBinding, press: (key: Key) => void, explain: () => void): Button[] {
	const {label, hint} = binding;
	const caps = keyCaps(binding);
	const main = caps.findLast(({key}) => arrows.includes(key)) ?? caps[0];
	if (!main) {
		return [
			{text: label, tone: 'strong', onClick: explain},
			{text: ` ${hint}`, tone: 'muted', onClick: explain},
		];
	}

	const between = label.includes('/') ? '/' : '';
	return [
		...caps.map(
			({text, key}, index): Button => ({
				text: index > 0 ? between + text : text,
				tone: 'strong',
				onClick: (): void => press(key),
			}),
		),
		{text: ` ${hint}`, tone: 'muted', onClick: (): void => press(main.key)},
	];
}

/** The bindings that are in force, the most needed first. A touch screen has the page's own buttons instead. */
export const KeyLine = memo(function KeyLine({width}: {width: number}): ReactElement | null {
	const {keyboard, status} = useShell();
	const terminal = useTerminal();
	const hasMouse = useHasMouse();
	const box = useRef<DOMElement>(null);
	const hints = useWatch(keyboard.hints);
	const [turned, setTurned] = useState({hints, times: 0});
	if (turned.times > 0 && turned.hints !== hints) {
		setTurned({hints, times: 0});
	}

	// biome-ignore lint/correctness/useExhaustiveDependencies: the buttons change when the hints do
	useLayoutEffect(() => {
		terminal.offer?.({keys: keyboard.buttons()});
		return (): void => terminal.offer?.({keys: []});
	}, [terminal, keyboard, hints]);

	const pages = hintPages(
		keyboard.bindings().filter(({hint}) => hint),
		width,
	);
	const page = pages[turned.times % pages.length] ?? [];
	const buttons = page.flatMap((binding, index): Button[] => [
		{text: index > 0 ? separator : '', tone: 'muted'},
		...buttonsOf(
			binding,
			(key) => terminal.pressKey(key),
			() => status.say(binding.help, 'muted'),
		),
	]);
	if (pages.length > 1 && hasMouse) {
		buttons.push({
			text: widthOf(page) + moreInWords.length <= width ? moreInWords : moreMark,
			tone: 'muted',
			onClick: (): void => setTurned({hints, times: turned.times + 1}),
		});
	}

	useMouse(box, ({type, x}) => type === 'press' && clickAt(buttons, x));
	if (terminal.capabilities.isTouchScreen) {
		return null;
	}

	return (
		<Box ref={box} flexShrink={0} height={1}>
			<Pieces pieces={buttons} />
		</Box>
	);
});
