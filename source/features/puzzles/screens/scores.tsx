import {Box} from 'ink';
import type {ReactElement} from 'react';
import {count} from '../../../engine/notation/notation.ts';
import {Line, Paragraph} from '../../../ui/components/text.tsx';
import {describePuzzleKind, printSolvingTime} from '../text.ts';
import type {PuzzleOverview} from '../views.ts';

const kindWidth = 14;

/** The puzzles' page of High scores. */
export function PuzzleScores({overview, width}: {overview: PuzzleOverview; width: number}): ReactElement {
	const {solved, bests, daily} = overview;
	const streak = daily.streak > 0 ? `, and a daily streak of ${daily.streak}` : '';
	const bySize = bests.toSorted((a, b) => a.size.rows * a.size.columns - b.size.rows * b.size.columns);
	return (
		<Box flexDirection="column" paddingLeft={2}>
			<Paragraph tone="strong" width={width - 2} text={`${count(solved, 'puzzle')} solved${streak}.`} />
			<Line />
			{bests.length > 0 && <Line tone="accent">Your bests</Line>}
			{bySize.map((best) => (
				<Line key={describePuzzleKind(best)}>
					{describePuzzleKind(best).padEnd(kindWidth)}
					{printSolvingTime(best.milliseconds).padStart(7)}
					{best.hints > 0 && `, ${count(best.hints, 'hint')}`}
				</Line>
			))}
		</Box>
	);
}
