import {csvText} from '../../../cli/io/csv.ts';
import {inColumns} from '../../../common/columns.ts';
import {count} from '../../../engine/notation/notation.ts';
import {ranksOf} from '../../../scoring/scores.ts';
import type {Tally} from './duels.ts';

type DuelStanding = {
	readonly level: string;
	readonly rank: number;
	readonly wins: number;
	readonly games: number;
	readonly forfeits: number;
	/** In the order of the table. */
	readonly against: readonly {readonly level: string; readonly wins: number}[];
};

/** Most wins first. */
export function crossTable(names: readonly string[], tallies: readonly Tally[]): DuelStanding[] {
	const totals = names
		.map((level) => {
			const own = tallies.filter(({name}) => name === level);
			const sum = (field: 'wins' | 'games' | 'forfeits'): number =>
				own.reduce((total, tally) => total + tally[field], 0);
			return {level, own, wins: sum('wins'), games: sum('games'), forfeits: sum('forfeits')};
		})
		.sort((a, b) => b.wins - a.wins);
	const ranks = ranksOf(totals, ({wins}) => wins);
	return totals.map(({level, own, ...figures}, index) => ({
		level,
		rank: ranks[index] ?? index + 1,
		...figures,
		against: totals.flatMap((other) =>
			own.filter(({opponent}) => opponent === other.level).map(({wins}) => ({level: other.level, wins})),
		),
	}));
}

function winsAgainst({against}: DuelStanding, opponent: DuelStanding): number | null {
	return against.find(({level}) => level === opponent.level)?.wins ?? null;
}

/** Opponents go by the numbers of their rows, so that a class's table stays narrow. */
export function printCrossTable(standings: readonly DuelStanding[]): string[] {
	const header = [
		'',
		'Player',
		...standings.map((_, index) => `v ${index + 1}`),
		'Wins',
		'Games',
		'Forfeits',
	];
	const rows = standings.map((row, index) =>
		[
			index + 1,
			row.level,
			...standings.map((other) => winsAgainst(row, other) ?? '-'),
			row.wins,
			row.games,
			row.forfeits,
		].map(String),
	);
	return inColumns([header, ...rows], (column) => header[column] !== 'Player');
}

export function crossTableCsv(standings: readonly DuelStanding[], partial: boolean): string {
	const rows = standings.map((row) => {
		const {against: _, ...fields} = row;
		const wins = standings.map((other) => [`v ${other.level}`, winsAgainst(row, other)] as const);
		return {...fields, partial, ...Object.fromEntries(wins)};
	});
	return csvText(Object.keys(rows[0] ?? {}), rows);
}

/** For each bot that forfeited: how often, and why it first did. */
export function printDuelForfeits(standings: readonly DuelStanding[], tallies: readonly Tally[]): string[] {
	return standings.flatMap(({level, forfeits, games}) => {
		const {opponent, firstForfeit} =
			tallies.find((tally) => tally.name === level && tally.firstForfeit) ?? {};
		if (!firstForfeit) {
			return [];
		}

		return [
			`${level} forfeited ${forfeits} of ${count(games, 'duel')}:`,
			`  Against ${opponent}: it ${firstForfeit.cause}`,
			...firstForfeit.errors.map((line) => `    | ${line}`),
		];
	});
}
