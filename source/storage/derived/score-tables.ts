import * as z from 'zod/mini';
import {identifierPattern, isWithin, labelPattern, latestTime, matches} from '../../common/schemas.ts';
import {policyOf} from '../../engine/game/kinds.ts';
import type {GameRecord} from '../../engine/game/record.ts';
import {type Ranking, rank, type Score, scoreOf, shownScores, withScores} from '../../scoring/scores.ts';
import {directoryOf} from '../accounts/accounts-file.ts';
import {withNames} from '../accounts/names.ts';
import type {Documents} from '../files/documents.ts';
import {defineFormat, type Format} from '../files/format.ts';
import {rereadFinished} from '../games/finished-games.ts';
import {storedId} from '../games/game-paths.ts';
import type {DataFolder, PlayerGames} from '../store-part.ts';
import {storedGameIndex} from './game-indexes.ts';
import {GameTable, listedTables} from './game-table.ts';
import type {LongWork} from './long-work.ts';

type Scores = {readonly scores: readonly Score[]};

export function rulesTable(key: string): string {
	return `scores/${key}.json`;
}

export function dailyTable(date: string): string {
	return `daily/${date}.json`;
}

export function tableOf(record: GameRecord): string {
	const date = policyOf(record.kind).day;
	return date ? dailyTable(date) : rulesTable(record.rules.key);
}

/** Checked by hand: over a server's thousands of scores, a schema would double the time that `scores` takes. */
function isScore(entry: unknown): entry is Score {
	const {player, game, name, shots, efficiency, time, adjusted} = (entry ?? {}) as Record<
		keyof Score,
		unknown
	>;
	return (
		matches(player, identifierPattern) &&
		matches(game, identifierPattern) &&
		matches(name, labelPattern) &&
		Number.isInteger(shots) &&
		isWithin(shots, 1, 10_000) &&
		isWithin(efficiency, 0, 100) &&
		isWithin(time, 0, latestTime) &&
		Number.isFinite(adjusted ?? 0)
	);
}

const scoresFormat: Format<Scores> = defineFormat(
	() =>
		z.strictObject({scores: z.custom<Score[]>((scores) => Array.isArray(scores) && scores.every(isScore))}),
	// Format 2 only adds `adjusted`.
	{isLarge: true, upgrades: [(table) => table]},
);

/** A table that is rebuilt from the games takes the figures that it ranks by from their players' indexes. */
function withKnownFigures({documents}: DataFolder, scores: readonly Score[]): Score[] {
	return scores.map((score) => {
		const index = score.adjusted === null ? storedGameIndex(documents, score.player) : [];
		const adjusted = index.find(({game, time}) => game === score.game && time === score.time)?.adjusted;
		return adjusted === undefined ? score : {...score, adjusted};
	});
}

export const scoreTables: GameTable<Scores, Score> = new GameTable<Scores, Score>({
	format: scoresFormat,
	empty: {scores: []},
	entryOf(record): {file: string; entry: Score} | undefined {
		const entry = scoreOf(record);
		return entry && {file: tableOf(record), entry};
	},
	withEntries: (table, added, folder): Scores =>
		holding(table, withScores(table.scores, withKnownFigures(folder, added))),
	takesRepeats: true,
	rebuild: replaceScores,
});

/** The table itself, if it holds just these scores. */
function holding(table: Scores, scores: readonly Score[]): Scores {
	const isSame =
		scores.length === table.scores.length && scores.every((score, index) => score === table.scores[index]);
	return isSame ? table : {scores};
}

function* replaceScores(folder: DataFolder, players: readonly PlayerGames[]): LongWork {
	const ids = new Set(players.map(({player}) => player));
	const records = players.flatMap((games) => games.records);
	const times = new Set(records.map((record) => `${storedId(record)} ${record.updatedAt}`));
	const earned = new Map<string, Score[]>();
	for (const record of records) {
		scoreTables.gather(earned, record);
	}

	const directory = directoryOf(folder.documents);
	// A row whose game has been lost stays, since nothing says that it should go.
	const stays = ({player, game, time}: Score): boolean =>
		!directory.isErased(player) && (!ids.has(player) || !times.has(`${game.split('-')[0]} ${time}`));
	for (const file of new Set([...earned.keys(), ...listScoreTables(folder.documents)])) {
		folder.documents.locked(() =>
			scoreTables.files.change(folder, file, (table) =>
				holding(
					table,
					withScores(table.scores.filter(stays), withKnownFigures(folder, earned.get(file) ?? [])),
				),
			),
		);
		yield;
	}
}

/** Puts a game in its place, if its table waits for its score without luck. */
export function enterAdjusted(folder: DataFolder, player: string, given: GameRecord, adjusted: number): void {
	const {documents} = folder;
	documents.locked(() => {
		const record = rereadFinished(documents, directoryOf(documents).playerOf(player), given);
		const score = record && scoreOf(record);
		if (record && score?.adjusted === null) {
			scoreTables.files.change(folder, tableOf(record), (table) =>
				holding(table, withScores(table.scores, [{...score, adjusted}])),
			);
		}
	});
}

export function loadScores(folder: DataFolder, file: string): readonly Score[] {
	return scoreTables.files.load(folder, file).scores;
}

export function readScores(folder: DataFolder, file: string): readonly Score[] {
	return scoreTables.files.read(folder, file).scores;
}

/** The tables of scores that there are, or should be. */
export function listScoreTables(documents: Documents): string[] {
	const found = ['scores', 'daily'].flatMap((folder) =>
		documents.list(folder).map((name) => `${folder}/${name}.json`),
	);
	return [...new Set([...listedTables(documents), ...found])].filter((file) =>
		/^(scores|daily)\/[a-z\d-]{1,64}\.json$/.test(file),
	);
}

/** The top ten of a table, under the names that its players have now. */
export function rankScores(
	{documents, options}: DataFolder,
	scores: readonly Score[],
	player?: string,
): Ranking<Score> {
	return withNames(documents, rank(shownScores(scores, options.isServer === true), player));
}
