import type {ReactElement} from 'react';
import {derived, type Watchable} from '../../common/observable.ts';
import {cellRows} from '../../terminal/ink/cell-rows.ts';
import {useAppearance} from '../context.ts';
import {useLiveRows} from '../hooks/use-live-rows.ts';
import {paint} from '../paint.ts';
import type {Piece} from '../piece.ts';

export type {Piece} from '../piece.ts';

/** One row of many small pieces, cut short if it must be. */
export function Pieces({pieces}: {pieces: readonly Piece[]}): ReactElement {
	return cellRows([paint(useAppearance().theme, pieces)], true);
}

export type Rows = readonly (readonly Piece[])[];

/** Several rows that are known to fit. */
export function PieceRows({rows}: {rows: Rows}): ReactElement | null {
	const {theme} = useAppearance();
	return rows.length === 0 ? null : cellRows(rows.map((pieces) => paint(theme, pieces)));
}

/** The same, for rows that change between renders. */
export function LivePieceRows({rows}: {rows: Watchable<Rows>}): ReactElement | null {
	const {theme} = useAppearance();
	const painted = useLiveRows(derived(rows, (now) => now.map((pieces) => paint(theme, pieces))));
	return painted().length === 0 ? null : cellRows(painted);
}
