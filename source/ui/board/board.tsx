import {Box, type DOMElement} from 'ink';
import {type ReactElement, type RefObject, useMemo, useRef, useSyncExternalStore} from 'react';
import type {Location} from '../../engine/location.ts';
import type {Watchable} from '../../play/observable.ts';
import {Panel} from '../components/panel.tsx';
import {Painted} from '../components/pieces.tsx';
import {useAppearance} from '../context.ts';
import {usePointer, useRealCursor} from '../hooks/use-input.ts';
import {cellAt, centreOf, panelSize} from './geometry.ts';
import {type Drawing, drawRows} from './rows.ts';

type GridProps = Drawing & {
	/** A fixed cell, or one that moves without the board being rendered again. */
	readonly cursor?: Location | Watchable<Location>;
	/** Where the real cursor goes, if not to `cursor`. */
	readonly focus?: Location;
};

const never = (): (() => void) => (): void => {};

function useCursor(cursor: GridProps['cursor']): Location | undefined {
	const isMoving = cursor !== undefined && 'get' in cursor;
	return useSyncExternalStore(isMoving ? cursor.subscribe : never, () => (isMoving ? cursor.get() : cursor));
}

function Grid({
	box,
	board,
	tiles,
	scale,
	focus,
	...props
}: GridProps & {box: RefObject<DOMElement | null>}): ReactElement[] {
	const appearance = useAppearance();
	const cursor = useCursor(props.cursor);
	const target = focus ?? cursor;
	const rowsFor = useMemo(
		() => drawRows({board, tiles, scale}, appearance),
		[board, tiles, scale, appearance],
	);
	useRealCursor(box, target && centreOf(scale, target));
	// biome-ignore lint/suspicious/noArrayIndexKey: rows never move
	return rowsFor(cursor).map((text, row) => <Painted key={row} text={text} />);
}

type Props = GridProps & {readonly title: string; onPoint?(cell: Location, isDrag: boolean): void};

/** Draws what it is told to and knows no rules, so that one board serves play, placing and review. */
export function Board({title, onPoint, ...grid}: Props): ReactElement {
	const {board, scale} = grid;
	const {columns, rows} = panelSize(board, scale);
	const box = useRef<DOMElement>(null);
	usePointer(box, (pointer) => {
		const cell = cellAt(board, scale, pointer);
		if (cell) {
			onPoint?.(cell, pointer.type === 'drag');
		}
	});

	return (
		<Panel title={title} width={columns} padding={0}>
			<Box ref={box} flexDirection="column" width={columns - 2} height={rows - 2}>
				<Grid box={box} {...grid} />
			</Box>
		</Panel>
	);
}
