import {Box, type DOMElement} from 'ink';
import SelectInput from 'ink-select-input';
import {createContext, type ReactElement, useContext, useRef, useState} from 'react';
import {fitText, textWidth} from '../../terminal/output/text-width.ts';
import {type Piece, Pieces} from '../components/pieces.tsx';
import {LayerContext, useShell, useWatch} from '../context.ts';
import {useKeys, usePointer, useRealCursor} from '../hooks/use-input.ts';
import {clamp, cycle, stepOf} from '../keys/key.ts';
import type {KeyTable} from '../keys/keyboard.ts';

export type MenuItem = {
	/** Tells items apart when their labels change or repeat. */
	readonly id?: string;
	readonly label: string;
	/** Short of room, it loses the parts after each ` · ` before any word is cut. */
	readonly detail?: string;
	onSelect(): void;
	onHighlight?(): void;
	/** For an item that steps through choices: how many places to go. */
	onStep?(places: number): void;
};

type RowText = {
	readonly label: string;
	readonly detail: string;
	/** An arrow if the list goes on that way, or else a space. */
	readonly more: string;
};

const RowsContext = createContext<ReadonlyMap<string, RowText>>(new Map());

function NoIndicator(): null {
	return null;
}

function Row({isSelected, label: id}: {isSelected?: boolean; label: string}): ReactElement | null {
	const row = useContext(RowsContext).get(id);
	if (!row) {
		return null;
	}

	const pieces: Piece[] = [
		{text: isSelected ? '› ' : `${row.more} `, tone: isSelected ? 'accent' : 'muted'},
		{text: ` ${row.label} `, tone: isSelected ? 'cursor' : 'plain'},
		{text: row.detail, tone: isSelected ? 'plain' : 'muted'},
	];
	return <Pieces pieces={pieces} />;
}

function idOf(item: MenuItem): string {
	return item.id ?? item.label;
}

function menuKeys(verb: string): KeyTable<'move' | 'step' | 'choose'> {
	return {
		move: {keys: ['up', 'down'], label: '↑↓', hint: 'move', help: 'Move through the list. So do j and k.'},
		step: {keys: ['left', 'right', ' '], label: '←→', hint: 'change', help: 'Change this choice.'},
		choose: {
			keys: ['enter'],
			hint: verb,
			help: 'Choose this entry. 1 to 9, or a click, choose one directly.',
		},
	};
}

/** ink-select-input hears these keys for itself. */
const leftToTheList = (): void => {};

type Props = {
	readonly items: readonly MenuItem[];
	readonly width: number;
	/** The most rows to show; a longer list scrolls. */
	readonly limit?: number;
	/** The id of the item to start on. */
	readonly initial?: string;
	/** What Enter is called on the key line. */
	readonly verb?: string;
};

/** A list to choose from, by arrows, number or mouse. The highlight stays on its item as the list changes. */
export function Menu({items, width, limit = items.length, initial, verb = 'choose'}: Props): ReactElement {
	const box = useRef<DOMElement>(null);
	const isListening = !useWatch(useShell().keyboard.isFocusTaken) && items.length > 0;
	const {memory} = useContext(LayerContext);
	const [highlighted, setHighlighted] = useState(initial ?? memory.highlighted);
	const ids = items.map(idOf);
	const index = Math.max(
		0,
		items.findIndex((item) => idOf(item) === highlighted),
	);
	const first = clamp(index - Math.floor(limit / 2), 0, items.length - limit);
	const {onStep} = items[index] ?? {};
	useKeys(
		menuKeys(verb),
		{
			move: leftToTheList,
			choose: leftToTheList,
			step: onStep && ((key): void => onStep(stepOf(key)?.columns ?? 1)),
		},
		'widget',
	);
	usePointer(box, ({type, y}) => type === 'press' && items[first + y]?.onSelect());
	useRealCursor(box, isListening ? {x: 1, y: index - first} : undefined);

	const labelWidth = Math.min(width - 4, Math.max(...items.map(({label}) => textWidth(label))));
	const detailWidth = width - labelWidth - 5;
	const scrollArrow = (row: number): string => {
		if (row === 0 && first > 0) {
			return '↑';
		}

		return row === limit - 1 && first + limit < items.length ? '↓' : ' ';
	};

	const rows = new Map(
		items.slice(first, first + limit).map((item, row) => [
			idOf(item),
			{
				label: fitText(item.label, labelWidth),
				detail: item.detail && detailWidth > 3 ? ` ${fitDetail(item.detail, detailWidth)}` : '',
				more: scrollArrow(row),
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
					isFocused={isListening}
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
	const onStep = (places: number): void => choose(cycle(choices, current, places));
	return {label, detail: describe(current), onStep, onSelect: (): void => onStep(1)};
}

/** As many of a detail's parts as fit whole, from the first. */
function fitDetail(detail: string, width: number): string {
	const parts = detail.split(' · ');
	return textWidth(detail) <= width || parts.length === 1
		? fitText(detail, width).trimEnd()
		: fitDetail(parts.slice(0, -1).join(' · '), width);
}

/** One page of a long list as menu items, in `rows` rows. The last item opens the next page. */
export function usePages<Entry>(
	entries: readonly Entry[],
	rows: number,
	moreLabel: string,
	toItem: (entry: Entry) => MenuItem,
): MenuItem[] {
	const [first, setFirst] = useState(0);
	if (entries.length <= rows) {
		return entries.map(toItem);
	}

	const start = first < entries.length ? first : 0;
	const end = start + Math.max(1, rows - 1);
	return [...entries.slice(start, end).map(toItem), {label: moreLabel, onSelect: (): void => setFirst(end)}];
}
