import {Box} from 'ink';
import type {ReactElement} from 'react';
import {count, printDay} from '../../../engine/notation/notation.ts';
import type {Rating} from '../../../protocol/overview.ts';
import type {FormRow, Rivalry} from '../../../scoring/game-index.ts';
import type {Score} from '../../../scoring/scores.ts';
import {fitText, textWidth} from '../../../terminal/output/text-width.ts';
import {HighScores} from '../../../ui/components/high-scores.tsx';
import {type Piece, PieceRows} from '../../../ui/components/pieces.tsx';
import type {Column, RankedTableProps} from '../../../ui/components/ranked-table.tsx';
import {Line} from '../../../ui/components/text.tsx';
import type {Scores} from '../protocol.ts';
import {describeRivalry} from '../text.ts';

export const formTableWidth = 41;

const scoreColumns: readonly Column<Score>[] = [
	['Missiles', 8, ({shots}): number => shots],
	['Date', 12, ({time}): string => printDay(time)],
];

const adjustedColumns: readonly Column<Score>[] = [
	['No luck', 7, ({adjusted}): string => adjusted?.toFixed(1) ?? '-'],
	['Missiles', 12, ({shots}): number => shots],
];

const ladderColumns: readonly Column<Rating>[] = [
	['Rating', 6, ({rating}): number => rating],
	['Wins', 10, ({wins}): number => wins],
	['Losses', 10, ({losses}): number => losses],
];

type NamedFormRow = FormRow & {readonly name: string};

const formColumns: readonly Column<NamedFormRow>[] = [
	['Mean', 5, ({form}): string => form.toFixed(1)],
	['Games', 6, ({games}): number => games],
	['Disc.', 6, ({discarded}): number => discarded],
];

const hintsColumn: Column<NamedFormRow> = ['Hints', 6, ({hinted}): number => hinted];

export function ScoreTable(props: Omit<RankedTableProps<Score>, 'columns' | 'empty'>): ReactElement {
	const isByAdjusted = props.ranking.top.some(({adjusted}) => adjusted !== undefined);
	return (
		<HighScores
			{...props}
			columns={isByAdjusted ? adjustedColumns : scoreColumns}
			describe={({shots, time}): string => `${count(shots, 'missile')}, on ${printDay(time)}`}
			empty="No scores yet."
		/>
	);
}

export function FormTable({
	ranking,
	width,
}: Pick<RankedTableProps<NamedFormRow>, 'ranking' | 'width'>): ReactElement {
	return (
		<HighScores
			describe={({form, games}): string => `${form.toFixed(1)} missiles over ${count(games, 'game')}`}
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
		<HighScores
			{...props}
			describe={({rating}): string => String(rating)}
			title="Ratings from quick matches"
			columns={ladderColumns}
			empty="No rated quick matches yet."
		/>
	);
}

type Tally = Rivalry & {readonly name: string};

function Tallies({
	title,
	tallies,
	width,
}: {
	title: string;
	tallies: readonly Tally[];
	width: number;
}): ReactElement | false {
	const nameWidth = Math.min(width - 20, Math.max(...tallies.map(({name}) => textWidth(name))));
	return (
		tallies.length > 0 && (
			<Box flexDirection="column" paddingLeft={2} marginBottom={1}>
				<Line tone="accent">{title}</Line>
				<PieceRows
					rows={tallies.map((tally): Piece[] => [
						{text: `${fitText(tally.name, nameWidth)}  `, tone: 'strong'},
						{text: describeRivalry(tally), tone: tally.wins > tally.losses ? 'good' : 'plain'},
					])}
				/>
			</Box>
		)
	);
}

/** The score against each friend, and against each level of the computer. */
export function DuelScores({scores: {friends, duels}, width}: {scores: Scores; width: number}): ReactElement {
	const played = duels.filter(({wins, losses}) => wins + losses > 0);
	const totals = played.map(({against, ...tally}) => ({...tally, name: against}));
	return (
		<>
			<Tallies
				title="Against each player"
				tallies={friends.filter(({isAtKeyboard}) => !isAtKeyboard)}
				width={width}
			/>
			<Tallies
				title="At one keyboard"
				tallies={friends.filter(({isAtKeyboard}) => isAtKeyboard)}
				width={width}
			/>
			<Tallies title="Your duels" tallies={totals} width={width} />
		</>
	);
}
