import {Box} from 'ink';
import {type ReactElement, useMemo, useState} from 'react';
import {missileNumber, type Review, roughReview} from '../../../client/text/analysis.ts';
import {describeHabit, describeVerdict, nameMoment, printShotsLost} from '../../../client/text/coach.ts';
import {Board} from '../../board/board.tsx';
import {BoardTitle} from '../../board/board-title.tsx';
import {useBoardLayout} from '../../board/layout.ts';
import {detailsWidth} from '../../board/lone-board.tsx';
import {type Piece, PieceRows} from '../../components/pieces.tsx';
import {blankRow, headingPieces, wrapped} from '../../components/rows.ts';
import {Screen} from '../../components/screen.tsx';
import {useShell} from '../../context.ts';
import {useKeys} from '../../hooks/use-input.ts';
import type {KeyTable} from '../../keys/keyboard.ts';
import {positionAt, positionScene} from './position.ts';
import {type Frame, Replay} from './replay.tsx';
import {MomentQuiz, type ReviewedSide} from './retry.tsx';

const lessonKeys = {
	attempt: {keys: ['enter'], hint: 'try it', help: 'Find a better shot at the chosen moment.'},
	choose: {keys: ['up', 'down'], label: '↑↓', hint: 'choose', help: 'Choose one of the costliest moments.'},
	all: {keys: ['a'], hint: 'all shots', help: 'Step through every shot, with its odds and its grade.'},
	summary: {keys: ['s'], hint: 'numbers', help: 'Show the numbers for the whole game.'},
} satisfies KeyTable;

function momentRows(review: Review, chosen: number, width: number): Piece[][] {
	return review.moments.map((moment, place) => {
		const name = `${place === chosen ? '›' : ' '} ${nameMoment(review, moment)}`;
		return [
			{text: name, tone: place === chosen ? 'accent' : 'plain'},
			{
				text: `+${printShotsLost(moment.shotsLost)}`.padStart(Math.min(width, 34) - name.length),
				tone: 'muted',
			},
		];
	});
}

function lessonRows(review: Review, chosen: number, width: number): Piece[][] {
	const habit = describeHabit(review);
	const section = (title: string, rows: Piece[][]): Piece[][] =>
		rows.length > 0 ? [blankRow, headingPieces(title, width), ...rows] : [];
	return [
		headingPieces('Verdict', width),
		...wrapped(describeVerdict(review), width, 'strong'),
		...wrapped(review.isRough && roughReview, width, 'muted'),
		...section('Costliest moments', momentRows(review, chosen, width)),
		...section('One habit to change', [
			...wrapped(habit?.advice, width, 'good'),
			...wrapped(habit?.cost, width, 'muted'),
		]),
	];
}

type Props = ReviewedSide & {
	readonly frame: Frame;
	/** The verdict on the reviewer's own placing. */
	readonly placing: string | undefined;
};

/** What a review opens on: a verdict, the costliest moments and one habit. Its board gives no answer away. */
export function Lessons({frame, placing, ...side}: Props): ReactElement {
	const {navigation} = useShell();
	const {review, evidence} = side.reviewed;
	const {moments, shots} = review;
	const [chosen, setChosen] = useState(0);
	const index = moments[chosen]?.shots[0];
	const layout = useBoardLayout(evidence.rules);
	const {page, scale, board} = layout;
	const replay = (opensOnSummary: boolean): void =>
		navigation.push(<Replay {...side} frame={frame} first={index ?? 0} opensOnSummary={opensOnSummary} />);
	useKeys(
		lessonKeys,
		{
			attempt: moments.length > 0 && ((): void => navigation.push(<MomentQuiz {...side} first={chosen} />)),
			choose:
				moments.length > 1 &&
				((key): void => setChosen((chosen + (key === 'up' ? moments.length - 1 : 1)) % moments.length)),
			all: () => replay(false),
			summary: () => replay(true),
		},
		'board',
	);

	const scene = useMemo(() => {
		const shot = index ?? shots.length;
		const position = positionAt(evidence, shot, shots[shot]?.known ?? shot);
		return positionScene(position.evidence, position.aimed);
	}, [evidence, shots, index]);
	const width = detailsWidth(layout);
	const placingRows = placing ? [blankRow, ...wrapped(placing, width, 'accent')] : [];
	const rows = [...lessonRows(review, chosen, width), ...placingRows];
	const hasSide = layout.side.columns > 0;
	const hasBoard = hasSide || rows.length <= layout.below;
	const missiles = missileNumber(review, shots.length - 1);
	return (
		<Screen {...frame} page={page} hasGap={false} keptRows={hasBoard ? layout.keptRows : 0}>
			<Box gap={1} alignItems="flex-start" justifyContent="center">
				{hasBoard && (
					<Box flexDirection="column" flexShrink={0} width={board.columns}>
						<BoardTitle
							title={`Shot ${missileNumber(review, index ?? shots.length)} of ${missiles}`}
							width={board.columns}
						/>
						<Board scene={scene} scale={scale} />
					</Box>
				)}
				{hasSide && (
					<Box width={width} flexShrink={0}>
						<PieceRows rows={rows} />
					</Box>
				)}
			</Box>
			{!hasSide && <PieceRows rows={rows} />}
		</Screen>
	);
}
