import {Box} from 'ink';
import {type ReactElement, useState} from 'react';
import {isMistake} from '../../../client/text/analysis.ts';
import {viewEvidence} from '../../../engine/game/view.ts';
import type {Reviewed} from '../../../protocol/analysis/views.ts';
import {Board} from '../../board/board.tsx';
import {BoardTitle} from '../../board/board-title.tsx';
import {fleetStrip} from '../../board/fleet.ts';
import {legendPieces} from '../../board/heat.ts';
import {layOutBoard} from '../../board/layout.ts';
import {sceneOf} from '../../board/scenes.ts';
import {PieceRows} from '../../components/pieces.tsx';
import {blankRow, wrapped} from '../../components/rows.ts';
import {Screen} from '../../components/screen.tsx';
import {useShell, useSize} from '../../context.ts';
import {useKeys} from '../../hooks/use-input.ts';
import {clamp, stepOf} from '../../keys/key.ts';
import {replayKeys} from '../../keys/tables.ts';
import {positionAt, positionScene, uncovered} from '../training/position.ts';
import {Chart} from './chart.tsx';
import {shotRows, summaryRows} from './verdicts.ts';

type Props = {
	readonly frame: {
		readonly title: string;
		readonly note: string;
		readonly helpTopic: string;
	};
	readonly reviewed: Reviewed;
	/** The verdict on the reviewer's own placing. */
	readonly placing: string | undefined;
	onRetry(shot: number): void;
};

/** Room for a reason of three rows, so that what is under it stays still. */
const verdictRows = 5;

/** Steps through a game's shots, each on the heat map as it stood. */
export function Replay({frame, reviewed, placing, onRetry}: Props): ReactElement | null {
	const {review, fleet} = reviewed;
	const {rules} = reviewed.evidence;
	const {status} = useShell();
	const {page, scale, board, side, below} = layOutBoard(useSize(), rules, 4);
	const [index, setIndex] = useState(0);
	const [showsFleet, setShowsFleet] = useState(false);
	const [showsSummary, setShowsSummary] = useState(false);
	const hasSide = side.columns > 0;
	const last = review.shots.length - 1;

	function goTo(shot: number): void {
		setIndex(clamp(shot, 0, last));
		setShowsSummary(false);
	}

	useKeys(
		replayKeys,
		{
			step: (key) => goTo(index + (stepOf(key)?.columns || stepOf(key)?.rows || 0)),
			ends: (key) => goTo(key === 'home' ? 0 : last),
			summary: !hasSide && ((): void => setShowsSummary(!showsSummary)),
			retry: () => onRetry(index),
			fleet: () => (fleet ? setShowsFleet(!showsFleet) : status.say('That fleet is still being played for.')),
			mistake(): void {
				const mistakes = [...review.shots.entries()].flatMap(([at, shot]) => (isMistake(shot) ? at : []));
				goTo(mistakes.find((at) => at > index) ?? mistakes[0] ?? index);
				if (mistakes.length === 0) {
					status.say('No mistakes in this game.');
				}
			},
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
	const verdict = shotRows(rules, current, width);
	const afloat = fleetStrip(waters, width, 'Afloat');
	const legend = waters.fleet ? blankRow : legendPieces(rules, odds);
	const summary = summaryRows(reviewed, width);
	const placingRows = wrapped(placing, page.columns, 'accent');
	const padding = Array.from({length: Math.max(0, verdictRows - verdict.length)}, () => blankRow);
	const beside = hasSide ? [...verdict, ...padding, ...afloat, ...summary] : [];
	const under = hasSide ? placingRows : showsSummary ? [] : [...verdict, ...afloat, legend];
	const topRows = hasSide ? Math.max(board.rows + 2, beside.length) : board.rows + 1;
	const chartRows = Math.min(4, below + board.rows - topRows - under.length - 2);
	return (
		<Screen
			{...frame}
			page={page}
			hasGap={false}
			footer={!hasSide && showsSummary && <PieceRows rows={[...summary, ...placingRows]} />}
		>
			<Box gap={1} alignItems="flex-start" justifyContent="center">
				<Box flexDirection="column" flexShrink={0} width={board.columns}>
					<BoardTitle title={`Shot ${index + 1} of ${last + 1}`} width={board.columns} />
					<Board scene={scene} scale={scale} cursor={shot.location} />
					<PieceRows rows={hasSide ? [legend] : []} />
				</Box>
				<PieceRows rows={beside} />
			</Box>
			<PieceRows rows={under} />
			{hasSide && chartRows > 0 && (
				<Chart review={review} index={index} width={page.columns} rows={chartRows} />
			)}
		</Screen>
	);
}
