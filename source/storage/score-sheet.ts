import fs from 'node:fs';
import path from 'node:path';
import {modeNames} from '../engine/modes.ts';
import {printDay, printPercent} from '../engine/notation.ts';
import type {Documents} from './documents.ts';
import {diskCause} from './errors.ts';
import {makeFolder} from './folders.ts';
import type {Score} from './results.ts';
import {loadScores, modeTable, type Placed, type Ranking, rank} from './tables.ts';

/** The name comes last, so that the columns line up in any script. */
function printScore({rank: place, shots, efficiency, time, name}: Placed<Score>): string {
	const figures = [
		String(place).padStart(4),
		String(shots).padStart(5),
		printPercent(efficiency).padStart(10),
	];
	return [...figures, printDay(time), name].join('  ');
}

export function printRanking(title: string, {top, below}: Ranking<Score>): string {
	const rows = [...top, ...(below ? [below] : [])].map(printScore);
	const body =
		rows.length === 0 ? ['No scores yet.'] : ['Rank  Shots  Efficiency  Date        Name', ...rows];
	return [title, ...body].join('\n');
}

function holds(file: string, text: string): boolean {
	const stats = fs.statSync(file, {throwIfNoEntry: false});
	return stats?.size === Buffer.byteLength(text) && fs.readFileSync(file, 'utf8') === text;
}

/** Writes every mode's top ten for people to read. It stays as it is while any table cannot be read. */
export function writeScoreSheet(documents: Documents, file: string): void {
	const sheet = (): string => {
		const tables = modeNames.map((mode) =>
			printRanking(mode, rank(loadScores(documents, modeTable(mode)), '')),
		);
		return `${['BATTLESHIP TOP TEN (format 1)', ...tables].join('\n\n')}\n`;
	};

	try {
		if (!holds(file, sheet())) {
			// Made afresh under the lock, so that the last writer writes the latest scores.
			documents.locked(() => {
				makeFolder(path.dirname(file));
				fs.writeFileSync(file, sheet());
			});
		}
	} catch (error) {
		documents.tell(`${file} could not be written: ${diskCause(error)}.`);
	}
}
