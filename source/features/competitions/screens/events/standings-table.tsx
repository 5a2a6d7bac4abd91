import type {ReactElement} from 'react';
import {type Column, RankedTable} from '../../../../ui/components/ranked-table.tsx';
import type {EventTable} from '../../protocol/events.ts';
import type {EventStanding} from '../../scoring/marks.ts';

const eventColumns: readonly Column<EventStanding & {name: string}>[] = [
	['Mean', 6, ({mean}): string => mean?.toFixed(1) ?? '-'],
	['Finished', 12, ({finished}): number => finished],
	['Forfeited', 12, ({forfeited}): number => forfeited],
];

const hasMark = ({mean}: EventStanding): boolean => mean !== undefined;

export function StandingsTable({
	ranking: {top, below},
	width,
}: Pick<EventTable, 'ranking'> & {width: number}): ReactElement {
	return (
		<RankedTable
			title="By mean shots without luck"
			ranking={{top: top.filter(hasMark), below: below && hasMark(below) ? below : undefined}}
			width={width}
			columns={eventColumns}
			empty="Nobody has a mark yet."
		/>
	);
}
