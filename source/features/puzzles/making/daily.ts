import {isDay} from '../../../engine/calendar.ts';
import {quote, type Refusal, refuse} from '../../../engine/refusal.ts';
import type {Task} from '../../../engine/task.ts';
import type {MadePuzzle} from './make.ts';
import {makeTask} from './make.ts';
import {dailyKind} from './week.ts';

/**
 * A day's puzzle must be the same in every release. So none of these may change: week.ts, the seed
 * below, `seededRandom`, `usualFleet`, each draw and choice in making/, which cells each technique
 * sets, its level and order, and which short supposition is chosen. A technique that is new must be
 * tried after all of those, and never in making. Sentences, the search, long suppositions and
 * elimination are free to change.
 */
export function* dailyPuzzle(day: string, secret = ''): Task<MadePuzzle | Refusal> {
	return isDay(day)
		? yield* makeTask({...dailyKind(day), seed: `daily\n${day}\n${secret}`})
		: refuse(`${quote(day)} is not a day; give one such as 2026-01-31`);
}
