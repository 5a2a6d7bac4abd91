import {Text, type TextProps} from 'ink';
import {memo, type ReactElement} from 'react';
import {useAppearance} from '../context.ts';
import {type Piece, paint} from '../paint.ts';

export type {Piece} from '../paint.ts';

/** One row that is in colour already. It reaches Ink again only when it has changed. */
export const Painted = memo(function Painted({
	text,
	wrap = 'truncate',
}: {
	text: string;
	wrap?: TextProps['wrap'];
}): ReactElement {
	return <Text wrap={wrap}>{text}</Text>;
});

/**
 * One row of many small pieces. It is one Text, since one for each piece takes several times the memory,
 * and a server holds hundreds of screens.
 */
export function Pieces({pieces}: {pieces: readonly Piece[]}): ReactElement {
	return <Painted text={paint(useAppearance().theme, pieces)} />;
}

/** Several rows in one Text, for rows that change together and are known to fit. Cutting one would drop all after it. */
export function PieceRows({rows}: {rows: readonly (readonly Piece[])[]}): ReactElement | null {
	const {theme} = useAppearance();
	return rows.length === 0 ? null : (
		<Painted text={rows.map((pieces) => paint(theme, pieces)).join('\n')} wrap="end" />
	);
}
