import fs from 'node:fs';
import path from 'node:path';
import {modeNames} from '../../engine/rules/modes.ts';
import {keysPlayed} from '../../scoring/career.ts';
import {printRanking} from '../../scoring/print-ranking.ts';
import {localPlayer, rank, shownScores} from '../../scoring/scores.ts';
import type {Documents} from '../files/documents.ts';
import {diskCause} from '../files/errors.ts';
import {makeFolder} from '../files/folders.ts';
import {loadCareer} from './careers.ts';
import {loadScores} from './score-tables.ts';
import {rulesTable} from './table-formats.ts';

export type ScoresFileOptions = {
	readonly scoresFile: string;
	/** Whether the folder is being used by a server, where each player is shown in one place. */
	readonly isServer?: boolean;
};

function holds(file: string, text: string): boolean {
	const stats = fs.statSync(file, {throwIfNoEntry: false});
	return stats?.size === Buffer.byteLength(text) && fs.readFileSync(file, 'utf8') === text;
}

/** Writes the top tens for people to read. It stays as it is while any table cannot be read. */
export function writeScoresFile(
	documents: Documents,
	{scoresFile, isServer = false}: ScoresFileOptions,
): void {
	const sheet = (): string => {
		const keys = new Set([...modeNames, ...(isServer ? [] : keysPlayed(loadCareer(documents, localPlayer)))]);
		const tables = [...keys].map((key) =>
			printRanking(key, rank(shownScores(loadScores(documents, rulesTable(key)), isServer), '')),
		);
		return `${['BATTLESHIP TOP TEN (format 1)', ...tables].join('\n\n')}\n`;
	};

	try {
		if (!holds(scoresFile, sheet())) {
			// Made afresh under the lock, so that the last writer writes the latest scores.
			documents.locked(() => {
				makeFolder(path.dirname(scoresFile));
				fs.writeFileSync(scoresFile, sheet());
			});
		}
	} catch (error) {
		documents.tell(`${scoresFile} could not be written: ${diskCause(error)}.`);
	}
}
