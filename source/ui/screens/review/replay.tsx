import {Box} from 'ink';
import {type ReactElement, useState} from 'react';
import {roughReview} from '../../../client/text/analysis.ts';
import {describeAdvice, describeVerdict, mistakesByCost} from '../../../client/text/coach.ts';
import {viewEvidence} from '../../../engine/game/view.ts';
import type {Reviewed} from '../../../protocol/analysis/views.ts';
import {Board} from '../../board/board.tsx';
import {BoardTitle} from '../../board/board-title.tsx';
import {fleetStrip} from '../../board/fleet.ts';
import {legendPieces} from '../../board/heat.ts';
import {sceneOf} from '../../board/scenes.ts';
import {useBoardLayout} from '../../board/use-layout.ts';
import {PieceRows} from '../../components/pieces.tsx';
import {blankRow, headingPieces, wrapped} from '../../components/rows.ts';
import {Screen} from '../../components/screen.tsx';
import {useShell} from '../../context.ts';
import {useKeys} from '../../hooks/use-input.ts';
import {clamp, cycle, stepOf} from '../../keys/key.ts';
import {replayKeys} from '../../keys/tables.ts';
import {Chart} from './chart.tsx';
import {positionAt, positionScene, uncovered} from './position.ts';
import {shotRows, summaryRows} from './verdicts.ts';

type Props = {
	readonly frame: {
		readonly title: string;

		readonly helpTopic: string;
	};
	readonly reviewed: Reviewed;
	/** The verdict on the reviewer's own placing. */
	readonly placing: string | undefined;
	onRetry(shot: number): void;
};

/** Room for a reason of four rows, so that what is under it stays still. */
const verdictRows = 7;

/** The bars, two rows of marks, and the key to them. */
const leastChartRows = 4;

/** Opens on the costliest mistake, and steps through a game's shots, each on the odds as they stood. */
export function Replay({frame, reviewed, placing, onRetry}: Props): ReactElement | null {
	const {review, fleet} = reviewed;
	const {rules} = reviewed.evidence;
	const {status} = useShell();
	const mistakes = mistakesByCost(review);
	// Unset until the player moves on from the verdict.
	const [chosen, setChosen] = useState<number>();
	const index = chosen ?? mistakes[0] ?? 0;
	const [showsFleet, setShowsFleet] = useState(false);
	const [showsSummary, setShowsSummary] = useState(false);
	const {page, scale, board, side, below, keptRows} = useBoardLayout(
		rules,
		showsSummary ? leastChartRows : 0,
	);
	const hasSide = side.columns > 0;
	const last = review.shots.length - 1;

	function goTo(shot: number): void {
		setChosen(clamp(shot, 0, last));
		setShowsSummary(showsSummary && hasSide);
	}

	useKeys(
		replayKeys,
		{
			step: (key) => goTo(index + (stepOf(key)?.columns || stepOf(key)?.rows || 0)),
			ends: (key) => goTo(key === 'home' ? 0 : last),
			summary: () => setShowsSummary(!showsSummary),
			retry: () => onRetry(index),
			fleet: () => (fleet ? setShowsFleet(!showsFleet) : status.say('That fleet is still being played for.')),
			mistake: mistakes.length > 0 && ((): void => goTo(cycle(mistakes, index, 1))),
		},
		'board',
	);

	const current = review.shots[index];
	if (!current) {
		return null;
	}

	const {shot, known, odds, best} = current;
	const {evidence, aimed} = positionAt(reviewed.evidence, index, known);
	const waters = fleet && showsFleet ? uncovered(evidence, fleet) : viewEvidence(evidence);
	const scene = waters.fleet ? sceneOf(waters) : positionScene(evidence, aimed, {odds, star: best});
	const width = hasSide ? side.columns : page.columns;
	const verdict =
		chosen === undefined
			? [
					...(hasSide ? [headingPieces('Verdict', width)] : []),
					...wrapped(describeVerdict(review), width, 'strong'),
				]
			: shotRows(rules, current, width, describeAdvice(current));
	const rough = wrapped(review.isRough && roughReview, width, 'muted');
	const key = [waters.fleet ? blankRow : legendPieces(rules, odds), ...fleetStrip(waters, width, 'Afloat')];
	const explanation =
		hasSide && !waters.fleet
			? [
					blankRow,
					...wrapped(
						'Each number is the chance, in percent, that a ship lay there. * marks the likeliest cell.',
						width,
						'muted',
					),
				]
			: [];
	const summary = [...summaryRows(reviewed, width), ...rough, ...wrapped(placing, width, 'accent')];
	const padding = Array.from({length: Math.max(1, verdictRows - verdict.length)}, () => blankRow);
	const details = showsSummary
		? summary
		: [...verdict, ...(hasSide ? padding : []), ...rough, ...key, ...explanation];
	const topRows = Math.max(board.rows + 1, details.length);
	const barRows = Math.min(5, below + board.rows + 1 - topRows - leastChartRows + 1);
	const place = mistakes.indexOf(index) + 1;
	const isCovering = !hasSide && (showsSummary || verdict.length > below);
	return (
		<Screen
			{...frame}
			note={place > 0 ? `mistake ${place} of ${mistakes.length}` : undefined}
			page={page}
			hasGap={false}
			keptRows={isCovering ? 0 : keptRows}
			footer={isCovering && <PieceRows rows={showsSummary ? summary : verdict} />}
		>
			<Box gap={1} alignItems="flex-start" justifyContent="center">
				<Box flexDirection="column" flexShrink={0} width={board.columns}>
					<BoardTitle title={`Shot ${index + 1} of ${last + 1}`} width={board.columns} />
					<Board scene={scene} scale={scale} cursor={shot.location} />
				</Box>
				{hasSide && (
					<Box width={width} flexShrink={0}>
						<PieceRows rows={details} />
					</Box>
				)}
			</Box>
			{!hasSide && !isCovering && <PieceRows rows={details} />}
			{hasSide && showsSummary && barRows > 0 && (
				<Chart review={review} index={index} width={page.columns} rows={barRows} />
			)}
		</Screen>
	);
}
