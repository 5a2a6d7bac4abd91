import type {ReactElement} from 'react';
import type {Grade, Review, ReviewedShot} from '../../../client/text/analysis.ts';
import type {Shot} from '../../../engine/game/shot.ts';
import {Bars} from '../../components/bars.tsx';
import type {Piece} from '../../components/pieces.tsx';
import {PieceRows} from '../../components/pieces.tsx';
import {Line} from '../../components/text.tsx';
import {clamp} from '../../keys/key.ts';
import {gradeTones} from './verdicts.ts';

type Props = {readonly review: Review; readonly index: number; readonly width: number; readonly rows: number};

const resultSymbols: Record<Shot['result'], string> = {
	miss: '·',
	repeat: '·',
	sounding: 'S',
	hit: 'H',
	sunk: 'H',
};

const gradeSymbols: Record<Grade, string> = {best: ' ', good: ' ', inaccurate: '?', blunder: '!'};

/** The game at a glance: a bar for the chance of each shot. A long game scrolls with the shot on show. */
export function Chart({review, index, width, rows}: Props): ReactElement {
	const first = clamp(index - Math.floor(width / 2), 0, review.shots.length - width);
	const shots = review.shots.slice(first, first + width);
	const barWidth = clamp(Math.floor(width / shots.length), 1, 3);
	const marks = (symbolOf: (reviewed: ReviewedShot) => string): Piece[] =>
		shots.map(
			(reviewed, offset): Piece => ({
				text: symbolOf(reviewed)
					.padStart(Math.ceil(barWidth / 2))
					.padEnd(barWidth),
				tone: first + offset === index ? 'cursor' : gradeTones[reviewed.grade],
			}),
		);
	return (
		<>
			<Bars
				bars={shots.map(({chance, grade}) => ({share: chance, tone: gradeTones[grade]}))}
				rows={rows}
				barWidth={barWidth}
			/>
			<PieceRows
				rows={[marks(({shot}) => resultSymbols[shot.result]), marks(({grade}) => gradeSymbols[grade])]}
			/>
			<Line tone="muted">Bars: each shot's chance · H hit · ? inaccurate · ! blunder</Line>
		</>
	);
}
