import {Box, type DOMElement} from 'ink';
import {type ReactElement, useRef} from 'react';
import {textWidth} from '../../terminal/output/text-width.ts';
import {useKeys, usePointer} from '../hooks/use-input.ts';
import type {Key} from '../keys/key.ts';
import {cycle, sidewaysOf} from '../keys/key.ts';
import type {KeyTable} from '../keys/keyboard.ts';
import {type Piece, Pieces} from './pieces.tsx';

function tabKeys(hint: string): KeyTable<'arrow' | 'tab'> {
	return {
		arrow: {keys: ['left', 'right'], label: '←→', hint, help: `Go to the next ${hint}. A click does too.`},
		tab: {keys: ['tab', 'back-tab'], help: `Go to the next ${hint}.`},
	};
}

type Props = {
	readonly names: readonly string[];
	readonly current: number;
	readonly width: number;
	/** What a tab stands for, on the key line. */
	readonly noun?: string;
	onChange(index: number): void;
};

/** A row of pages. Too narrow for them all, it shows those around the current one. */
export function Tabs({names, current, width, noun = 'page', onChange}: Props): ReactElement {
	const box = useRef<DOMElement>(null);
	const all = [...names.keys()];
	const widthOf = (tabs: readonly number[]): number =>
		tabs.reduce((sum, tab) => sum + textWidth(names[tab] ?? '') + 2, 0);
	let shown = all;
	while (shown.length > 1 && widthOf(shown) > (shown === all ? width : width - 2)) {
		shown = shown.indexOf(current) >= shown.length / 2 ? shown.slice(1) : shown.slice(0, -1);
	}

	const cells = [
		...(shown[0] === 0 ? [] : [{text: '‹', tab: (shown[0] ?? 1) - 1}]),
		...shown.map((tab) => ({text: ` ${names[tab]} `, tab})),
		...(shown.at(-1) === all.at(-1) ? [] : [{text: '›', tab: (shown.at(-1) ?? 0) + 1}]),
	];
	// Which tab each column leads to.
	const owners = cells.flatMap(({text, tab}) => new Array<number>(textWidth(text)).fill(tab));
	const turn = all.length > 1 && ((key: Key): void => onChange(cycle(all, current, sidewaysOf(key))));
	useKeys(tabKeys(noun), {arrow: turn, tab: turn});
	usePointer(box, ({type, x}) => type === 'press' && onChange(owners[x] ?? current));
	return (
		<Box ref={box}>
			<Pieces
				pieces={cells.map(({text, tab}): Piece => ({text, tone: tab === current ? 'cursor' : 'muted'}))}
			/>
		</Box>
	);
}
