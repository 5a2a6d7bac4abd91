import {policyOf} from '../../engine/game/kinds.ts';
import type {GameRecord} from '../../engine/game/record.ts';
import {bestBesides} from '../../scoring/career.ts';
import {type Outcome, placeOf, scoreOf, shownScores} from '../../scoring/scores.ts';
import {careerTable} from '../derived/careers.ts';
import {readScores, tableOf} from '../derived/score-tables.ts';
import type {DataFolder} from '../store-part.ts';
import {archive, withoutErasedNames} from './game-files.ts';

/** What a game that has been scored won. */
export function outcomeOf(folder: DataFolder, record: GameRecord): Outcome {
	const score = scoreOf(record);
	if (!score) {
		return folder.parts.map((part) => part.outcomeOf?.(folder, record)).find(Boolean) ?? {};
	}

	return {
		place: placeOf(shownScores(readScores(folder, tableOf(record)), folder.options.isServer === true), score),
		otherBest: policyOf(record.kind).day
			? undefined
			: bestBesides(careerTable.read(folder, score.player), record.rules.key, score.shots),
	};
}

/**
 * Scores a finished game and archives it. Every step can be repeated without effect and archiving
 * comes last, so a game is scored exactly once however often the process dies on the way.
 */
export function finishGame(folder: DataFolder, ended: GameRecord): void {
	const record = withoutErasedNames(folder.documents, ended);
	for (const file of folder.derived) {
		file.addGame?.(folder, record);
	}

	for (const part of folder.parts) {
		part.afterScoring?.(folder, record);
	}

	archive(folder.documents, record);
}
