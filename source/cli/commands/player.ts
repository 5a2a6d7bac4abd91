import type {PlayerRequest} from '../arguments/request.ts';
import {type Visitor, visit} from '../with-session.ts';
import {runDiscard, runForget} from './discard.ts';
import {runGame} from './game.ts';
import {runForm, runHistory} from './history.ts';
import {runReview} from './review.ts';
import {runScores} from './scores.ts';
import {runTrain} from './training.ts';
import {runWho} from './who.ts';

/** Runs a command that a player gave, at the machine or over SSH. */
export function runPlayerRequest(request: PlayerRequest, visitor: Visitor): Promise<number> {
	switch (request.command) {
		case 'scores':
			return visit(visitor, false, (opened) => (request.form ? runForm : runScores)(opened, request));
		case 'history':
			return visit(visitor, false, (opened) => runHistory(opened, request));
		case 'discard':
			return visit(visitor, false, (opened) => runDiscard(opened, request));
		case 'forget':
			return visit(visitor, false, runForget);
		case 'who':
			return visit(visitor, false, runWho);
		case 'train':
			return visit(visitor, !request.plain, (opened) => runTrain(opened, request));
		case 'review':
			return visit(visitor, !request.json && !request.plain, (opened) => runReview(opened, request));
		case 'game':
			return visit(visitor, !request.plain, (opened) => runGame(opened, request));
	}
}
