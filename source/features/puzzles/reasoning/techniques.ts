import {type Level, levels} from '../rules/puzzle.ts';
import {easyTechniques} from './easy.ts';
import {hardTechniques} from './hard.ts';
import type {Knowledge} from './knowledge.ts';
import {mediumTechniques} from './medium.ts';
import {changeBetween, type Step, sayWhatFollows, type Technique} from './technique.ts';

/** A technique, and the subject on which it set something. */
export type Use = {readonly technique: Technique; readonly subject: number};

const byLevel = [easyTechniques, mediumTechniques, hardTechniques];

export function setsAnything(known: Knowledge, {technique, subject}: Use): boolean {
	const after = known.copy();
	technique.apply(after, subject);
	return after.changes > 0;
}

/** The simplest technique that sets anything without supposing. */
export function findUse(known: Knowledge): Use | undefined {
	const after = known.copy();
	for (const technique of byLevel.flat()) {
		for (const subject of technique.subjects(after)) {
			technique.apply(after, subject);
			if (after.changes > 0) {
				return {technique, subject};
			}
		}
	}

	return undefined;
}

export function explainUse(known: Knowledge, {technique, subject}: Use): Step {
	const after = known.copy();
	technique.apply(after, subject);
	const change = changeBetween(known, after);
	const {region, reason} = technique.explain(known, subject, change);
	return {
		technique: technique.name,
		level: technique.level,
		...change,
		region,
		reason: `${reason}, ${sayWhatFollows(known, change)}`,
	};
}

/**
 * Goes once through the techniques of the lowest level that can set anything, up to `highest`.
 * It returns what it used, which is nothing when they are all stuck.
 */
export function sweep(known: Knowledge, highest: Level): Use[] {
	const uses: Use[] = [];
	for (let level = 0; level <= levels.indexOf(highest) && uses.length === 0; level++) {
		for (const technique of byLevel[level] ?? []) {
			known.work.spent += known.board.lines.length;
			for (const subject of technique.subjects(known)) {
				const before = known.changes;
				technique.apply(known, subject);
				if (known.changes !== before) {
					uses.push({technique, subject});
				}
			}
		}
	}

	return uses;
}

export function sweepUntilStuck(known: Knowledge, highest: Level): void {
	for (let isStuck = false; !isStuck; ) {
		isStuck = known.isFilled() || sweep(known, highest).length === 0;
	}
}
