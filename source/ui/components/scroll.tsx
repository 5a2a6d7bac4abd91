import {Box, type DOMElement, measureElement} from 'ink';
import {type ReactElement, type ReactNode, useLayoutEffect, useRef, useState} from 'react';
import {useKeys, usePointer} from '../hooks/use-input.ts';
import {clamp, stepOf} from '../keys/key.ts';
import type {KeyTable} from '../keys/keyboard.ts';

const scrollKeys = {
	scroll: {keys: ['up', 'down'], label: '↑↓', hint: 'scroll', help: 'Scroll the page.'},
} satisfies KeyTable;

/** A viewport of a fixed height. The arrow keys and the wheel scroll it if its content is taller. */
export function Scroll({rows, children}: {rows: number; children: ReactNode}): ReactElement {
	const box = useRef<DOMElement>(null);
	const content = useRef<DOMElement>(null);
	const [hidden, setHidden] = useState(0);
	const [wanted, setWanted] = useState(0);
	const first = clamp(wanted, 0, hidden);
	useLayoutEffect(() => setHidden(content.current ? measureElement(content.current).height - rows : 0));
	useKeys(scrollKeys, {scroll: hidden > 0 && ((key): void => setWanted(first + (stepOf(key)?.rows ?? 0)))});
	usePointer(box, (mouse) => mouse.type === 'wheel' && setWanted(first + mouse.rows));
	return (
		<Box ref={box} height={rows} overflowY="hidden" alignItems="flex-start">
			<Box ref={content} flexDirection="column" marginTop={-first}>
				{children}
			</Box>
		</Box>
	);
}
