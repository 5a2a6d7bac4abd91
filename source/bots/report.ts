import {inColumns} from '../common/columns.ts';
import {count} from '../engine/notation/notation.ts';
import type {Result} from '../solver/players/simulate.ts';
import type {BotResult} from './series.ts';

export type Standing = Result & Pick<BotResult, 'forfeits' | 'suspect'>;

/** Fewest shots first. At an equal mean, a forfeit is worse than a game that took every cell. */
export function rank(standings: readonly Standing[]): Standing[] {
	return standings.toSorted((a, b) => a.mean - b.mean || a.forfeits - b.forfeits);
}

/** The table of standings, which must be ranked already. Equal results share a rank. */
export function printStandings(standings: readonly Standing[]): string[] {
	const header = ['Rank', 'Player', 'Mean', 'Std error', 'Median', 'Games', 'Forfeits'];
	const rows = standings.map(({level, mean, standardError, median, games, forfeits}) => {
		const place = standings.findIndex((other) => other.mean === mean && other.forfeits === forfeits) + 1;
		return [place, level, mean.toFixed(2), standardError.toFixed(2), median, games, forfeits].map(String);
	});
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
		return [`Warning: ${level} was not checked for fair play, as the run was stopped.`];
	}

	const advice = hasSeparateFleets
		? 'It may know the seed.'
		: 'Another bot may have told it the fleets; try --separate-fleets.';
	return suspect
		? [
				`Warning: ${level} is suspect. Fair play cannot explain the hits behind its mean of ${mean.toFixed(2)}.`,
				`  ${advice}`,
			]
		: [];
}
