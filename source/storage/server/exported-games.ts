// The lines of an export are made where the games are read, since a whole record costs far more to send.

import {missilesBy} from '../../engine/game/game.ts';
import {type GameRecord, sideOf, unrankedReason} from '../../engine/game/record.ts';
import {replay} from '../../engine/game/replay.ts';
import {type GameState, stateOf} from '../../engine/game/state.ts';
import {otherSide} from '../../engine/rules/rules.ts';
import type {GameIndex} from '../../scoring/game-index.ts';
import {currentName} from '../accounts/names.ts';
import {adjustedScoresIn, storedGameIndex} from '../derived/game-indexes.ts';
import type {Documents} from '../files/documents.ts';
import {FinishedGames} from '../games/finished-games.ts';
import {OpenGames} from '../games/open-games.ts';
import type {DataFolder} from '../store-part.ts';

export type ExportedGame = {
	readonly player: string;
	readonly id: string;
	/** The player's name when the game was played. */
	readonly name: string | undefined;
	readonly kind: string;
	readonly mode: string;
	readonly event: string | undefined;
	readonly opponent: string | undefined;
	readonly state: GameState;
	readonly shots: number;
	readonly adjusted: number | undefined;
	readonly unranked: string | undefined;
	readonly isStruck: boolean;
	readonly startedAt: number;
	readonly updatedAt: number;
};

/** The next page leaves out the first `playersDone` players, and the first `skip` finished games of the next. */
export type ExportedPage = {
	readonly games: ExportedGame[];
	readonly playersDone: number;
	readonly skip: number;
	/** What `skip` is of all that player's games. */
	readonly share: number;
};

/** A shot can wait behind a page, so it is short. */
const pageLength = 40;

function openGamesOf(folder: DataFolder, player: string): GameRecord[] {
	return [
		...folder.shared(OpenGames).unfinished(player),
		...folder.parts.flatMap((part) => part.openGamesOf?.(folder, player) ?? []),
	];
}

function exported(
	documents: Documents,
	record: GameRecord,
	player: string,
	gameIndex: GameIndex,
): ExportedGame {
	const game = replay(record);
	const side = sideOf(record, player);
	const opponent = record.contestants[otherSide(side)];
	const renamed = opponent?.kind === 'player' ? currentName(documents, opponent.id) : undefined;
	return {
		player,
		id: record.id,
		name: record.contestants[side]?.name,
		kind: record.kind.type,
		mode: record.rules.key,
		event: game.policy.event?.name,
		opponent: renamed ?? opponent?.name,
		state: stateOf(game, side),
		shots: missilesBy(game, side),
		adjusted: adjustedScoresIn(gameIndex).get(record.id),
		unranked: unrankedReason(record),
		isStruck: record.isStruck === true,
		startedAt: record.startedAt,
		updatedAt: record.updatedAt,
	};
}

/** The first games of these players, after `skip` of the first one's finished games. */
export function exportedGames(folder: DataFolder, players: readonly string[], skip: number): ExportedPage {
	const {documents} = folder;
	const games: ExportedGame[] = [];
	for (const [index, player] of players.entries()) {
		const from = index === 0 ? skip : 0;
		const {records, total} = new FinishedGames(documents, player).page(from, pageLength);
		const gameIndex = storedGameIndex(documents, player);
		const open = from === 0 ? openGamesOf(folder, player) : [];
		games.push(...[...open, ...records].map((record) => exported(documents, record, player, gameIndex)));
		if (from + pageLength < total) {
			return {games, playersDone: index, skip: from + pageLength, share: (from + pageLength) / total};
		}

		if (games.length >= pageLength) {
			return {games, playersDone: index + 1, skip: 0, share: 0};
		}
	}

	return {games, playersDone: players.length, skip: 0, share: 0};
}
