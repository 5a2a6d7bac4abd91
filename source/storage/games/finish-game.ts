import {isNewsTo} from '../../engine/game/ending.ts';
import {replay} from '../../engine/game/game.ts';
import {policyOf} from '../../engine/game/kinds.ts';
import type {GameRecord} from '../../engine/game/record.ts';
import {bestBesides} from '../../scoring/career.ts';
import {pointsFor, ratedResultOf} from '../../scoring/ratings.ts';
import {type Outcome, placeOf, scoreOf, shownScores} from '../../scoring/scores.ts';
import {readCareer} from '../derived/careers.ts';
import type {ScoresFileOptions} from '../derived/derived-file.ts';
import {addGame} from '../derived/derived-files.ts';
import {readLadder} from '../derived/ladder.ts';
import {readScores} from '../derived/score-tables.ts';
import {tableOf} from '../derived/table-formats.ts';
import type {Documents} from '../files/documents.ts';
import {addToInbox} from '../players/inbox.ts';
import {archive} from './game-files.ts';
import {accountsIn} from './game-paths.ts';

/** What a game that has been scored won. */
export function outcomeOf(
	documents: Documents,
	record: GameRecord,
	{isServer = false}: ScoresFileOptions,
): Outcome {
	const score = scoreOf(record);
	if (!score) {
		return ratedResultOf(record) ? {points: pointsFor(readLadder(documents), record.id)} : {};
	}

	return {
		place: placeOf(shownScores(readScores(documents, tableOf(record)), isServer), score),
		otherBest: policyOf(record.kind).day
			? undefined
			: bestBesides(readCareer(documents, score.player), record.rules.key, score.shots),
	};
}

/**
 * Scores a finished game and archives it. Every step can be repeated without effect and archiving
 * comes last, so a game is scored exactly once however often the process dies on the way.
 */
export function finishGame(documents: Documents, record: GameRecord, options: ScoresFileOptions): void {
	addGame(documents, record, options);
	const {points} = outcomeOf(documents, record, options);
	const {policy, ending} = replay(record);
	for (const [side, account] of policy.isShared ? accountsIn(record).entries() : []) {
		const isKept = policy.correspondence && true;
		const isSeen = (ending && !isNewsTo(side === 0 ? 0 : 1, ending)) || undefined;
		addToInbox(documents, account, {game: record.id, points, isKept, isSeen});
	}

	archive(documents, record);
}
