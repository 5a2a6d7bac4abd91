import {Box} from 'ink';
import {type ReactElement, useState} from 'react';
import type {Location} from '../../../engine/location.ts';
import type {Evidence} from '../../../engine/shot.ts';
import {viewEvidence} from '../../../engine/view.ts';
import {isMistake, type Review} from '../../../play/analysis.ts';
import {Board} from '../../board/board.tsx';
import {BoardTitle} from '../../board/board-title.tsx';
import {legendPieces, withHeat} from '../../board/heat.ts';
import {layOutBoard} from '../../board/layout.ts';
import {aimedTile, sceneOf, withTiles} from '../../board/scenes.ts';
import {Pieces} from '../../components/pieces.tsx';
import {Screen} from '../../components/screen.tsx';
import {useShell, useSize} from '../../context.ts';
import {useKeys} from '../../hooks/use-input.ts';
import {clamp, stepOf} from '../../keys/key.ts';
import {replayKeys} from '../../keys/tables.ts';
import {Chart} from './chart.tsx';
import {ShotPanel, SummaryPanel, VerdictLines} from './verdicts.tsx';

type Props = {
	readonly frame: {
		readonly title: string;
		readonly note: string;
		readonly helpTopic: string;
	};
	readonly evidence: Evidence;
	readonly review: Review;
};

/** Steps through a game's shots, each on the heat map as it stood. */
export function Replay({frame, evidence: {rules, shots}, review}: Props): ReactElement | null {
	const {status} = useShell();
	const {
		page,
		scale,
		board,
		side: {columns: side},
		below,
	} = layOutBoard(useSize(), rules, 4);
	const [index, setIndex] = useState(0);
	const last = review.shots.length - 1;
	useKeys(
		replayKeys,
		{
			step: (key) => setIndex(clamp(index + (stepOf(key)?.columns || stepOf(key)?.rows || 0), 0, last)),
			ends: (key) => setIndex(key === 'home' ? 0 : last),
			mistake(): void {
				const mistakes = [...review.shots.entries()].flatMap(([at, shot]) => (isMistake(shot) ? at : []));
				setIndex(mistakes.find((at) => at > index) ?? mistakes[0] ?? index);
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
	const chartRows = Math.min(4, below - (side > 0 ? 3 : 6));
	const cellsOf = (from: number, to: number): Location[] =>
		shots.slice(from, to).map(({location}) => location);
	const heated = withHeat(
		sceneOf(viewEvidence({rules, shots: shots.slice(0, known)})),
		odds,
		cellsOf(0, index),
		best,
	);
	const scene = withTiles(heated, cellsOf(known, index), () => aimedTile);
	return (
		<Screen {...frame} page={page} hasGap={false}>
			<Box gap={1} alignItems="flex-start" justifyContent="center">
				<Box flexDirection="column" flexShrink={0} width={board.columns}>
					<BoardTitle title={`Shot ${index + 1} of ${last + 1}`} width={board.columns} />
					<Board scene={scene} scale={scale} cursor={shot.location} />
				</Box>
				{side > 0 && (
					<Box flexDirection="column">
						<ShotPanel rules={rules} reviewed={current} width={side} />
						<SummaryPanel review={review} width={side} />
					</Box>
				)}
			</Box>
			{side === 0 && <VerdictLines reviewed={current} review={review} />}
			<Box flexDirection="column" paddingLeft={side > 0 ? 2 : 0}>
				<Pieces pieces={legendPieces(rules, odds)} />
				{chartRows > 0 && <Chart review={review} index={index} width={page.columns - 3} rows={chartRows} />}
			</Box>
		</Screen>
	);
}
