import {runTrain} from '../../features/training/commands.ts';
import type {PlayerRequest} from '../arguments/request.ts';
import {type Caller, withSession} from '../with-session.ts';
import {runDiscard, runForget} from './discard.ts';
import {runGame} from './game.ts';
import {runForm, runHistory} from './history.ts';
import {runReview} from './review.ts';
import {isPuzzleId, puzzleToResume, runDiscardPuzzle} from './saved-puzzles.ts';
import {runScores} from './scores.ts';
import {runWho} from './who.ts';

/** Runs a command that a player gave, at the machine or over SSH. */
export function runPlayerRequest(request: PlayerRequest, caller: Caller): Promise<number> {
	switch (request.command) {
		case 'scores':
			return withSession(caller, false, (opened) => (request.form ? runForm : runScores)(opened, request));
		case 'history':
			return withSession(caller, false, (opened) => runHistory(opened, request));
		case 'discard':
			return withSession(caller, false, (opened) =>
				isPuzzleId(request.game) ? runDiscardPuzzle(opened, request.game) : runDiscard(opened, request),
			);
		case 'forget':
			return withSession(caller, false, runForget);
		case 'who':
			return withSession(caller, false, runWho);
		case 'train':
			return withSession(caller, !request.plain, (opened) => runTrain(opened, request));
		case 'review':
			return withSession(caller, !request.json && !request.plain, (opened) => runReview(opened, request));
		case 'puzzle':
			return withSession(caller, request.action === 'play' && !request.plain, async (opened) =>
				(await import('./puzzles.ts')).runPuzzle(opened, request),
			);
		case 'game':
			return withSession(caller, !request.plain, async (opened) => {
				const id = await puzzleToResume(opened, request);
				return id === undefined
					? runGame(opened, request)
					: (await import('./puzzles.ts')).playPuzzle(opened, {type: 'resumePuzzle', id}, request.quiet);
			});
	}
}
