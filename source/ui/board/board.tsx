import {Box, type DOMElement} from 'ink';
import {type ReactElement, type RefObject, useMemo, useRef} from 'react';
import {Observable, type Watchable} from '../../common/observable.ts';
import type {Location} from '../../engine/location.ts';
import type {BoardSize} from '../../engine/rules/rules.ts';
import {cellRows} from '../../terminal/ink/cell-rows.ts';
import type {Point} from '../../terminal/terminal.ts';
import {cellAt, centreOf, type Scale, sizeOf} from '../art/geometry.ts';
import {type DrawnBoard, drawBoard, withCursor} from '../art/rows.ts';
import type {Scene} from '../art/scene.ts';
import {useAppearance} from '../context.ts';
import {type Mouse, usePointer, useRealCursor} from '../hooks/use-input.ts';
import {useLiveRows} from '../hooks/use-live-rows.ts';
import {type Effect, sparksAt, useFrame} from './effects.ts';

/** Adds to a scene whatever follows the cursor, such as a weapon's reach. */
export type UnderCursor = (scene: Scene, cell: Location) => Scene;

type GridProps = {
	readonly scene: Scene;
	readonly scale: Scale;
	readonly effect?: Effect;
	/** A fixed cell, or one that moves with no render. */
	readonly cursor?: Location | Watchable<Location>;
	readonly underCursor?: UnderCursor;
	/** Where the real cursor goes, if not to `cursor`. */
	readonly focus?: Location;
};

/** The box that a grid stands in, from which the real cursor's place is counted. */
export type InBox = {readonly box: RefObject<DOMElement | null>};

export function Grid({
	box,
	scene,
	scale,
	effect,
	cursor,
	underCursor,
	focus,
}: GridProps & InBox): ReactElement {
	const appearance = useAppearance();
	const frame = useFrame(effect);
	const playing = frame === undefined ? undefined : effect;
	const last = useRef<DrawnBoard>(undefined);
	const drawn = useMemo(
		() =>
			drawBoard(
				playing ? {...scene, sparks: sparksAt(playing, frame ?? 0)} : scene,
				scale,
				appearance,
				last.current,
			),
		[scene, scale, appearance, playing, frame],
	);
	last.current = drawn;
	const aim = useMemo(() => (cursor && 'get' in cursor ? cursor : new Observable(cursor)), [cursor]);
	useRealCursor(
		box,
		(focus ?? cursor) && ((): Point => centreOf(scene.board, scale, (focus ?? aim.get()) as Location)),
	);
	const drawnAt = (cell: Location | undefined): DrawnBoard =>
		cell && underCursor ? drawBoard(underCursor(drawn.scene, cell), scale, appearance, drawn) : drawn;
	return cellRows(useLiveRows<Location | undefined>(aim, (cell) => withCursor(drawnAt(cell), cell)));
}

export type OnPoint = (cell: Location, how: Exclude<Mouse['type'], 'wheel'>) => void;

type BoxProps = {
	readonly board: BoardSize;
	readonly scale: Scale;
	readonly onPoint: OnPoint | undefined;
	children(box: InBox['box']): ReactElement;
};

/** The room that a board takes, which hears the mouse. */
export function BoardBox({board, scale, onPoint, children}: BoxProps): ReactElement {
	const {columns, rows} = sizeOf(board, scale);
	const box = useRef<DOMElement>(null);
	usePointer(box, (mouse) => {
		const {x, y, offCentre = {x: 0, y: 0}} = mouse;
		const cell = cellAt(board, scale, {x: x + offCentre.x, y: y + offCentre.y});
		if (cell && mouse.type !== 'wheel') {
			onPoint?.(cell, mouse.type);
		}
	});

	return (
		<Box ref={box} flexDirection="column" width={columns} height={rows} flexShrink={0}>
			{children(box)}
		</Box>
	);
}

/** Draws the scene that it is given, and knows no rules. */
export function Board({onPoint, ...grid}: GridProps & {onPoint?: OnPoint}): ReactElement {
	return (
		<BoardBox board={grid.scene.board} scale={grid.scale} onPoint={onPoint}>
			{(box): ReactElement => <Grid box={box} {...grid} />}
		</BoardBox>
	);
}
