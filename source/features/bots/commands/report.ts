import {inColumns} from '../../../common/columns.ts';
import {count} from '../../../engine/notation/notation.ts';
import type {Result} from '../../../solver/players/simulate.ts';
import {ranksOf} from '../ranks.ts';
import type {BotResult} from './series.ts';

type Unranked = Result & Pick<BotResult, 'forfeits' | 'suspect'>;
export type Standing = Unranked & {readonly rank: number | null};

/** Fewest shots first. A bot that has not passed the check for fair play has no rank, and comes last. */
export function rank(results: readonly Unranked[]): Standing[] {
	const sorted = results.toSorted((a, b) => a.mean - b.mean || a.forfeits - b.forfeits);
	const fair = sorted.filter(({suspect}) => suspect === false);
	const others = sorted.filter(({suspect}) => suspect !== false);
	const ranks = ranksOf(fair);
	return [...fair, ...others].map((result, index) => ({...result, rank: ranks[index] ?? null}));
}

export function printStandings(standings: readonly Standing[]): string[] {
	const header = ['Rank', 'Player', 'Mean', 'Std error', 'Median', 'Games', 'Forfeits'];
	const rows = standings.map(({rank: place, level, mean, standardError, median, games, forfeits}) =>
		[place ?? '-', level, mean.toFixed(2), standardError.toFixed(2), median, games, forfeits].map(String),
	);
	return inColumns([header, ...rows], (column) => header[column] !== 'Player');
}

export function printForfeits({level, games, forfeits, firstForfeits, unplayed}: BotResult): string[] {
	const causes = firstForfeits.flatMap(({game, cause, errors}, index) => {
		const isNew = errors.join() !== firstForfeits[index - 1]?.errors.join();
		return [`  Game ${game}: it ${cause}`, ...(isNew ? errors : []).map((line) => `    | ${line}`)];
	});
	const givenUp = unplayed > 0 ? `, and was given up after game ${games - unplayed}` : '';
	return forfeits > 0
		? [`${level} forfeited ${forfeits} of ${count(games, 'game')}${givenUp}:`, ...causes]
		: [];
}

export function printSuspicion({level, mean, suspect}: BotResult, hasSeparateFleets: boolean): string[] {
	if (suspect === null) {
		return [`Warning: ${level} has no rank: the run was stopped before it was checked for fair play.`];
	}

	const advice = hasSeparateFleets
		? 'It may know the seed.'
		: 'Another bot may have told it the fleets; leave out --no-separate-fleets.';
	return suspect
		? [
				`Warning: ${level} is suspect, and has no rank. Fair play cannot explain the hits behind its mean of ${mean.toFixed(2)}.`,
				`  ${advice}`,
			]
		: [];
}
