import type {ReactElement} from 'react';
import {PieceRows} from '../../../../ui/components/pieces.tsx';
import {blankRow, wrapped} from '../../../../ui/components/rows.ts';
import {shownName} from '../../../../ui/mode-names.ts';
import type {TournamentView} from '../../protocol/tournaments.ts';
import {describeEarlyEnd, describeStage, describeTournamentTerms} from '../../text/tournaments.ts';
import {sideBySide} from './columns.ts';
import {pagesOf} from './pages.ts';

type Props = {
	readonly view: TournamentView;
	readonly columns: number;
	readonly rows: number;
	/** Raising it turns the page of any list that is too long to show at once. */
	readonly turn?: number;
};

/** A tournament for a whole room to look at. It hears no keys. */
export function TournamentDisplay({view, columns, rows, turn = 0}: Props): ReactElement {
	const heading = [
		...wrapped(`${view.name}: ${describeStage(view)}`, columns, 'title'),
		...wrapped(describeTournamentTerms(view, shownName), columns, 'muted'),
		...wrapped(describeEarlyEnd(view), columns, 'accent'),
		blankRow,
	];
	const room = {columns, rows: rows - heading.length};
	const lists = pagesOf({view})[0]?.columns(room) ?? [];
	const body = sideBySide(lists, room.rows, (total, shown) => (turn % Math.ceil(total / shown)) * shown);
	return <PieceRows rows={[...heading, ...body].slice(0, rows)} />;
}
