import {emptyLadder, type RatedResult, ratedResultOf, withResults} from '../../scoring/ratings.ts';
import {type Score, scoreOf, withScores} from '../../scoring/scores.ts';
import {storedPlayers} from '../accounts/accounts-file.ts';
import type {Documents} from '../files/documents.ts';
import {FinishedGames} from '../games/finished-games.ts';
import {isStillOpen} from '../games/game-files.ts';
import {serverOwner} from '../games/game-paths.ts';
import type {LongWork} from './long-work.ts';
import {indexFile, indexFormat, ladderFile, ladderFormat, tableFormat, tableOf} from './table-formats.ts';

/**
 * Reads every finished game, and puts back the `wanted` table with whatever else is missing. A table that is
 * there only gains what it lacks, since it may hold scores whose games have been lost.
 */
export function* rebuildTables(documents: Documents, wanted: string): LongWork {
	const found = new Map<string, Score[]>(wanted === ladderFile ? [] : [[wanted, []]]);
	const results: RatedResult[] = [];
	for (const player of storedPlayers(documents)) {
		for (const record of new FinishedGames(documents, player)) {
			const [score, result] = [scoreOf(record), ratedResultOf(record)];
			if (score) {
				const scores = found.get(tableOf(record)) ?? [];
				scores.push(score);
				found.set(tableOf(record), scores);
			}

			results.push(...(result ? [result] : []));
			yield;
		}

		yield;
	}

	const isListed = documents.read(indexFile, indexFormat)?.files.includes(wanted);
	// A table that nobody has played for is not worth a file, unless it is being looked for.
	const tables = [...found].filter(
		([file, scores]) => scores.length > 0 || isListed || documents.wasSetAside(file),
	);
	for (const [file, added] of tables) {
		documents.restore(file, tableFormat, (there) => {
			const scores = withScores(there?.scores ?? [], added);
			return scores === there?.scores ? there : {scores};
		});
		yield;
	}

	const hasLadder =
		results.length > 0 || (wanted === ladderFile && (isListed || documents.wasSetAside(wanted)));
	if (hasLadder) {
		const ladder = withResults(
			emptyLadder,
			results.sort((a, b) => a.time - b.time),
			(game) => isStillOpen(documents, serverOwner, game),
		);
		documents.restore(ladderFile, ladderFormat, (there) => there ?? ladder);
	}

	const files = [...tables.map(([file]) => file), ...(hasLadder ? [ladderFile] : [])];
	documents.restore(indexFile, indexFormat, (there) => ({
		files: [...new Set([...(there?.files ?? []), ...files])],
	}));
}
