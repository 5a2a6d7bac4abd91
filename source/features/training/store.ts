import * as z from 'zod/mini';
import {identifier, whole} from '../../common/schemas.ts';
import type {Documents} from '../../storage/files/documents.ts';
import type {Upgrade} from '../../storage/files/format.ts';
import {defineFormat, type Format} from '../../storage/files/format.ts';
import type {DataFolder, StorePart} from '../../storage/store-part.ts';
import {noProgress, type Progress, type ProgressChange, topLevel, withProgress} from './progress.ts';

const fromFormat1: Upgrade = (progress) => ({...progress, streak: 0, bestStreak: 0});

const fromFormat2: Upgrade = ({lessons, slips, ...progress}) => ({
	...progress,
	ownMistakes: lessons,
	mistakeTotals: slips,
});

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
	{upgrades: [fromFormat1, fromFormat2]},
);

function progressFile(player: string): string {
	return `players/${player}/training.json`;
}

export class TrainingStore {
	readonly #documents: Documents;

	constructor({documents}: DataFolder) {
		this.#documents = documents;
	}

	progress(player: string): Progress {
		return this.#documents.read(progressFile(player), progressFormat) ?? noProgress;
	}

	changeProgress(player: string, change: ProgressChange): Progress {
		return this.#documents.locked(() => {
			const before = this.#documents.readToChange(progressFile(player), progressFormat) ?? noProgress;
			const progress = withProgress(before, change);
			this.#documents.write(progressFile(player), progressFormat, progress);
			return progress;
		});
	}
}

declare module '../../storage/storage.ts' {
	interface Stores {
		training: TrainingStore;
	}
}

export default {stores: {training: TrainingStore}} satisfies StorePart;
