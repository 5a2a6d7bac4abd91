import {Box, type DOMElement} from 'ink';
import {type ReactElement, type RefObject, useMemo, useRef, useSyncExternalStore} from 'react';
import type {Location} from '../../engine/location.ts';
import type {Watchable} from '../../play/observable.ts';
import {cellRows} from '../../terminal/ink/cell-rows.ts';
import {cellAt, centreOf, type Scale, sizeOf} from '../art/geometry.ts';
import {drawRows} from '../art/rows.ts';
import type {Scene} from '../art/scene.ts';
import {useAppearance} from '../context.ts';
import {type Mouse, usePointer, useRealCursor} from '../hooks/use-input.ts';
import {type Effect, sparksAt, useFrame} from './effects.ts';

type GridProps = {
	readonly scene: Scene;
	readonly scale: Scale;
	readonly effect?: Effect;
	/** A fixed cell, or one that moves without the board being drawn again. */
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
	scene,
	scale,
	effect,
	focus,
	...props
}: GridProps & {box: RefObject<DOMElement | null>}): ReactElement {
	const appearance = useAppearance();
	const cursor = useCursor(props.cursor);
	const frame = useFrame(effect);
	const target = focus ?? cursor;
	const playing = frame === undefined ? undefined : effect;
	const rowsFor = useMemo(
		() => drawRows(playing ? {...scene, sparks: sparksAt(playing, frame ?? 0)} : scene, scale, appearance),
		[scene, scale, appearance, playing, frame],
	);
	useRealCursor(box, target && centreOf(scene.board, scale, target));
	return cellRows(rowsFor(cursor));
}

export type OnPoint = (cell: Location, how: Mouse['type']) => void;

/** Draws the scene that it is given, and knows no rules. */
export function Board({onPoint, ...grid}: GridProps & {onPoint?: OnPoint}): ReactElement {
	const {scene, scale} = grid;
	const {columns, rows} = sizeOf(scene.board, scale);
	const box = useRef<DOMElement>(null);
	usePointer(box, (mouse) => {
		const cell = cellAt(scene.board, scale, mouse);
		if (cell && mouse.type !== 'wheel') {
			onPoint?.(cell, mouse.type);
		}
	});

	return (
		<Box ref={box} flexDirection="column" width={columns} height={rows} flexShrink={0}>
			<Grid box={box} {...grid} />
		</Box>
	);
}
