import * as z from 'zod/mini';
import {day, identifier, rulesKey, whole} from '../../common/schemas.ts';
import type {GameRecord} from '../../engine/game/record.ts';
import {playersOf} from '../../engine/game/record.ts';
import {type Career, emptyCareer, withGame} from '../../scoring/career.ts';
import {directoryOf} from '../accounts/accounts-file.ts';
import type {Documents} from '../files/documents.ts';
import {defineFormat, type Format} from '../files/format.ts';
import {FinishedGames} from '../games/finished-games.ts';
import {isStillOpen} from '../games/game-files.ts';
import {finishedFolder} from '../games/game-paths.ts';
import type {DataFolder, DerivedFile} from '../store-part.ts';
import {type LongWork, NeedsRebuild} from './long-work.ts';
import {Table} from './table.ts';

export const careerFormat: Format<Career> = defineFormat(() =>
	z.strictObject({
		solo: z.array(z.strictObject({mode: rulesKey(), shots: whole(1, 10_000), games: whole(1)})),
		duels: z.array(z.strictObject({against: identifier(), wins: whole(), losses: whole()})),
		dailies: z.array(day()),
		counted: z.array(identifier()),
	}),
);

export function careerFile(player: string): string {
	return `players/${player}/career.json`;
}

function* rebuildCareer(folder: DataFolder, player: string): LongWork {
	const {documents} = folder;
	const games = new FinishedGames(documents, player);
	let career = emptyCareer;
	for (const file of folder.withProgress('Counting the games', games.files)) {
		const record = games.read(file);
		if (!record) {
			continue;
		}

		const counted = isStillOpen(documents, player, record.id)
			? [...career.counted, record.id]
			: career.counted;
		career = {...withGame(career, record, player), counted};
		yield;
	}

	documents.restore(careerFile(player), careerFormat, (there) => there ?? career);
}

/** By player. */
export const careerTable: Table<Career> = new Table({
	format: careerFormat,
	empty: emptyCareer,
	fileOf: careerFile,
	rebuildOf(folder, player): NeedsRebuild | undefined {
		const {documents} = folder;
		const accounts = directoryOf(documents).accountsOf(player);
		return accounts.some((account) => documents.exists(finishedFolder(account)))
			? new NeedsRebuild(careerFile(player), () => rebuildCareer(folder, player))
			: undefined;
	},
});

/** Adds a finished game to a career, unless that has been done. */
function countOnce(documents: Documents, before: Career, record: GameRecord, player: string): Career {
	const after = withGame(before, record, player);
	if (after === before || before.counted.includes(record.id)) {
		return before;
	}

	return {
		...after,
		counted: [...before.counted.filter((id) => isStillOpen(documents, player, id)), record.id],
	};
}

export const careers: DerivedFile = {
	addGame(folder, record): void {
		for (const player of playersOf(record)) {
			careerTable.change(folder, player, (career) => countOnce(folder.documents, career, record, player));
		}
	},
	rebuild({documents}, players): void {
		for (const {player} of players) {
			documents.locked(() => documents.remove(careerFile(player)));
		}
	},
};
