import {Box} from 'ink';
import type {ReactElement} from 'react';
import {bucketsOf} from '../../../engine/histogram.ts';
import type {Tally} from '../../../scoring/career.ts';
import {Bars} from '../../components/bars.tsx';
import {Figure, Line} from '../../components/text.tsx';

const barWidth = 3;
const figuresWidth = 16;

/** The player's own games in a mode: how many, the best, the mean, and how they spread. */
export function OwnRecord({tally, width}: {tally: Tally | undefined; width: number}): ReactElement {
	if (!tally) {
		return <Line tone="muted"> You have no ranked games by these rules yet.</Line>;
	}

	const buckets = bucketsOf(
		new Map(tally.histogram),
		Math.min(12, Math.floor((width - figuresWidth - 7) / barWidth)),
	);
	const tallest = Math.max(...buckets.map(({games}) => games));
	return (
		<Box paddingLeft={2} gap={3}>
			<Box flexDirection="column" width={figuresWidth} flexShrink={0}>
				<Line tone="accent">Your games</Line>
				<Figure label="Played" value={tally.played} width={figuresWidth} />
				<Figure label="Best" value={tally.best} width={figuresWidth} />
				<Figure label="Mean" value={tally.mean.toFixed(1)} width={figuresWidth} />
			</Box>
			<Box flexDirection="column">
				<Bars
					bars={buckets.map(({games}) => ({share: games / tallest, tone: 'title'}))}
					rows={3}
					barWidth={barWidth}
				/>
				<Line tone="muted">
					{buckets.map(({from}) => String(from).padEnd(barWidth).slice(0, barWidth)).join('')}
					{width > 60 && ' shots'}
				</Line>
			</Box>
		</Box>
	);
}
