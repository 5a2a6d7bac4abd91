import type {Connection} from '../../../host/connection.ts';
import type {Context} from '../../../host/context.ts';
import {viewToday} from '../../../host/games/daily.ts';
import type {SavedPuzzle} from '../rules/saved.ts';
import {puzzleBests, puzzleStreak} from '../scores.ts';
import type {PuzzleStore} from '../store.ts';
import type {PuzzleOverview} from '../views.ts';

export type StoredPuzzles = ReturnType<PuzzleStore['ofPlayer']>;

export function readStoredPuzzles({player, storage}: Connection): Promise<StoredPuzzles> {
	return storage.puzzles.ofPlayer(player.id);
}

/** A daily puzzle that still counts is kept, or its clock could be started again by someone who has seen it. */
export function canDiscard({dueBy = 0}: SavedPuzzle, now: number): boolean {
	return dueBy < now;
}

export async function readPuzzleOverview({connection, resources}: Context): Promise<PuzzleOverview> {
	const [{unfinished, results}, {dailyKind}] = await Promise.all([
		readStoredPuzzles(connection),
		import('../making/week.ts'),
	]);
	const {day} = viewToday(resources);
	return {
		unfinished: unfinished.map((saved) => {
			const {id, size, level, hints, milliseconds, updatedAt} = saved;
			return {
				id,
				size,
				level,
				day: saved.day,
				hints,
				milliseconds,
				updatedAt,
				canDiscard: canDiscard(saved, resources.clock.now()),
			};
		}),
		solved: results.length,
		bests: puzzleBests(results),
		last: results.findLast((result) => result.isRanked && result.day === undefined),
		daily: {
			...dailyKind(day),
			day,
			streak: puzzleStreak(results, day),
			result: results.find((result) => result.day === day),
		},
	};
}
