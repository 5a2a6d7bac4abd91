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
		await (policy.match && side === undefined ? watchDuel : policy.duel ? playDuel : playSolo)(plainGame);
	} finally {
		stopReporting();
	}
}
