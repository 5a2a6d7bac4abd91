import type {Rivalry} from '../../scoring/game-index.ts';

/** `you lead 3-1` */
export function describeRivalry({wins, losses}: Rivalry): string {
	if (wins === losses) {
		return `level at ${wins}-${losses}`;
	}

	return `you ${wins > losses ? 'lead' : 'trail'} ${wins}-${losses}`;
}

/** Fewer games than this in each half would show only chance. */
const leastHalf = 2;

/** Which way some adjusted scores are going: their later half against their earlier. */
export function describeTrend(trend: readonly number[]): string | undefined {
	const half = Math.floor(trend.length / 2);
	if (half < leastHalf) {
		return undefined;
	}

	const meanOf = (scores: readonly number[]): number => scores.reduce((sum, score) => sum + score) / half;
	const gain = meanOf(trend.slice(-2 * half, -half)) - meanOf(trend.slice(-half));
	const change = `${Math.abs(gain).toFixed(1)} missiles ${gain > 0 ? 'better' : 'worse'} than`;
	return `Your last ${half} games were ${Math.abs(gain) < 0.5 ? 'as good as' : change} the ${half} before.`;
}
