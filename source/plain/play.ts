import {playDuel} from './duel.ts';
import {reportEvents} from './report.ts';
import type {Sitting} from './sitting.ts';
import {playSolo} from './solo.ts';

/** Plays a game in lines of text, until it ends or the player leaves. */
export async function playPlain(sitting: Sitting): Promise<void> {
	const stopReporting = reportEvents(sitting);
	try {
		await (sitting.view.policy.duel ? playDuel(sitting) : playSolo(sitting));
	} finally {
		stopReporting();
	}
}
