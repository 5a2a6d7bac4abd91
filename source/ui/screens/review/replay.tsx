import {Box} from 'ink';
import {type ReactElement, useState} from 'react';
import type {ReviewedShot} from '../../../client/text/analysis.ts';
import {missileNumber, roughReview} from '../../../client/text/analysis.ts';
import {mistakesByCost} from '../../../client/text/coach.ts';
import type {WatersView} from '../../../engine/game/view.ts';
import {viewEvidence} from '../../../engine/game/view.ts';
import {isRefusal} from '../../../engine/refusal.ts';
import type {Reviewed} from '../../../protocol/analysis.ts';
import type {Answer} from '../../../protocol/commands.ts';
import type {Scene} from '../../art/scene.ts';
import {Board} from '../../board/board.tsx';
import {BoardTitle} from '../../board/board-title.tsx';
import {fleetStrip} from '../../board/fleet.ts';
import {legendPieces} from '../../board/heat.ts';
import type {BoardLayout} from '../../board/layout.ts';
import {useBoardLayout} from '../../board/layout.ts';
import {detailsWidth} from '../../board/lone-board.tsx';
import {sceneOf, withReach} from '../../board/scenes.ts';
import {PieceRows} from '../../components/pieces.tsx';
import {blankRow, wrapped} from '../../components/rows.ts';
import {Screen} from '../../components/screen.tsx';
import {useShell} from '../../context.ts';
import {useKeys} from '../../hooks/use-input.ts';
import {useJob} from '../../hooks/use-work.ts';
import {clamp, cycle, stepOf} from '../../keys/key.ts';
import {replayKeys} from '../../keys/tables.ts';
import type {Piece} from '../../piece.ts';
import {Chart} from './chart.tsx';
import {positionAt, positionScene, uncovered} from './position.ts';
import {Retry, type ReviewedSide} from './retry.tsx';
import {missileRows, summaryRows} from './verdicts.ts';

export type Frame = {readonly title: string; readonly helpTopic: string};

type Props = ReviewedSide & {
	readonly frame: Frame;
	/** The index of the shot to open on. */
	readonly first: number;
	readonly opensOnSummary: boolean;
};

/** Room for a reason of four rows, so that what is under it stays still. */
const verdictRows = 7;

/** The bars, two rows of marks, and the key to them. */
const leastChartRows = 4;

/** The board as it stood before a shot: with the odds on it, or with the fleet uncovered. */
function boardAt(
	reviewed: Reviewed,
	index: number,
	{shot, known, odds, best}: ReviewedShot,
	showsFleet: boolean,
): {waters: WatersView; scene: Scene} {
	const {evidence, aimed} = positionAt(reviewed.evidence, index, known);
	const waters = reviewed.fleet && showsFleet ? uncovered(evidence, reviewed.fleet) : viewEvidence(evidence);
	const scene = waters.fleet ? sceneOf(waters) : positionScene(evidence, aimed, {odds, star: best});
	return {waters, scene: shot.use ? withReach(scene, waters.rules, shot.use) : scene};
}

const oddsExplanation =
	'Each number is the chance, in percent, that a ship lay there. * marks the likeliest cell.';

/** A verdict, with the key to the board under it. Beside the board it is padded, and the odds are explained. */
function shotDetailRows(
	verdict: Piece[][],
	key: Piece[][],
	layout: BoardLayout,
	showsOdds: boolean,
): Piece[][] {
	const width = layout.side.columns;
	if (width === 0) {
		return [...verdict, ...key];
	}

	const padding = Array.from({length: Math.max(1, verdictRows - verdict.length)}, () => blankRow);
	const explanation = showsOdds ? [blankRow, ...wrapped(oddsExplanation, width, 'muted')] : [];
	return [...verdict, ...padding, ...key, ...explanation];
}

function shotsOf(par: Answer<'par'> | number): number | undefined {
	return typeof par === 'number' || isRefusal(par) ? undefined : par.shots;
}

type BodyProps = {
	readonly layout: BoardLayout;
	readonly review: Reviewed['review'];
	readonly index: number;
	readonly scene: Scene;
	readonly details: Piece[][];
	readonly hasChart: boolean;
};

/** The board at one shot, with the details beside it and the chart under both, or else with the details under it. */
function ReplayBody({layout, review, index, scene, details, hasChart}: BodyProps): ReactElement {
	const {page, scale, board, side, below} = layout;
	const hasSide = side.columns > 0;
	const shot = review.shots[index]?.shot;
	const topRows = Math.max(board.rows + 1, details.length);
	const barRows = Math.min(5, below + board.rows + 1 - topRows - leastChartRows + 1);
	return (
		<>
			<Box gap={1} alignItems="flex-start" justifyContent="center">
				<Box flexDirection="column" flexShrink={0} width={board.columns}>
					<BoardTitle
						title={`Shot ${missileNumber(review, index)} of ${missileNumber(review, review.shots.length - 1)}`}
						width={board.columns}
					/>
					<Board scene={scene} scale={scale} cursor={shot?.use?.cell ?? shot?.location} />
				</Box>
				{hasSide && (
					<Box width={side.columns} flexShrink={0}>
						<PieceRows rows={details} />
					</Box>
				)}
			</Box>
			{!hasSide && <PieceRows rows={details} />}
			{hasSide && hasChart && barRows > 0 && (
				<Chart review={review} index={index} width={page.columns} rows={barRows} />
			)}
		</>
	);
}

/** Steps through a game's shots, each on the odds as they stood. */
export function Replay({frame, first, opensOnSummary, ...reviewedSide}: Props): ReactElement | null {
	const {reviewed, game} = reviewedSide;
	const {review, fleet} = reviewed;
	const {rules} = reviewed.evidence;
	const {status, navigation} = useShell();
	const par = useJob(review.finished ? {type: 'par', game, side: reviewedSide.side} : undefined);
	const mistakes = mistakesByCost(review);
	const [index, setIndex] = useState(first);
	const [showsFleet, setShowsFleet] = useState(false);
	const [showsSummary, setShowsSummary] = useState(opensOnSummary);
	const layout = useBoardLayout(rules, showsSummary ? leastChartRows : 0);
	const {page, side, below, keptRows} = layout;
	const hasSide = side.columns > 0;
	// A weapon is one step, however many cells it fired at.
	const steps = review.shots.flatMap(({shot}, at) => (shot.follows ? [] : at));

	function goTo(step: number): void {
		setIndex(steps[clamp(step, 0, steps.length - 1)] ?? index);
		setShowsSummary(showsSummary && hasSide);
	}

	useKeys(
		replayKeys,
		{
			step: (key) => goTo(steps.indexOf(index) + (stepOf(key)?.columns || stepOf(key)?.rows || 0)),
			ends: (key) => goTo(key === 'home' ? 0 : steps.length),
			summary: () => setShowsSummary(!showsSummary),
			retry: () => navigation.push(<Retry {...reviewedSide} shot={index} />),
			fleet: () => (fleet ? setShowsFleet(!showsFleet) : status.say('That fleet is still being played for.')),
			mistake: mistakes.length > 0 && ((): void => goTo(steps.indexOf(cycle(mistakes, index, 1)))),
		},
		'board',
	);

	const current = review.shots[index];
	if (!current) {
		return null;
	}

	const {waters, scene} = boardAt(reviewed, index, current, showsFleet);
	const width = detailsWidth(layout);
	const verdict = missileRows(reviewed, index, width);
	const rough = wrapped(review.isRough && roughReview, width, 'muted');
	const key = [
		waters.fleet ? blankRow : legendPieces(rules, current.odds),
		...fleetStrip(waters, width, 'Afloat'),
	];

	const summary = [...summaryRows(reviewed, shotsOf(par), width), ...rough];
	const details = showsSummary ? summary : shotDetailRows(verdict, [...rough, ...key], layout, !waters.fleet);

	// Text that does not fit under the board goes over its last rows.
	const isCovering = !hasSide && (showsSummary || verdict.length > below);
	return (
		<Screen
			{...frame}
			page={page}
			hasGap={false}
			keptRows={isCovering ? 0 : keptRows}
			footer={isCovering && <PieceRows rows={showsSummary ? summary : verdict} />}
		>
			<ReplayBody
				layout={layout}
				review={review}
				index={index}
				scene={scene}
				details={isCovering ? [] : details}
				hasChart={showsSummary}
			/>
		</Screen>
	);
}
