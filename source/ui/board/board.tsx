import {Box, type DOMElement} from 'ink';
import {type ReactElement, useRef} from 'react';
import {joined, still, type Watchable} from '../../common/observable.ts';
import type {Location} from '../../engine/location.ts';
import {cellRows} from '../../terminal/ink/cell-rows.ts';
import type {Point} from '../../terminal/terminal.ts';
import {cellAt, centreOf, type Scale, sizeOf} from '../art/geometry.ts';
import {type DrawnBoard, drawBoard, withCursor} from '../art/rows.ts';
import type {Scene} from '../art/scene.ts';
import {useAppearance} from '../context.ts';
import {type Mouse, usePointer, useRealCursor} from '../hooks/use-input.ts';
import {useLiveRows} from '../hooks/use-live-rows.ts';
import type {Effect} from './effects.ts';
import {useSparks} from './use-sparks.ts';

/** Adds to a scene whatever follows the cursor, such as a weapon's reach. */
export type UnderCursor = (scene: Scene, cell: Location) => Scene;

export type OnPoint = (cell: Location, how: Exclude<Mouse['type'], 'wheel'>) => void;

/** A scene, and what plays over it. */
export type Sight = {readonly scene: Scene; readonly effect?: Effect};

type Props = {
	readonly scale: Scale;
	/** A fixed cell, or one that moves with no render. */
	readonly cursor?: Location | Watchable<Location>;
	readonly underCursor?: UnderCursor;
	/** Where the real cursor goes, if not to `cursor`. */
	readonly focus?: Location;
	readonly onPoint?: OnPoint;
};

/** A board whose scene can change with no render, so long as it keeps its size. */
export function LiveBoard(props: Props & {sight: Watchable<Sight>}): ReactElement {
	const {sight, scale, cursor, underCursor, focus, onPoint} = props;
	const {board} = sight.get().scene;
	const appearance = useAppearance();
	const box = useRef<DOMElement>(null);
	const last = useRef<DrawnBoard>(undefined);
	const drawn = joined(sight, useSparks(sight), ({scene}, sparks) => {
		last.current = drawBoard(sparks ? {...scene, sparks} : scene, scale, appearance, last.current);
		return last.current;
	});
	const aim: Watchable<Location | undefined> = cursor && 'get' in cursor ? cursor : still(cursor);
	const rows = joined(drawn, aim, (bare, cell) => {
		const scene = cell && underCursor ? underCursor(bare.scene, cell) : bare.scene;
		return withCursor(drawBoard(scene, scale, appearance, bare), cell);
	});
	useRealCursor(
		box,
		(focus ?? cursor) && ((): Point => centreOf(board, scale, (focus ?? aim.get()) as Location)),
	);
	usePointer(box, (mouse) => {
		const {x, y, offCentre = {x: 0, y: 0}} = mouse;
		const cell = cellAt(board, scale, {x: x + offCentre.x, y: y + offCentre.y});
		if (cell && mouse.type !== 'wheel') {
			onPoint?.(cell, mouse.type);
		}
	});

	const size = sizeOf(board, scale);
	return (
		<Box ref={box} flexDirection="column" width={size.columns} height={size.rows} flexShrink={0}>
			{cellRows(useLiveRows(rows))}
		</Box>
	);
}

/** Draws the scene that it is given, and knows no rules. */
export function Board({scene, effect, ...props}: Props & Sight): ReactElement {
	return <LiveBoard {...props} sight={still({scene, effect})} />;
}
