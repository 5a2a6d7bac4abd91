import {memo, type ReactElement} from 'react';
import {printShot} from '../../engine/notation.ts';
import type {Shot} from '../../engine/shot.ts';
import type {Counters, WatersView} from '../../engine/view.ts';
import {fitText, textWidth} from '../../terminal/text-width.ts';
import {meterPieces} from '../components/bars.tsx';
import {Panel} from '../components/panel.tsx';
import {type Piece, PieceRows, Pieces} from '../components/pieces.tsx';
import {figurePieces} from '../components/text.tsx';
import type {Tone} from '../theme.ts';

const resultTones: Record<Shot['result'], Tone> = {
	miss: 'plain',
	hit: 'bad',
	sunk: 'accent',
	repeat: 'plain',
};

type LogProps = {
	readonly waters: WatersView;
	readonly lines: number;
	readonly width: number;
	/** What takes the place of YOU SANK MY, where the shots are not the player's own. */
	readonly sinking?: string;
	/** Stands before each result, in place of its number. */
	readonly label?: string;
};

/** The latest results, newest first. Short of room, a sinking is told in fewer words. */
export const ShotLog = memo(function ShotLog({waters, lines, width, sinking, label}: LogProps): ReactElement {
	const {rules, shots, counters} = waters;
	const latest = shots.toReversed().slice(0, Math.max(0, lines));
	const rows = latest.map((shot, age): Piece[] => {
		const lead = `${label === undefined ? String(counters.fired - age).padStart(2) : fitText(label, 4)} `;
		const room = width - textWidth(lead);
		const whole = printShot(rules, shot).replace('YOU SANK MY', sinking ?? '$&');
		const text = whole.length > room ? whole.replace(/HIT\. (YOU SANK MY|SANK YOUR|SANK)/, 'SANK') : whole;
		return [
			{text: lead, tone: 'muted'},
			{
				text: fitText(text, room).trimEnd(),
				tone: age > 0 && shot.result === 'miss' ? 'muted' : resultTones[shot.result],
			},
		];
	});
	return <PieceRows rows={rows} />;
});

export function CounterLine({counters: {fired, hits, misses, hitRate}}: {counters: Counters}): ReactElement {
	const figures = Object.entries({Fired: fired, Hits: hits, Misses: misses}).flatMap(
		([label, value]): Piece[] => [
			{text: `${label} `, tone: 'muted'},
			{text: `${value}  `, tone: 'strong'},
		],
	);
	return <Pieces pieces={[...figures, {text: `${Math.round(hitRate)}%`, tone: 'strong'}]} />;
}

type MissilesProps = {readonly counters: Counters; readonly perfect: number; readonly width: number};

export const MissilesPanel = memo(function MissilesPanel({
	counters,
	perfect,
	width,
}: MissilesProps): ReactElement {
	const {fired, hits, misses, hitRate} = counters;
	const half = Math.floor((width - 8) / 2);
	const figure = (label: string, value: string | number): Piece[] =>
		figurePieces({label, value, width: half});
	const gap: Piece = {text: ' '.repeat(width - 4 - 2 * half), tone: 'plain'};
	const rows = [
		[...figure('Fired', fired), gap, ...figure('Perfect game', perfect)],
		[...figure('Hits', hits), gap, ...figure('Accuracy', `${Math.round(hitRate)}%`)],
		[...figure('Misses', misses), gap, ...meterPieces({share: hitRate / 100, tone: 'good'}, half)],
	];
	return (
		<Panel title="Missiles" width={width} rows={4}>
			<PieceRows rows={rows} />
		</Panel>
	);
});
