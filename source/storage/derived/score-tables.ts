import {emptyLadder, type Ladder, type RatedResult, withResults} from '../../scoring/ratings.ts';
import {type Score, withScores} from '../../scoring/scores.ts';
import type {Documents} from '../files/documents.ts';
import type {Format} from '../files/format.ts';
import {isStillOpen, serverOwner} from '../games/game-files.ts';
import {NeedsRebuild} from './long-work.ts';
import {rebuildTables} from './rebuild-tables.ts';
import {
	indexFile,
	indexFormat,
	ladderFile,
	ladderFormat,
	tableFormat,
	tablePattern,
} from './table-formats.ts';

/** Throws for a table that cannot be read, and for one that is missing though it may have held something. */
function load<Value>(documents: Documents, file: string, format: Format<Value>): Value | undefined {
	const value = documents.readToChange(file, format);
	if (value === undefined && documents.exists('players')) {
		const isListed = documents.readToChange(indexFile, indexFormat)?.files.includes(file);
		if (isListed !== false || documents.wasSetAside(file)) {
			throw new NeedsRebuild('the tables', () => rebuildTables(documents, file));
		}
	}

	return value;
}

/** The index comes first: a table that it lists in vain is rebuilt, but one that it misses would not be. */
function keep<Value extends object>(
	documents: Documents,
	file: string,
	format: Format<Value>,
	value: Value,
): void {
	const files = documents.readToChange(indexFile, indexFormat)?.files;
	if (files && !files.includes(file)) {
		documents.write(indexFile, indexFormat, {files: [...files, file]});
	}

	documents.write(file, format, value);
}

export function loadScores(documents: Documents, table: string): readonly Score[] {
	return load(documents, table, tableFormat)?.scores ?? [];
}

export function readScores(documents: Documents, table: string): readonly Score[] {
	return documents.tellingWhy(table, () => loadScores(documents, table)) ?? [];
}

/** Nothing is written if the change gives the same scores. */
export function changeScores(
	documents: Documents,
	table: string,
	change: (scores: readonly Score[]) => readonly Score[],
): void {
	const before = loadScores(documents, table);
	const scores = change(before);
	if (scores.length !== before.length || scores.some((score, index) => score !== before[index])) {
		keep(documents, table, tableFormat, {scores});
	}
}

/** Enters a score, unless it is there already or wins no place. */
export function enterScore(documents: Documents, table: string, score: Score): void {
	changeScores(documents, table, (scores) => withScores(scores, [score]));
}

/** The tables of scores that there are, or should be. */
export function scoreTables(documents: Documents): string[] {
	const found = ['scores', 'daily'].flatMap((folder) =>
		documents.list(folder).map((name) => `${folder}/${name}.json`),
	);
	const listed = documents.read(indexFile, indexFormat)?.files ?? [];
	return [...new Set([...listed, ...found])].filter((file) => file !== ladderFile && tablePattern.test(file));
}

export function readLadder(documents: Documents): Ladder {
	return documents.tellingWhy(ladderFile, () => load(documents, ladderFile, ladderFormat)) ?? emptyLadder;
}

/** Each rating rests on all the games before it, so a change to one of them has the ladder rebuilt. */
export function dropLadder(documents: Documents): void {
	documents.locked(() => documents.remove(ladderFile));
}

/** Rates a game, unless that has been done or its pair is over the limit. */
export function enterResult(documents: Documents, result: RatedResult): void {
	const before = load(documents, ladderFile, ladderFormat) ?? emptyLadder;
	const ladder = withResults(before, [result], (game) => isStillOpen(documents, serverOwner, game));
	if (ladder !== before) {
		keep(documents, ladderFile, ladderFormat, ladder);
	}
}

/** Reads some tables and the ladder, and gives the step that writes a player's new name into them. */
export function prepareRenaming(
	documents: Documents,
	tables: readonly string[],
	player: string,
): (name: string) => void {
	const holds = (entries: readonly {player: string}[]): boolean =>
		entries.some((entry) => entry.player === player);
	const ladder = readLadder(documents);
	const held = tables.map((table) => ({table, scores: readScores(documents, table)}));
	return (name) => {
		const renamed = <Entry extends {player: string}>(entries: readonly Entry[]): Entry[] =>
			entries.map((entry) => (entry.player === player ? {...entry, name} : entry));
		for (const {table, scores} of held.filter((entry) => holds(entry.scores))) {
			keep(documents, table, tableFormat, {scores: renamed(scores)});
		}

		if (holds(ladder.ratedPlayers)) {
			keep(documents, ladderFile, ladderFormat, {...ladder, ratedPlayers: renamed(ladder.ratedPlayers)});
		}
	};
}
