import * as z from 'zod/mini';
import {identifier, whole} from '../../common/schemas.ts';
import {
	noProgress,
	type Progress,
	type ProgressChange,
	topLevel,
	withProgress,
} from '../../scoring/training.ts';
import type {Documents} from '../files/documents.ts';
import type {Upgrade} from '../files/format.ts';
import {defineFormat, type Format} from '../files/format.ts';

const fromFormat1: Upgrade = (progress) => ({...progress, streak: 0, bestStreak: 0});

const progressFormat: Format<Progress> = defineFormat(
	() =>
		z.strictObject({
			ownMistakes: z.array(z.strictObject({game: identifier(), shot: whole()})),
			studied: z.array(identifier()),
			levels: z.array(z.strictObject({topic: identifier(), level: whole(1, topLevel)})),
			mistakeTotals: z.array(z.strictObject({kind: identifier(), mistakes: whole(1), cost: z.number()})),
			answered: whole(),
			right: whole(),
			streak: whole(),
			bestStreak: whole(),
		}),
	{upgrades: [fromFormat1], storedAs: {ownMistakes: 'lessons', mistakeTotals: 'slips'}},
);

function progressFile(player: string): string {
	return `players/${player}/training.json`;
}

export function readProgress(documents: Documents, player: string): Progress {
	return documents.read(progressFile(player), progressFormat) ?? noProgress;
}

export function changeProgress(documents: Documents, player: string, change: ProgressChange): Progress {
	return documents.locked(() => {
		const before = documents.readToChange(progressFile(player), progressFormat) ?? noProgress;
		const progress = withProgress(before, change);
		documents.write(progressFile(player), progressFormat, progress);
		return progress;
	});
}
