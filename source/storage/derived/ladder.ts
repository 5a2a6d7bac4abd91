import {policyOf} from '../../engine/game/kinds.ts';
import type {Ladder} from '../../scoring/ratings.ts';
import {emptyLadder, ratedResultOf, withResults} from '../../scoring/ratings.ts';
import type {Documents} from '../files/documents.ts';
import {isStillOpen} from '../games/game-files.ts';
import {serverOwner} from '../games/game-paths.ts';
import type {DerivedFile} from './derived-file.ts';
import {loadTable, saveTable} from './table-files.ts';
import {ladderFile, ladderFormat} from './table-formats.ts';

export function readLadder(documents: Documents): Ladder {
	return (
		documents.tellingWhy(ladderFile, () => loadTable(documents, ladderFile, ladderFormat)) ?? emptyLadder
	);
}

export const ladder: DerivedFile = {
	addGame(documents, record): void {
		const result = ratedResultOf(record);
		if (result) {
			const before = loadTable(documents, ladderFile, ladderFormat) ?? emptyLadder;
			const after = withResults(before, [result], (game) => isStillOpen(documents, serverOwner, game));
			if (after !== before) {
				saveTable(documents, ladderFile, ladderFormat, after);
			}
		}
	},
	/** Each rating rests on all the games before it, so the whole ladder is rebuilt when it is next read. */
	rebuild(documents, players): void {
		if (players.some(({records}) => records.some(({kind}) => policyOf(kind).match?.forRating))) {
			documents.locked(() => documents.remove(ladderFile));
		}
	},
};
