// The high scores of voyages. A row follows from the voyage's last sea alone.
import * as z from 'zod/mini';
import {identifier, label, time, whole} from '../../../common/schemas.ts';
import {missilesBy} from '../../../engine/game/game.ts';
import {type GameRecord, unrankedReason} from '../../../engine/game/record.ts';
import {replay} from '../../../engine/game/replay.ts';
import {type Ranking, rank, withPlaces} from '../../../scoring/scores.ts';
import {withNames} from '../../../storage/accounts/names.ts';
import {GameTable} from '../../../storage/derived/game-table.ts';
import {defineFormat, type Format} from '../../../storage/files/format.ts';
import type {DataFolder, PlayerGames} from '../../../storage/store-part.ts';
import {series, type VoyageScore} from '../voyage.ts';

type Scores = {readonly scores: readonly VoyageScore[]};

const file = 'voyages.json';
const localPlaces = 10;

const format: Format<Scores> = defineFormat(
	() =>
		z.strictObject({
			scores: z.array(
				z.strictObject({
					player: identifier(),
					game: identifier(),
					name: label(),
					difficulty: whole(1),
					crossed: whole(1),
					left: whole(),
					time: time(),
				}),
			),
		}),
	{isLarge: true},
);

/** For a ranked voyage that came home, or ran out of missiles beyond its first sea. */
function scoreOf(record: GameRecord): VoyageScore | undefined {
	const game = replay(record);
	const {stage} = game.policy;
	const [contestant] = record.contestants;
	if (stage?.series !== series || contestant?.kind !== 'player' || unrankedReason(record)) {
		return undefined;
	}

	const isHome = game.ending?.reason === 'sunk' && stage.number === stage.stages;
	const isLost = game.ending?.reason === 'out-of-missiles' && stage.number > 1;
	if (!isHome && !isLost) {
		return undefined;
	}

	return {
		player: contestant.id,
		game: record.id,
		name: contestant.name,
		difficulty: stage.difficulty,
		crossed: isHome ? stage.number : stage.number - 1,
		left: (record.rules.missiles ?? 0) - missilesBy(game, 0),
		time: record.updatedAt,
	};
}

function bestFirst(a: VoyageScore, b: VoyageScore): number {
	return b.crossed - a.crossed || b.difficulty - a.difficulty || b.left - a.left || a.time - b.time;
}

function withScores(table: Scores, added: readonly VoyageScore[]): Scores {
	const scores = withPlaces(table.scores, added, bestFirst, localPlaces);
	return scores === table.scores ? table : {scores};
}

function rebuild(folder: DataFolder, players: readonly PlayerGames[]): void {
	const records = players.flatMap((games) => games.records);
	const games = new Set(records.map(({id}) => id));
	const earned = records.flatMap((record) => scoreOf(record) ?? []);
	if (earned.length > 0 || folder.documents.exists(file)) {
		folder.documents.locked(() =>
			voyageTable.files.change(folder, file, ({scores}) =>
				withScores({scores: scores.filter(({game}) => !games.has(game))}, earned),
			),
		);
	}
}

export const voyageTable: GameTable<Scores, VoyageScore> = new GameTable<Scores, VoyageScore>({
	format,
	empty: {scores: []},
	entryOf(record): {file: string; entry: VoyageScore} | undefined {
		const entry = scoreOf(record);
		return entry && {file, entry};
	},
	withEntries: withScores,
	takesRepeats: true,
	rebuild,
});

export function rankVoyages(folder: DataFolder, player: string | undefined): Ranking<VoyageScore> {
	return withNames(folder.documents, rank(voyageTable.files.read(folder, file).scores, player));
}
