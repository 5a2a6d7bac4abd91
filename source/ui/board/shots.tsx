import {Box} from 'ink';
import {memo, type ReactElement} from 'react';
import {printShot} from '../../engine/notation.ts';
import type {Shot} from '../../engine/shot.ts';
import type {Counters, WatersView} from '../../engine/view.ts';
import {meterPieces} from '../components/bars.tsx';
import {Panel} from '../components/panel.tsx';
import {type Piece, Pieces} from '../components/pieces.tsx';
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
	return (
		<Box flexDirection="column">
			{latest.map((shot, age) => {
				const number = `${label?.padEnd(4) ?? String(counters.fired - age).padStart(2)} `;
				const whole = printShot(rules, shot).replace('YOU SANK MY', sinking ?? '$&');
				const text =
					number.length + whole.length > width
						? whole.replace(/HIT\. (YOU SANK MY|SANK YOUR|SANK)/, 'SANK')
						: whole;
				const pieces: Piece[] = [
					{text: number, tone: 'muted'},
					{text, tone: age > 0 && shot.result === 'miss' ? 'muted' : resultTones[shot.result]},
				];
				// biome-ignore lint/suspicious/noArrayIndexKey: each row shows whichever shot is that old
				return <Pieces key={age} pieces={pieces} />;
			})}
		</Box>
	);
});

export function CounterLine({counters: {fired, hits, misses, accuracy}}: {counters: Counters}): ReactElement {
	const figures = Object.entries({Fired: fired, Hits: hits, Misses: misses}).flatMap(
		([label, value]): Piece[] => [
			{text: `${label} `, tone: 'muted'},
			{text: `${value}  `, tone: 'strong'},
		],
	);
	return <Pieces pieces={[...figures, {text: `${Math.round(accuracy)}%`, tone: 'strong'}]} />;
}

type MissilesProps = {readonly counters: Counters; readonly perfect: number; readonly width: number};

export const MissilesPanel = memo(function MissilesPanel({
	counters,
	perfect,
	width,
}: MissilesProps): ReactElement {
	const {fired, hits, misses, accuracy} = counters;
	const half = Math.floor((width - 8) / 2);
	const figure = (label: string, value: string | number): Piece[] =>
		figurePieces({label, value, width: half});
	const gap: Piece = {text: ' '.repeat(width - 4 - 2 * half), tone: 'plain'};
	return (
		<Panel title="Missiles" width={width} rows={4}>
			<Pieces pieces={[...figure('Fired', fired), gap, ...figure('Perfect game', perfect)]} />
			<Pieces pieces={[...figure('Hits', hits), gap, ...figure('Accuracy', `${Math.round(accuracy)}%`)]} />
			<Pieces
				pieces={[
					...figure('Misses', misses),
					gap,
					...meterPieces({share: accuracy / 100, tone: 'good'}, half),
				]}
			/>
		</Panel>
	);
});
