import type {ReactElement} from 'react';
import {clamp} from '../keys/key.ts';
import type {Tone} from '../theme.ts';
import {type Piece, PieceRows} from './pieces.tsx';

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
	return <PieceRows rows={levels.map((level) => bars.map((bar) => piece(bar, level)))} />;
}

export function meterPieces({share, tone}: Bar, width: number): Piece[] {
	const filled = Math.round(clamp(share, 0, 1) * width);
	return [
		{text: '━'.repeat(filled), tone},
		{text: '─'.repeat(width - filled), tone: 'muted'},
	];
}
