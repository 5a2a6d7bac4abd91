import {Box} from 'ink';
import type {ReactElement} from 'react';
import type {Refusal} from '../../engine/refusal.ts';
import {clamp} from '../keys/key.ts';
import type {Tone} from '../theme.ts';
import {type Piece, PieceRows, Pieces} from './pieces.tsx';
import {Line, Span} from './text.tsx';

type Bar = {/** From 0 to 1. */ readonly share: number; readonly tone: Tone};

const eighths = ' ▁▂▃▄▅▆▇█';

/** Upright bars, side by side. Any share above nothing shows. */
export function Bars({
	bars,
	rows,
	barWidth = 1,
}: {
	bars: readonly Bar[];
	rows: number;
	barWidth?: number;
}): ReactElement {
	const levels = Array.from({length: rows}, (_, row) => rows - 1 - row);
	const piece = ({share, tone}: Bar, level: number): Piece => ({
		text: eighths.charAt(clamp(Math.ceil(share * rows * 8) - level * 8, 0, 8)).repeat(barWidth),
		tone,
	});
	return <PieceRows rows={levels.map((level) => bars.map((bar) => piece(bar, level)))} />;
}

export function meterPieces({share, tone}: Bar, width: number): Piece[] {
	const filled = Math.round(clamp(share, 0, 1) * width);
	return [
		{text: '━'.repeat(filled), tone},
		{text: '─'.repeat(width - filled), tone: 'muted'},
	];
}

/** A progress bar for a job that is running, or the reason why the job was refused. */
export function Progress({doing, state}: {doing: string; state: number | Refusal}): ReactElement {
	return (
		<Box flexDirection="column" alignItems="center" marginTop={6}>
			{typeof state === 'number' ? (
				<>
					<Line>
						{doing}… {Math.round(state * 100)}%
					</Line>
					<Pieces pieces={meterPieces({share: state, tone: 'accent'}, 30)} />
				</>
			) : (
				<Span tone="accent">{state.refused}</Span>
			)}
		</Box>
	);
}
