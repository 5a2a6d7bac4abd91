import {Box, type DOMElement} from 'ink';
import {type ReactElement, useRef} from 'react';
import {useKey, usePointer} from '../hooks/use-input.ts';
import {cycle, sidewaysOf} from '../keyboard.ts';
import {Line, Span} from './text.tsx';

type Props = {
	readonly names: readonly string[];
	readonly current: string;
	readonly width: number;
	onChange(name: string): void;
};

/** A row of pages, turned with the side arrows, Tab or the mouse. Too narrow, it shows the current one. */
export function Tabs({names, current, width, onChange}: Props): ReactElement {
	const box = useRef<DOMElement>(null);
	// Which tab each column belongs to.
	const owners = names.flatMap((name) => new Array<string>(name.length + 2).fill(name));
	const fits = owners.length <= width;
	useKey((key) => sidewaysOf(key) !== 0 && onChange(cycle(names, current, sidewaysOf(key))));
	usePointer(
		box,
		({type, x}) => type === 'press' && onChange(fits ? (owners[x] ?? current) : cycle(names, current, 1)),
	);
	return (
		<Box ref={box}>
			<Line>
				{!fits && '‹ '}
				{(fits ? names : [current]).map((name) => (
					<Span key={name} tone={name === current ? 'cursor' : 'muted'}>{` ${name} `}</Span>
				))}
				{!fits && ' ›'}
			</Line>
		</Box>
	);
}
