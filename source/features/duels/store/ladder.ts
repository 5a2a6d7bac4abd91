import * as z from 'zod/mini';
import {day, identifier, label, whole} from '../../../common/schemas.ts';
import {policyOf} from '../../../engine/game/kinds.ts';
import {onceEach} from '../../../engine/once-each.ts';
import {type Erasure, erasedName} from '../../../storage/accounts/account-list.ts';
import {directoryOf} from '../../../storage/accounts/accounts-file.ts';
import type {Directory} from '../../../storage/accounts/directory.ts';
import {GameTable} from '../../../storage/derived/game-table.ts';
import {defineFormat, type Format, type Upgrade} from '../../../storage/files/format.ts';
import {isStillOpen} from '../../../storage/games/game-files.ts';
import {serverOwner} from '../../../storage/games/game-paths.ts';
import type {DataFolder} from '../../../storage/store-part.ts';
import {emptyLadder, type Ladder, type RatedResult, ratedResultOf, withResults} from '../ratings.ts';

const ladderFile = 'ladder.json';

const fromFormat1: Upgrade = ({rungs, ...ladder}) => ({...ladder, ratedPlayers: rungs});

const ladderFormat: Format<Ladder> = defineFormat(
	() =>
		z.strictObject({
			ratedPlayers: z.array(
				z.strictObject({
					player: identifier(),
					name: label(),
					rating: z.int(),
					wins: whole(),
					losses: whole(),
				}),
			),
			recent: z.array(z.strictObject({game: identifier(), day: day(), pair: label(), points: whole()})),
		}),
	{isLarge: true, upgrades: [fromFormat1]},
);

export const ladder: GameTable<Ladder, RatedResult> = new GameTable<Ladder, RatedResult>({
	format: ladderFormat,
	empty: emptyLadder,
	entryOf(record): {file: string; entry: RatedResult} | undefined {
		const entry = ratedResultOf(record);
		return entry && {file: ladderFile, entry};
	},
	withEntries: (before, results, {documents}): Ladder =>
		withResults(
			before,
			results.toSorted((a, b) => a.time - b.time),
			(game) => isStillOpen(documents, serverOwner, game),
		),
	takesRepeats: false,
	/** Each rating rests on all the games before it, so the whole ladder is rebuilt when it is next read. */
	rebuild({documents}, players): void {
		if (players.some(({records}) => records.some(({kind}) => policyOf(kind).match?.forRating))) {
			documents.locked(() => documents.remove(ladderFile));
		}
	},
});

/** The same object each time, so that a long ladder is not numbered again for each reader. */
const withoutErased = onceEach((directory: Directory) =>
	onceEach(
		(whole: Ladder): Ladder => ({
			...whole,
			ratedPlayers: whole.ratedPlayers.filter(({player}) => !directory.isErased(player)),
		}),
	),
);

/** The erased keep their rows in the file, since their opponents' ratings rest on them. */
export function readLadder(folder: DataFolder): Ladder {
	return withoutErased(directoryOf(folder.documents))(ladder.files.read(folder, ladderFile));
}

export function eraseFromLadder({documents}: DataFolder, {accounts}: Erasure): void {
	const whole = documents.readToChange(ladderFile, ladderFormat);
	if (whole) {
		const ratedPlayers = whole.ratedPlayers.map((row) =>
			accounts.includes(row.player) ? {...row, name: erasedName} : row,
		);
		documents.write(ladderFile, ladderFormat, {...whole, ratedPlayers});
	}
}
