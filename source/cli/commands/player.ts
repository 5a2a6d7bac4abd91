import type {PlayerRequest} from '../request.ts';
import {type VisitOptions, visit} from '../visit.ts';
import {runGame} from './game.ts';
import {runReview} from './review.ts';
import {runScores} from './scores.ts';

/** Runs a command that a player gave, at the machine or over SSH. */
export function runPlayerRequest(
	request: PlayerRequest,
	options: Omit<VisitOptions, 'wantsScreen'>,
): Promise<number> {
	switch (request.command) {
		case 'scores':
			return visit({...options, wantsScreen: false}, (opened) => runScores(opened, request));
		case 'review':
			return visit({...options, wantsScreen: !request.json && !request.plain}, (opened) =>
				runReview(opened, request),
			);
		default:
			return visit({...options, wantsScreen: !request.plain}, (opened) => runGame(opened, request));
	}
}
