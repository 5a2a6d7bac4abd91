import {playDuel} from './duel.ts';
import {printGameNotifications} from './notifications.ts';
import type {PlainGame} from './plain-game.ts';
import {playSolo} from './solo.ts';
import {watchDuel} from './watch.ts';

/** Plays a game in lines of text, until it ends or the player leaves. */
export async function playPlain(plainGame: PlainGame): Promise<void> {
	const stopReporting = printGameNotifications(plainGame);
	try {
		const {policy, side} = plainGame.view;
		if (policy.match && side === undefined) {
			await watchDuel(plainGame);
		} else if (policy.duel) {
			await playDuel(plainGame);
		} else {
			await playSolo(plainGame);
		}
	} finally {
		stopReporting();
	}
}
