import fs from 'node:fs';
import path from 'node:path';
import {modeNames} from '../../engine/rules/modes.ts';
import {keysPlayed} from '../../scoring/career.ts';
import {printRanking} from '../../scoring/print-ranking.ts';
import {localPlayer, rank, shownScores} from '../../scoring/scores.ts';
import {loadCareer} from './careers.ts';
import type {Documents} from '../files/documents.ts';
import {diskCause} from '../files/errors.ts';
import {makeFolder} from '../files/folders.ts';
import {rulesTable} from './table-formats.ts';
import {loadScores} from './score-tables.ts';

export type SheetOptions = {
	readonly scoreSheet: string;
	/** Whether the folder is being used by a server, where each player is shown in one place. */
	readonly isHosted?: boolean;
};

function holds(file: string, text: string): boolean {
	const stats = fs.statSync(file, {throwIfNoEntry: false});
	return stats?.size === Buffer.byteLength(text) && fs.readFileSync(file, 'utf8') === text;
}

/** Writes the top tens for people to read. It stays as it is while any table cannot be read. */
export function writeScoreSheet(documents: Documents, {scoreSheet, isHosted = false}: SheetOptions): void {
	const sheet = (): string => {
		const keys = new Set([...modeNames, ...(isHosted ? [] : keysPlayed(loadCareer(documents, localPlayer)))]);
		const tables = [...keys].map((key) =>
			printRanking(key, rank(shownScores(loadScores(documents, rulesTable(key)), isHosted), '')),
		);
		return `${['BATTLESHIP TOP TEN (format 1)', ...tables].join('\n\n')}\n`;
	};

	try {
		if (!holds(scoreSheet, sheet())) {
			// Made afresh under the lock, so that the last writer writes the latest scores.
			documents.locked(() => {
				makeFolder(path.dirname(scoreSheet));
				fs.writeFileSync(scoreSheet, sheet());
			});
		}
	} catch (error) {
		documents.tell(`${scoreSheet} could not be written: ${diskCause(error)}.`);
	}
}
