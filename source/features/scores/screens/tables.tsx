import type {ReactElement} from 'react';
import {printDay, printPercent} from '../../../engine/notation/notation.ts';
import type {Rating} from '../../../protocol/scores/views.ts';
import type {FormRow} from '../../../scoring/game-index.ts';
import type {Score} from '../../../scoring/scores.ts';
import {Panel} from '../../../ui/components/panel.tsx';
import {type Column, RankedTable, type RankedTableProps} from '../../../ui/components/ranked-table.tsx';
import {Line} from '../../../ui/components/text.tsx';
import type {Scores} from '../protocol.ts';

export const formTableWidth = 41;

const scoreColumns: readonly Column<Score>[] = [
	['Shots', 6, ({shots}): number => shots],
	['Efficiency', 14, ({efficiency}): string => printPercent(efficiency)],
	['Date', 14, ({time}): string => printDay(time)],
];

const ladderColumns: readonly Column<Rating>[] = [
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

export function ScoreTable(props: Omit<RankedTableProps<Score>, 'columns' | 'empty'>): ReactElement {
	return <RankedTable {...props} columns={scoreColumns} empty="No scores yet." />;
}

export function FormTable({
	ranking,
	width,
}: Pick<RankedTableProps<NamedFormRow>, 'ranking' | 'width'>): ReactElement {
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

export function RatingTable(props: Pick<RankedTableProps<Rating>, 'ranking' | 'width'>): ReactElement {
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
