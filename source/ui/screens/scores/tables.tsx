import type {ReactElement} from 'react';
import {printDay, printPercent} from '../../../engine/notation/notation.ts';
import type {EventTable} from '../../../protocol/events/views.ts';
import type {Scores} from '../../../protocol/scores/views.ts';
import type {EventStanding} from '../../../scoring/events.ts';
import type {FormRow} from '../../../scoring/game-index.ts';
import type {RatedPlayer} from '../../../scoring/ratings.ts';
import type {Placed, Ranking, Score} from '../../../scoring/scores.ts';
import {fitText} from '../../../terminal/output/text-width.ts';
import {Panel} from '../../components/panel.tsx';
import {Line} from '../../components/text.tsx';
import {useShell} from '../../context.ts';

type Column<Entry> = readonly [heading: string, width: number, print: (entry: Entry) => string | number];

type Props<Entry> = {
	readonly title: string;
	readonly ranking: Ranking<Entry>;
	readonly width: number;
	/** Those that do not fit are dropped, from the right. */
	readonly columns: readonly Column<Entry>[];
	readonly empty: string;
	readonly nameWidth?: number;
};

export const formTableWidth = 41;

function RankedTable<Entry extends {name: string}>({
	title,
	ranking,
	width,
	columns,
	empty,
	nameWidth = 21,
}: Props<Entry>): ReactElement {
	const isServer = useShell().session.lobby.get() !== null;
	let room = width - 4 - 6 - nameWidth;
	const shown = columns.filter(([, size]) => {
		room -= size;
		return room >= 0;
	});
	const row = (place: string, name: string, cell: (column: Column<Entry>) => string | number): string =>
		`${place.padStart(5)} ${fitText(name, nameWidth)}${shown.map((column) => String(cell(column)).padStart(column[1])).join('')}`;
	const line = (entry: Placed<Entry>): ReactElement => {
		// Locally every score is the player's own, so there is nothing to pick out.
		const isPicked = entry.isOwn && isServer;
		const tone = entry.rank === 1 ? 'strong' : 'plain';
		return (
			<Line key={entry.rank} tone={isPicked ? 'accent' : tone}>
				{row(`${isPicked ? '›' : ''}${entry.rank}`, entry.name, ([, , print]) => print(entry))}
			</Line>
		);
	};

	return (
		<Panel title={title} width={width}>
			<Line tone="muted">
				{ranking.top.length === 0 ? empty : row('Rank', 'Name', ([heading]) => heading)}
			</Line>
			{ranking.top.map(line)}
			{ranking.below && line(ranking.below)}
		</Panel>
	);
}

const scoreColumns: readonly Column<Score>[] = [
	['Shots', 6, ({shots}): number => shots],
	['Efficiency', 14, ({efficiency}): string => printPercent(efficiency)],
	['Date', 14, ({time}): string => printDay(time)],
];

const ladderColumns: readonly Column<RatedPlayer>[] = [
	['Rating', 6, ({rating}): number => rating],
	['Wins', 10, ({wins}): number => wins],
	['Losses', 10, ({losses}): number => losses],
];

type NamedFormRow = FormRow & {readonly name: string};

const formColumns: readonly Column<NamedFormRow>[] = [
	['Shots', 5, ({form}): string => form.toFixed(1)],
	['Games', 6, ({games}): number => games],
	['Disc.', 6, ({discarded}): number => discarded],
];

const hintsColumn: Column<NamedFormRow> = ['Hints', 6, ({hinted}): number => hinted];

export function ScoreTable(props: Omit<Props<Score>, 'columns' | 'empty'>): ReactElement {
	return <RankedTable {...props} columns={scoreColumns} empty="No scores yet." />;
}

export function FormTable({ranking, width}: Pick<Props<NamedFormRow>, 'ranking' | 'width'>): ReactElement {
	return (
		<RankedTable
			title="Without luck, with discards"
			ranking={ranking}
			width={width}
			columns={ranking.top.some(({hinted}) => hinted > 0) ? [...formColumns, hintsColumn] : formColumns}
			nameWidth={width - 27}
			empty="No games yet."
		/>
	);
}

const eventColumns: readonly Column<EventStanding & {name: string}>[] = [
	['Mean', 6, ({mean}): string => mean?.toFixed(1) ?? '-'],
	['Finished', 12, ({finished}): number => finished],
	['Forfeited', 12, ({forfeited}): number => forfeited],
];

export function StandingsTable({
	ranking,
	width,
}: Pick<EventTable, 'ranking'> & {width: number}): ReactElement {
	return (
		<RankedTable
			title="By mean shots without luck"
			ranking={ranking}
			width={width}
			columns={eventColumns}
			empty="Nobody has played yet."
		/>
	);
}

export function RatingTable(props: Pick<Props<RatedPlayer>, 'ranking' | 'width'>): ReactElement {
	return (
		<RankedTable
			{...props}
			title="Ratings from quick matches"
			columns={ladderColumns}
			empty="No rated quick matches yet."
		/>
	);
}

export function DuelTable({tallies, width}: {tallies: Scores['duels']; width: number}): ReactElement {
	const row = (against: string, wins: string | number, losses: string | number): string =>
		against.padEnd(12) + String(wins).padStart(8) + String(losses).padStart(8);
	return (
		<Panel title="Your duels" width={width}>
			<Line tone="muted">{row('Against', 'Wins', 'Losses')}</Line>
			{tallies.map(({against, wins, losses}) => (
				<Line key={against}>{row(against, wins, losses)}</Line>
			))}
		</Panel>
	);
}
