import {replay} from '../engine/game.ts';
import type {GameRecord} from '../engine/record.ts';
import {otherSide} from '../engine/rules.ts';
import {countOnce} from './careers.ts';
import type {Documents} from './documents.ts';
import {archive, playersOf} from './game-files.ts';
import {rateGame} from './ladder.ts';
import {scoreOf} from './results.ts';
import {writeScoreSheet} from './score-sheet.ts';
import {enterScore, placesFor, readScores, tableOf} from './tables.ts';

/** What a finished game won. */
export type Outcome = {
	/** The place of this game, or on a server of the player's earlier and better one. */
	readonly place?: {readonly rank: number; readonly shots: number; readonly isThisGame: boolean};
	/** The rating that went from the loser to the winner. */
	readonly points?: number;
};

export function soloOutcome(documents: Documents, record: GameRecord): Outcome {
	const own = scoreOf(record);
	if (!own) {
		return {};
	}

	const hasOnePlace = placesFor(documents, own.player) === 1;
	const scores = readScores(documents, tableOf(record));
	const index = scores.findIndex(
		({player, game}) => player === own.player && (hasOnePlace || game === own.game),
	);
	const score = scores[index];
	return score ? {place: {rank: index + 1, shots: score.shots, isThisGame: score.game === own.game}} : {};
}

function rate(documents: Documents, record: GameRecord): number | undefined {
	const side = replay(record).ending?.winner;
	const [winner, loser] =
		side === undefined ? [] : [record.contestants[side], record.contestants[otherSide(side)]];
	return record.match?.forRating && winner?.kind === 'player' && loser?.kind === 'player'
		? rateGame(documents, {game: record.id, time: record.updatedAt, winner, loser})
		: undefined;
}

/**
 * Scores a finished game and archives it. Every step can be repeated without effect and archiving
 * comes last, so a game is scored exactly once however often the process dies on the way.
 */
export function settle(documents: Documents, record: GameRecord, scoreSheet: string): Outcome {
	const score = scoreOf(record);
	if (score) {
		enterScore(documents, tableOf(record), score);
	}

	for (const player of playersOf(record)) {
		countOnce(documents, player, record);
	}

	const outcome = {...soloOutcome(documents, record), points: rate(documents, record)};
	if (outcome.place?.isThisGame && !record.daily) {
		writeScoreSheet(documents, scoreSheet);
	}

	archive(documents, record);
	return outcome;
}
