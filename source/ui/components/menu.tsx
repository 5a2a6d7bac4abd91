import {Box, type DOMElement} from 'ink';
import SelectInput from 'ink-select-input';
import {createContext, type ReactElement, useContext, useRef, useState} from 'react';
import {fitText, textWidth} from '../../terminal/text-width.ts';
import {LayerContext, useShell, useWatch} from '../context.ts';
import {useKey, usePointer, useRealCursor} from '../hooks/use-input.ts';
import {cycle, type Key, stepOf} from '../keyboard.ts';
import {type Piece, Pieces} from './pieces.tsx';

export type MenuItem = {
	/** Tells items apart when their labels change or repeat. */
	readonly id?: string;
	readonly label: string;
	readonly detail?: string;
	onSelect(): void;
	onHighlight?(): void;
	/** Gets the other keys while the item is highlighted. */
	onKey?(key: Key): void;
};

const RowsContext = createContext<ReadonlyMap<string, {label: string; detail: string}>>(new Map());

function NoIndicator(): null {
	return null;
}

function Row({isSelected, label: id}: {isSelected?: boolean; label: string}): ReactElement {
	const {label = '', detail = ''} = useContext(RowsContext).get(id) ?? {};
	const pieces: Piece[] = [
		{text: isSelected ? '› ' : '  ', tone: 'accent'},
		{text: ` ${label} `, tone: isSelected ? 'cursor' : 'plain'},
		{text: detail, tone: isSelected ? 'plain' : 'muted'},
	];
	return <Pieces pieces={pieces} />;
}

function idOf(item: MenuItem): string {
	return item.id ?? item.label;
}

type Props = {readonly items: readonly MenuItem[]; readonly width: number; readonly isFocused?: boolean};

/** A list to choose from, by arrows, number or mouse. The highlight stays on its item as the list changes. */
export function Menu({items, width, isFocused = true}: Props): ReactElement {
	const box = useRef<DOMElement>(null);
	const isAsking = useWatch(useShell().status).question !== undefined;
	const isListening = isFocused && !isAsking;
	const {memory} = useContext(LayerContext);
	const [highlighted, setHighlighted] = useState(memory.highlighted);
	const ids = items.map(idOf);
	const index = Math.max(0, ids.indexOf(highlighted ?? ''));
	useKey((key) => items[index]?.onKey?.(key));
	usePointer(box, ({type, y}) => type === 'press' && items[y]?.onSelect());
	useRealCursor(box, isListening ? {x: 1, y: index} : undefined);

	const labelWidth = Math.min(width - 4, Math.max(...items.map(({label}) => textWidth(label))));
	const detailWidth = width - labelWidth - 5;
	const rows = new Map(
		items.map((item) => [
			idOf(item),
			{
				label: fitText(item.label, labelWidth),
				detail: item.detail && detailWidth > 3 ? ` ${fitText(item.detail, detailWidth).trimEnd()}` : '',
			},
		]),
	);
	return (
		<Box ref={box} width={width} flexDirection="column">
			<RowsContext value={rows}>
				<SelectInput
					key={ids.join('\n')}
					items={ids.map((id) => ({label: id, value: id}))}
					initialIndex={index}
					isFocused={isListening && items.length > 0}
					indicatorComponent={NoIndicator}
					itemComponent={Row}
					onHighlight={({value}): void => {
						memory.highlighted = value;
						setHighlighted(value);
						items[ids.indexOf(value)]?.onHighlight?.();
					}}
					onSelect={({value}): void => items[ids.indexOf(value)]?.onSelect()}
				/>
			</RowsContext>
		</Box>
	);
}

/** An item that steps through choices, forward on Enter and either way on the arrows. */
export function choiceItem<Choice>(
	label: string,
	choices: readonly Choice[],
	current: Choice,
	choose: (choice: Choice) => void,
	describe: (choice: Choice) => string = String,
): MenuItem {
	return {
		label,
		detail: describe(current),
		onSelect: (): void => choose(cycle(choices, current, 1)),
		onKey(key: Key): void {
			const places = stepOf(key)?.columns;
			if (places || key === ' ') {
				choose(cycle(choices, current, places ?? 1));
			}
		},
	};
}
