import {type Game, shotsBy} from '../engine/game.ts';
import {type GameRecord, unrankedReason} from '../engine/record.ts';
import {efficiency, otherSide, type Side, sides} from '../engine/rules.ts';
import {countOnce, withDaily, withDuel, withSolo} from './careers.ts';
import type {Documents} from './documents.ts';
import {archive} from './game-files.ts';
import {rateGame} from './ladder.ts';
import {writeScoreSheet} from './score-sheet.ts';
import {dailyTable, enterScore, localPlayer, modeTable, readScores} from './tables.ts';

/** What a finished game won. */
export type Outcome = {
	/** The place of this game, or on a server of the player's earlier and better one. */
	readonly place?: {readonly rank: number; readonly shots: number; readonly isThisGame: boolean};
	/** The rating that went from the loser to the winner. */
	readonly points?: number;
};

function tableOf(record: GameRecord): string {
	return record.daily ? dailyTable(record.daily) : modeTable(record.rules.mode);
}

export function soloOutcome(documents: Documents, record: GameRecord): Outcome {
	const [contestant] = record.contestants;
	if (record.duel || contestant?.kind !== 'player' || unrankedReason(record)) {
		return {};
	}

	const scores = readScores(documents, tableOf(record));
	const index = scores.findIndex(
		({player, game}) => player === contestant.id && (player !== localPlayer || game === record.id),
	);
	const score = scores[index];
	return score ? {place: {rank: index + 1, shots: score.shots, isThisGame: score.game === record.id}} : {};
}

function countSolo(documents: Documents, record: GameRecord, game: Game): Outcome {
	const {id, rules, daily, contestants} = record;
	const [contestant] = contestants;
	if (contestant?.kind !== 'player' || game.ending?.reason !== 'sunk') {
		return {};
	}

	const shots = shotsBy(game, 0).length;
	enterScore(documents, tableOf(record), {
		player: contestant.id,
		game: id,
		name: contestant.name,
		shots,
		efficiency: efficiency(rules, shots),
		time: record.updatedAt,
	});
	countOnce(documents, contestant.id, id, (career) =>
		daily ? withDaily(career, daily) : withSolo(career, rules.mode, shots),
	);
	return soloOutcome(documents, record);
}

function countDuel(documents: Documents, record: GameRecord, winningSide: Side): Outcome {
	for (const side of sides) {
		const contestant = record.contestants[side];
		const opponent = record.contestants[otherSide(side)];
		if (contestant?.kind === 'player') {
			const against = opponent?.kind === 'computer' ? opponent.name : 'people';
			countOnce(documents, contestant.id, record.id, (career) =>
				withDuel(career, against, side === winningSide),
			);
		}
	}

	const winner = record.contestants[winningSide];
	const loser = record.contestants[otherSide(winningSide)];
	return record.match?.forRating && winner?.kind === 'player' && loser?.kind === 'player'
		? {points: rateGame(documents, {game: record.id, time: record.updatedAt, winner, loser})}
		: {};
}

/**
 * Scores a finished game and archives it. Every step can be repeated without effect and archiving
 * comes last, so a game is scored exactly once however often the process dies on the way.
 */
export function settle(documents: Documents, record: GameRecord, game: Game, scoreSheet: string): Outcome {
	const winner = game.ending?.winner;
	let outcome: Outcome = {};
	if (winner !== undefined && !unrankedReason(record)) {
		outcome = record.duel ? countDuel(documents, record, winner) : countSolo(documents, record, game);
	}

	if (outcome.place?.isThisGame && !record.daily) {
		writeScoreSheet(documents, scoreSheet);
	}

	archive(documents, record);
	return outcome;
}
