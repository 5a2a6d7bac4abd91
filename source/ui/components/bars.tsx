import {Box} from 'ink';
import type {ReactElement} from 'react';
import {clamp} from '../keyboard.ts';
import type {Tone} from '../theme.ts';
import {type Piece, Pieces} from './pieces.tsx';

export type Bar = {/** From 0 to 1. */ readonly share: number; readonly tone: Tone};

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
	return (
		<Box flexDirection="column">
			{levels.map((level) => (
				<Pieces key={level} pieces={bars.map((bar) => piece(bar, level))} />
			))}
		</Box>
	);
}

export function meterPieces({share, tone}: Bar, width: number): Piece[] {
	const filled = Math.round(clamp(share, 0, 1) * width);
	return [
		{text: '━'.repeat(filled), tone},
		{text: '─'.repeat(width - filled), tone: 'muted'},
	];
}
