import {playDuel} from './duel.ts';
import {printGameNotifications} from './notifications.ts';
import type {PlainGame} from './plain-game.ts';
import {playSolo} from './solo.ts';

/** Plays a game in lines of text, until it ends or the player leaves. `play` takes its lines. */
export async function playPlain(
	plainGame: PlainGame,
	play = plainGame.view.policy.duel ? playDuel : playSolo,
): Promise<void> {
	const stopReporting = printGameNotifications(plainGame);
	try {
		await play(plainGame);
	} finally {
		stopReporting();
	}
}
