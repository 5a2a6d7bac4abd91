import {playDuel} from './duel.ts';
import {reportEvents} from './notifications.ts';
import type {Sitting} from './plain-game.ts';
import {playSolo} from './solo.ts';
import {watchDuel} from './watch.ts';

/** Plays a game in lines of text, until it ends or the player leaves. */
export async function playPlain(sitting: Sitting): Promise<void> {
	const stopReporting = reportEvents(sitting);
	try {
		const {policy, side} = sitting.view;
		await (policy.match && side === undefined ? watchDuel : policy.duel ? playDuel : playSolo)(sitting);
	} finally {
		stopReporting();
	}
}
