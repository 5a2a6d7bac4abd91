import * as z from 'zod/mini';
import {day, identifier, whole} from '../../common/schemas.ts';
import type {GameRecord} from '../../engine/game/record.ts';
import {playersOf} from '../../engine/game/record.ts';
import {type Career, emptyCareer, withGame} from '../../scoring/career.ts';
import {directoryOf} from '../accounts/accounts-file.ts';
import type {Documents} from '../files/documents.ts';
import {defineFormat, type Format} from '../files/format.ts';
import {FinishedGames} from '../games/finished-games.ts';
import {isStillOpen} from '../games/game-files.ts';
import {finishedFolder} from '../games/game-paths.ts';
import type {DerivedFile} from './derived-file.ts';
import {type LongWork, NeedsRebuild} from './long-work.ts';

const careerFormat: Format<Career> = defineFormat(() =>
	z.strictObject({
		solo: z.array(z.strictObject({mode: identifier(), shots: whole(1, 10_000), games: whole(1)})),
		duels: z.array(z.strictObject({against: identifier(), wins: whole(), losses: whole()})),
		dailies: z.array(day()),
		counted: z.array(identifier()),
	}),
);

export function careerFile(player: string): string {
	return `players/${player}/career.json`;
}

function* rebuildCareer(documents: Documents, player: string): LongWork {
	let career = emptyCareer;
	for (const record of new FinishedGames(documents, player)) {
		const counted = isStillOpen(documents, player, record.id)
			? [...career.counted, record.id]
			: career.counted;
		career = {...withGame(career, record, player), counted};
		yield;
	}

	documents.restore(careerFile(player), careerFormat, (there) => there ?? career);
}

/** Throws for a career that cannot be read. */
export function loadCareer(documents: Documents, player: string): Career {
	const career = documents.readToChange(careerFile(player), careerFormat);
	if (
		!career &&
		directoryOf(documents)
			.accountsOf(player)
			.some((account) => documents.exists(finishedFolder(account)))
	) {
		throw new NeedsRebuild(careerFile(player), () => rebuildCareer(documents, player));
	}

	return career ?? emptyCareer;
}

export function readCareer(documents: Documents, player: string): Career {
	return documents.tellingWhy(careerFile(player), () => loadCareer(documents, player)) ?? emptyCareer;
}

/** Adds a finished game to a career, unless that has been done. */
function countOnce(documents: Documents, player: string, record: GameRecord): void {
	const before = loadCareer(documents, player);
	const after = withGame(before, record, player);
	if (after !== before && !before.counted.includes(record.id)) {
		const counted = [...before.counted.filter((id) => isStillOpen(documents, player, id)), record.id];
		documents.write(careerFile(player), careerFormat, {...after, counted});
	}
}

export const careers: DerivedFile = {
	addGame(documents, record): void {
		for (const player of playersOf(record)) {
			countOnce(documents, player, record);
		}
	},
	rebuild(documents, players): void {
		for (const {player} of players) {
			documents.locked(() => documents.remove(careerFile(player)));
		}
	},
};
