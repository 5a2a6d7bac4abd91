import {Box} from 'ink';
import {type ReactElement, useState} from 'react';
import type {Location} from '../../../engine/location.ts';
import {marksOf} from '../../../engine/marks.ts';
import type {Evidence} from '../../../engine/shot.ts';
import {viewEvidence} from '../../../engine/view.ts';
import {isMistake, type Review} from '../../../play/analysis.ts';
import {Board} from '../../board/board.tsx';
import {layOutBoard} from '../../board/layout.ts';
import {legendPieces} from '../../board/target-line.tsx';
import {changeTiles, tilesOf, withHeat} from '../../board/tiles.ts';
import {Pieces} from '../../components/pieces.tsx';
import {Screen} from '../../components/screen.tsx';
import {useShell, useSize} from '../../context.ts';
import {useKey} from '../../hooks/use-input.ts';
import {clamp, stepOf} from '../../keyboard.ts';
import {Chart} from './chart.tsx';
import {ShotPanel, SummaryPanel, VerdictLines} from './verdicts.tsx';

type Props = {
	readonly frame: {
		readonly title: string;
		readonly note: string;
		readonly keys: string;
		readonly helpTopic: string;
	};
	readonly evidence: Evidence;
	readonly review: Review;
};

/** Steps through a game's shots, each on the heat map as it stood. */
export function Replay({frame, evidence: {rules, shots}, review}: Props): ReactElement | null {
	const {status} = useShell();
	const {page, scale, side, below} = layOutBoard(useSize(), rules, 6);
	const [index, setIndex] = useState(0);
	const last = review.shots.length - 1;
	useKey((key) => {
		const step = stepOf(key);
		if (step) {
			setIndex(clamp(index + step.columns + step.rows, 0, last));
		} else if (key === 'home' || key === 'end') {
			setIndex(key === 'home' ? 0 : last);
		} else if (key === 'n') {
			const mistakes = [...review.shots.entries()].flatMap(([at, shot]) => (isMistake(shot) ? at : []));
			setIndex(mistakes.find((at) => at > index) ?? mistakes[0] ?? index);
			if (mistakes.length === 0) {
				status.say('No mistakes in this game.');
			}
		}
	});

	const current = review.shots[index];
	if (!current) {
		return null;
	}

	const {shot, known, odds, best} = current;
	const chartRows = Math.min(4, below - (side > 0 ? 3 : 6));
	const cellsOf = (from: number, to: number): Location[] =>
		shots.slice(from, to).map(({location}) => location);
	const marked = tilesOf(marksOf(viewEvidence({rules, shots: shots.slice(0, known)})));
	const heated = withHeat(rules, marked, odds, cellsOf(0, index), best);
	const tiles = changeTiles(rules, heated, cellsOf(known, index), {symbol: '+', tone: 'aimed'});
	return (
		<Screen
			{...frame}
			keys={['←→ step', 'n next mistake', frame.keys].filter(Boolean).join(', ')}
			page={page}
		>
			<Box gap={1} alignItems="flex-start">
				<Board
					title={`Shot ${index + 1} of ${last + 1}`}
					board={rules}
					tiles={tiles}
					scale={scale}
					cursor={shot.location}
				/>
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
