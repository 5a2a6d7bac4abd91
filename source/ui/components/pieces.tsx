import type {ReactElement} from 'react';
import {cellRows} from '../../terminal/ink/cell-rows.ts';
import {useAppearance} from '../context.ts';
import {type Piece, paint} from '../paint.ts';

export type {Piece} from '../paint.ts';

/** One row of many small pieces, cut short if it must be. */
export function Pieces({pieces}: {pieces: readonly Piece[]}): ReactElement {
	return cellRows([paint(useAppearance().theme, pieces)], true);
}

/** Several rows that are known to fit. */
export function PieceRows({rows}: {rows: readonly (readonly Piece[])[]}): ReactElement | null {
	const {theme} = useAppearance();
	return rows.length === 0 ? null : cellRows(rows.map((pieces) => paint(theme, pieces)));
}
