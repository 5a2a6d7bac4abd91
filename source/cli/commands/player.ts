import type {PlayerRequest} from '../request.ts';
import {type Visitor, visit} from '../visit.ts';
import {runGame} from './game.ts';
import {runReview} from './review.ts';
import {runScores} from './scores.ts';

/** Runs a command that a player gave, at the machine or over SSH. */
export function runPlayerRequest(request: PlayerRequest, visitor: Visitor): Promise<number> {
	switch (request.command) {
		case 'scores':
			return visit(visitor, false, (opened) => runScores(opened, request));
		case 'review':
			return visit(visitor, !request.json && !request.plain, (opened) => runReview(opened, request));
		case 'game':
			return visit(visitor, !request.plain, (opened) => runGame(opened, request));
	}
}
