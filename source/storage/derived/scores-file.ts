import fs from 'node:fs';
import path from 'node:path';
import {policyOf} from '../../engine/game/kinds.ts';
import {modeNames} from '../../engine/rules/modes.ts';
import {keysPlayed} from '../../scoring/career.ts';
import {localPlayer, placeOf, printRanking, scoreOf} from '../../scoring/scores.ts';
import {diskCause, StorageError} from '../files/errors.ts';
import {makeFolder} from '../files/folders.ts';
import type {DataFolder, DerivedFile} from '../store-part.ts';
import {careerTable} from './careers.ts';
import {loadScores, rankScores, rulesTable, tableOf} from './score-tables.ts';

const largestSheet = 16 * 1024 * 1024;
const heading = 'BATTLESHIP TOP TEN';

/** `--scores-file` may name any file, and only a sheet of scores is ours to replace. */
function isSomethingElse(file: string): boolean {
	const stats = fs.statSync(file, {throwIfNoEntry: false});
	if (!stats?.isFile() || stats.size === 0 || path.basename(file) === 'topTenScores.txt') {
		return false;
	}

	return stats.size > largestSheet || !fs.readFileSync(file, 'utf8').includes(heading);
}

function holds(file: string, text: string): boolean {
	const stats = fs.statSync(file, {throwIfNoEntry: false});
	return stats?.size === Buffer.byteLength(text) && fs.readFileSync(file, 'utf8') === text;
}

/** Writes the top tens for people to read. It stays as it is while any table cannot be read. */
export function writeScoresFile(folder: DataFolder): void {
	const {documents} = folder;
	const {scoresFile, isServer} = folder.options;
	const sheet = (): string => {
		const keys = new Set([
			...modeNames,
			...(isServer ? [] : keysPlayed(careerTable.load(folder, localPlayer))),
		]);
		const tables = [...keys].map((key) =>
			printRanking(key, rankScores(folder, loadScores(folder, rulesTable(key)))),
		);
		return `${[`${heading} (format 1)`, ...tables].join('\n\n')}\n`;
	};

	try {
		if (isSomethingElse(scoresFile)) {
			throw new StorageError('it holds something other than scores');
		}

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

export const scoresFile: DerivedFile = {
	addGame(folder, record): void {
		const score = policyOf(record.kind).day ? undefined : scoreOf(record);
		if (score && placeOf(loadScores(folder, tableOf(record)), score)?.isThisGame) {
			writeScoresFile(folder);
		}
	},
	rebuild: writeScoresFile,
};
