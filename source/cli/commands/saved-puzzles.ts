// `resume` and `discard` take a puzzle's id as well as a game's.

import type {StartCommand} from '../../client/actions.ts';
import {isRefusal} from '../../engine/refusal.ts';
import {puzzleIdPrefix} from '../../protocol/puzzles/views.ts';
import {fail, printLines} from '../io/output.ts';
import type {CommandContext} from '../with-session.ts';

export function isPuzzleId(id: string): boolean {
	return id.toLowerCase().startsWith(puzzleIdPrefix);
}

/** The id of the puzzle that a `resume` command means, if it means one. */
export async function puzzleToResume(
	{session, stdio}: CommandContext,
	startCommand: StartCommand,
): Promise<string | undefined> {
	if (startCommand.type !== 'resume') {
		return undefined;
	}

	if (startCommand.game !== undefined) {
		return isPuzzleId(startCommand.game) ? startCommand.game : undefined;
	}

	const overview = await session.send({type: 'puzzleOverview'});
	const [puzzle] = isRefusal(overview) ? [] : overview.unfinished;
	const games = puzzle && (await session.send({type: 'unfinished'}));
	if (!puzzle || !games || isRefusal(games)) {
		return undefined;
	}

	// A script's lines are shots, so for a script a game comes first however old it is. So does a duel on the clock.
	const [game] = games;
	return !game || (stdio.isInteractive && !game.policy.match && game.time < puzzle.updatedAt)
		? puzzle.id
		: undefined;
}

export async function runDiscardPuzzle({session, stdio}: CommandContext, id: string): Promise<number> {
	const refusal = await session.send({type: 'discardPuzzle', id});
	if (refusal) {
		return fail(stdio, refusal);
	}

	printLines(stdio, [`Puzzle ${id.toLowerCase()} discarded.`]);
	return 0;
}
