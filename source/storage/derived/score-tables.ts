import type {Ranking} from '../../scoring/scores.ts';
import {rank, type Score, scoreOf, shownScores, withScores} from '../../scoring/scores.ts';
import {withNames} from '../accounts/names.ts';
import type {Documents} from '../files/documents.ts';
import {storedId} from '../games/game-paths.ts';
import type {DerivedFile, ScoresFileOptions} from './derived-file.ts';
import type {LongWork} from './long-work.ts';
import {loadTable, saveTable} from './table-files.ts';
import {indexFile, indexFormat, ladderFile, tableFormat, tableOf, tablePattern} from './table-formats.ts';

export function loadScores(documents: Documents, table: string): readonly Score[] {
	return loadTable(documents, table, tableFormat)?.scores ?? [];
}

export function readScores(documents: Documents, table: string): readonly Score[] {
	return documents.tellingWhy(table, () => loadScores(documents, table)) ?? [];
}

/** Nothing is written if the change gives the same scores. */
function changeScores(
	documents: Documents,
	table: string,
	change: (scores: readonly Score[]) => readonly Score[],
): void {
	const before = loadScores(documents, table);
	const scores = change(before);
	if (scores.length !== before.length || scores.some((score, index) => score !== before[index])) {
		saveTable(documents, table, tableFormat, {scores});
	}
}

/** The tables of scores that there are, or should be. */
export function listScoreTables(documents: Documents): string[] {
	const found = ['scores', 'daily'].flatMap((folder) =>
		documents.list(folder).map((name) => `${folder}/${name}.json`),
	);
	const listed = documents.read(indexFile, indexFormat)?.files ?? [];
	return [...new Set([...listed, ...found])].filter((file) => file !== ladderFile && tablePattern.test(file));
}

/** The top ten of a table, under the names that its players have now. */
export function rankScores(
	documents: Documents,
	scores: readonly Score[],
	player: string,
	{isServer = false}: ScoresFileOptions,
): Ranking<Score> {
	return withNames(documents, rank(shownScores(scores, isServer), player));
}

export const scoreTables: DerivedFile = {
	addGame(documents, record): void {
		const score = scoreOf(record);
		if (score) {
			changeScores(documents, tableOf(record), (scores) => withScores(scores, [score]));
		}
	},
	*rebuild(documents, players): LongWork {
		const ids = new Set(players.map(({player}) => player));
		const records = players.flatMap((games) => games.records);
		const times = new Set(records.map((record) => `${storedId(record)} ${record.updatedAt}`));
		const earned = new Map<string, Score[]>();
		for (const record of records) {
			const score = scoreOf(record);
			if (score) {
				const scores = earned.get(tableOf(record)) ?? [];
				scores.push(score);
				earned.set(tableOf(record), scores);
			}
		}

		// A row whose game has been lost stays, since nothing says that it should go.
		const stays = ({player, game, time}: Score): boolean =>
			!ids.has(player) || !times.has(`${game.split('-')[0]} ${time}`);
		for (const table of new Set([...earned.keys(), ...listScoreTables(documents)])) {
			documents.locked(() =>
				changeScores(documents, table, (scores) => withScores(scores.filter(stays), earned.get(table) ?? [])),
			);
			yield;
		}
	},
};
