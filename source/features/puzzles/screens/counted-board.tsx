import {Box, type DOMElement} from 'ink';
import {type ReactElement, useMemo, useRef} from 'react';
import type {Watchable} from '../../../common/observable.ts';
import type {Location} from '../../../engine/location.ts';
import {cellAt, centreOf, type Scale, sizeOf} from '../../../ui/art/geometry.ts';
import {Board, type OnPoint} from '../../../ui/board/board.tsx';
import {type Piece, PieceRows} from '../../../ui/components/pieces.tsx';
import {useAppearance} from '../../../ui/context.ts';
import {usePointer} from '../../../ui/hooks/use-input.ts';
import type {Tone} from '../../../ui/theme.ts';
import type {CountView} from '../rules/view.ts';
import type {OpenPuzzleView} from '../views.ts';
import {countColumns, countRows} from './layout.ts';
import {puzzleEffect, puzzleScene} from './scene.ts';

const countLooks: Record<CountView['state'], {tone: Tone; sign: string}> = {
	open: {tone: 'strong', sign: ' '},
	met: {tone: 'good', sign: '✓'},
	passed: {tone: 'bad', sign: '!'},
	short: {tone: 'bad', sign: '!'},
};

function lookOf(
	{count, state}: CountView,
	{showsBroken}: OpenPuzzleView,
): {digits: string; tone: Tone; sign: string} {
	return {digits: String(count ?? '?'), ...countLooks[state === 'short' && !showsBroken ? 'open' : state]};
}

function countsBeside(view: OpenPuzzleView, scale: Scale): Piece[][] {
	const rows = Array.from({length: sizeOf(view.size, scale).rows}, (): Piece[] => [
		{text: ' '.repeat(countColumns), tone: 'plain'},
	]);
	for (const [row, count] of view.board.rows.entries()) {
		const {digits, tone, sign} = lookOf(count, view);
		rows[centreOf(view.size, scale, {row, column: 0}).y] = [{text: digits.padStart(2) + sign, tone}];
	}

	return rows;
}

function countsBelow(view: OpenPuzzleView, scale: Scale): Piece[][] {
	const height = countRows(view.puzzle, scale);
	const looks = view.board.columns.map((count) => lookOf(count, view));
	const indent = ' '.repeat(centreOf(view.size, scale, {row: 0, column: 0}).x - 1);
	return Array.from({length: height}, (_, line): Piece[] => [
		{text: indent + (scale.width === 2 ? ' ' : ''), tone: 'plain'},
		...looks.map(({digits, tone, sign}) => ({
			tone,
			text:
				scale.width === 2
					? (digits[line] ?? ' ') + (line === 0 ? sign : ' ')
					: (digits.padStart(2) + sign).padEnd(scale.width),
		})),
	]);
}

type Props = {
	readonly view: OpenPuzzleView;
	readonly scale: Scale;
	readonly cursor: Watchable<Location> | undefined;
	readonly onPoint: OnPoint;
	/** A click on the count of the row or column that a cell is in. */
	onCount(action: 'fillRow' | 'fillColumn', cell: Location): void;
};

/** The board, with each row's count to its right and each column's below. */
export function CountedBoard({view, scale, cursor, onPoint, onCount}: Props): ReactElement {
	const {theme, characters} = useAppearance();
	const hasHullArt = theme.sea.backgroundColor !== undefined && characters !== 'ascii' && scale.height > 1;
	const scene = useMemo(() => puzzleScene(view, {scale, hasHullArt}), [view, scale, hasHullArt]);
	const effect = useMemo(() => puzzleEffect(view), [view]);
	// In ASCII a tick would become a plus, and "3+" says something else.
	const readable = (counts: Piece[][]): Piece[][] =>
		characters === 'ascii'
			? counts.map((row) => row.map((piece) => ({...piece, text: piece.text.replace('✓', '=')})))
			: counts;
	const box = useRef<DOMElement>(null);
	const {columns, rows} = sizeOf(view.size, scale);
	const first = centreOf(view.size, scale, {row: 0, column: 0});
	usePointer(box, ({type, x, y}) => {
		const isBeside = x >= columns;
		const cell = cellAt(view.size, scale, isBeside ? {x: first.x, y} : {x, y: first.y});
		if (type === 'press' && cell && isBeside !== y >= rows) {
			onCount(isBeside ? 'fillRow' : 'fillColumn', cell);
		}
	});

	return (
		<Box ref={box} flexDirection="column" flexShrink={0} width={columns + countColumns}>
			<Box flexShrink={0}>
				<Board scene={scene} scale={scale} effect={effect} cursor={cursor} onPoint={onPoint} />
				<Box flexDirection="column" width={countColumns} flexShrink={0}>
					<PieceRows rows={readable(countsBeside(view, scale))} />
				</Box>
			</Box>
			<PieceRows rows={readable(countsBelow(view, scale))} />
		</Box>
	);
}
