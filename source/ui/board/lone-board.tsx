import {Box} from 'ink';
import type {ReactElement, ReactNode} from 'react';
import {derived, type Watchable} from '../../common/observable.ts';
import type {WatersView} from '../../engine/game/view.ts';
import {LivePieceRows, PieceRows, type Rows} from '../components/pieces.tsx';
import {blankRow, headingPieces} from '../components/rows.ts';
import {useWatchPart} from '../context.ts';
import type {BoardLayout} from './layout.ts';
import {Log, numbered} from './log.tsx';
import type {Arming} from './use-arming.ts';
import {WeaponBar} from './weapon-bar.tsx';

export function detailsWidth({side, page}: BoardLayout): number {
	return side.columns || page.columns;
}

/** The rows that the weapons take: their bar, and beside the board a heading and a gap too. */
export function weaponRows({side}: BoardLayout, arming: Arming | undefined): number {
	const rows = side.columns > 0 ? 3 : 1;
	return arming?.statuses.length ? rows : 0;
}

type DetailsProps = {
	readonly layout: BoardLayout;
	readonly waters: Watchable<WatersView>;
	/** What stands above the log. */
	readonly rows: Watchable<Rows>;
	/** Where there are weapons, their bar stands above the rows. */
	readonly arming?: Arming;
};

/** Some rows about a board, and its log in whatever room they leave. */
export function Details({layout, waters, rows, arming}: DetailsProps): ReactElement {
	const {side, below} = layout;
	const height = useWatchPart(rows, ({length}) => length);
	const columns = detailsWidth(layout);
	const barRows = weaponRows(layout, arming);
	return (
		<>
			{barRows > 1 && <PieceRows rows={[headingPieces('Weapons', columns)]} />}
			{arming && barRows > 0 && <WeaponBar arming={arming} width={columns} />}
			{barRows > 1 && <PieceRows rows={[blankRow]} />}
			<LivePieceRows rows={rows} />
			<Log
				rules={waters.get().rules}
				entries={derived(waters, numbered)}
				width={columns}
				rows={(side.columns > 0 ? side.rows : below) - height - barRows}
			/>
		</>
	);
}

type Props = {
	readonly layout: BoardLayout;
	readonly details: ReactElement | false;
	/** Of the board and its title, if that is more than the board's own. */
	readonly width?: number;
	readonly children: ReactNode;
};

/** One board, with its details beside it, or under it where there is no room. */
export function LoneBoard({layout, details, width = layout.board.columns, children}: Props): ReactElement {
	const hasSide = layout.side.columns > 0;
	const column = details && (
		<Box flexDirection="column" width={detailsWidth(layout)} flexShrink={0}>
			{details}
		</Box>
	);
	return (
		<>
			<Box gap={1} justifyContent="center">
				<Box flexDirection="column" flexShrink={0} alignItems="center" width={width}>
					{children}
				</Box>
				{hasSide && column}
			</Box>
			{!hasSide && column}
		</>
	);
}
