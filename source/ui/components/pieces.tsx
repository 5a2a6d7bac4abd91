import {type ReactElement, useRef} from 'react';
import {cellRows} from '../../terminal/ink/cell-rows.ts';
import type {Row} from '../../terminal/output/cells.ts';
import {useAppearance} from '../context.ts';
import {type Piece, paint} from '../paint.ts';
import type {Theme} from '../theme.ts';

export type {Piece} from '../paint.ts';

/** One row of many small pieces, cut short if it must be. */
export function Pieces({pieces}: {pieces: readonly Piece[]}): ReactElement {
	return cellRows([paint(useAppearance().theme, pieces)], true);
}

type Rows = readonly (readonly Piece[])[];

function isSameRow(a: readonly Piece[], b: readonly Piece[] | undefined): boolean {
	return (
		a.length === b?.length &&
		a.every(({text, tone, on, below}, index) => {
			const other = b[index];
			return text === other?.text && tone === other.tone && on === other.on && below === other.below;
		})
	);
}

/** Several rows that are known to fit. One that has stayed, or moved down by one as in a log, is not painted again. */
export function PieceRows({rows}: {rows: Rows}): ReactElement | null {
	const {theme} = useAppearance();
	const last = useRef<{theme: Theme; rows: Rows; painted: readonly Row[]}>(undefined);
	const before = last.current?.theme === theme ? last.current : undefined;
	const kept = (pieces: readonly Piece[], at: number): Row | undefined =>
		isSameRow(pieces, before?.rows[at]) ? before?.painted[at] : undefined;
	const painted = rows.map((pieces, y) => kept(pieces, y) ?? kept(pieces, y - 1) ?? paint(theme, pieces));
	last.current = {theme, rows, painted};
	return rows.length === 0 ? null : cellRows(painted);
}
