import {Box} from 'ink';
import type {ReactElement} from 'react';
import {bucketsOf} from '../../../engine/histogram.ts';
import {count} from '../../../engine/notation/notation.ts';
import type {SoloStats} from '../../../scoring/career.ts';
import {type Form, formGames} from '../../../scoring/game-index.ts';
import {Bars} from '../../../ui/components/bars.tsx';
import {Figure, Line, Paragraph} from '../../../ui/components/text.tsx';
import {describeTrend} from '../text.ts';

const barWidth = 3;
const figuresWidth = 16;
const chartRows = 3;

/** Games by the shots that they took. */
function Spread({
	histogram,
	most,
}: {
	histogram: SoloStats['histogram'];
	most: number;
}): ReactElement | undefined {
	const buckets = bucketsOf(new Map(histogram), most);
	if (buckets.length < 2) {
		return undefined;
	}

	const tallest = Math.max(...buckets.map(({games}) => games));
	return (
		<Box flexDirection="column">
			<Bars
				bars={buckets.map(({games}) => ({share: games / tallest, tone: 'title'}))}
				rows={chartRows}
				barWidth={barWidth}
			/>
			<Line tone="muted">
				{buckets.map(({from}) => String(from).padEnd(barWidth).slice(0, barWidth)).join('')}
				{most > 5 && ' missiles'}
			</Line>
		</Box>
	);
}

/** Adjusted scores, oldest first. Those that make up the form stand out. */
function Trend({trend}: Form): ReactElement {
	const [least, most] = [Math.floor(Math.min(...trend)) - 1, Math.max(...trend)];
	const ends = [...new Set([0, trend.length - 1])].map((game) => trend[game]?.toFixed(0));
	return (
		<Box flexDirection="column">
			<Bars
				bars={trend.map((score, game) => ({
					share: (score - least) / (most - least),
					tone: game < trend.length - formGames ? 'muted' : 'good',
				}))}
				rows={chartRows}
				barWidth={trend.length > formGames ? 1 : 2}
			/>
			<Line tone="muted">{ends.join(' to ')} without luck</Line>
		</Box>
	);
}

function describeRecent({mean, games, dailies, discarded, hinted}: Form): string | undefined {
	if (mean === undefined) {
		return undefined;
	}

	const over = `${count(games, 'game')}${dailies > 0 ? ` (${dailies} daily)` : ''}`;
	return [
		`Without luck: ${mean.toFixed(1)} missiles over ${over}`,
		...(discarded > 0 ? [`${discarded} discarded`] : []),
		...(hinted > 0 ? [`${hinted} with hints`] : []),
	].join(', ');
}

type Props = {
	readonly figures: readonly (readonly [label: string, value: string | number])[];
	readonly histogram: SoloStats['histogram'];
	readonly form?: Form;
	readonly width: number;
};

/** The player's own games: a few figures, how the scores spread, and which way they are going. */
export function OwnRecord({figures, histogram, form, width}: Props): ReactElement {
	return (
		<Box flexDirection="column" paddingLeft={2} width={width}>
			<Box columnGap={3} flexWrap="wrap">
				<Box flexDirection="column" width={figuresWidth} flexShrink={0}>
					<Line tone="accent">Your games</Line>
					{figures.map(([label, value]) => (
						<Figure key={label} label={label} value={value} width={figuresWidth} />
					))}
				</Box>
				{histogram.length > 1 && <Spread histogram={histogram} most={width > 60 ? 8 : 5} />}
				{form && form.trend.length > 1 && <Trend {...form} />}
			</Box>
			<Paragraph tone="strong" width={width - 2} text={form && describeRecent(form)} />
			<Paragraph width={width - 2} text={form && describeTrend(form.trend)} />
		</Box>
	);
}
