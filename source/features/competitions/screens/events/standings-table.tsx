import {type ReactElement, useCallback} from 'react';
import {type Column, RankedTable} from '../../../../ui/components/ranked-table.tsx';
import {useShell, useWatch} from '../../../../ui/context.ts';
import {useChanges, useLoaded} from '../../../../ui/hooks/use-work.ts';
import type {EventTable} from '../../protocol/commands.ts';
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

/** An event's standings as they change. */
export function useEventTable(name: string | undefined): EventTable | undefined {
	const {session} = useShell();
	const events = useWatch(session.view('events'));
	const change = useChanges('scoresChanged');
	// biome-ignore lint/correctness/useExhaustiveDependencies: each change is a reason to load again
	const load = useCallback(
		async () => (name === undefined ? undefined : session.send({type: 'standings', name})),
		[session, name, events, change],
	);
	return useLoaded(load);
}
