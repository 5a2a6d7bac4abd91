import {Box} from 'ink';
import {type ReactElement, type ReactNode, useMemo} from 'react';
import type {WatersView} from '../../engine/game/view.ts';
import {type Piece, PieceRows} from '../components/pieces.tsx';
import type {BoardLayout} from './layout.ts';
import {Log, numbered} from './log.tsx';

type Props = {
	readonly layout: BoardLayout;
	readonly waters: WatersView;
	/** What stands above the log. With none, there is no log either. */
	readonly rows: Piece[][] | undefined;
	/** Of the board and its title, if that is more than the board's own. */
	readonly width?: number;
	readonly children: ReactNode;
};

export function detailsWidth({side, page}: BoardLayout): number {
	return side.columns || page.columns;
}

/** One board, with some rows and its log beside it, or under it where there is no room. */
export function LoneBoard({
	layout,
	waters,
	rows,
	width = layout.board.columns,
	children,
}: Props): ReactElement {
	const {side, below} = layout;
	const hasSide = side.columns > 0;
	const entries = useMemo(() => numbered(waters), [waters]);
	const columns = detailsWidth(layout);
	const details = rows && (
		<Box flexDirection="column" width={columns} flexShrink={0}>
			<PieceRows rows={rows} />
			<Log
				rules={waters.rules}
				entries={entries}
				width={columns}
				rows={(hasSide ? side.rows : below) - rows.length}
			/>
		</Box>
	);
	return (
		<>
			<Box gap={1} justifyContent="center">
				<Box flexDirection="column" flexShrink={0} alignItems="center" width={width}>
					{children}
				</Box>
				{hasSide && details}
			</Box>
			{!hasSide && details}
		</>
	);
}
