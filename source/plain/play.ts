import type {Table} from './commands.ts';
import {playDuel} from './duel.ts';
import {reportEvents} from './report.ts';
import {playSolo} from './solo.ts';

/** Plays a game in lines of text, until it ends or the player leaves. */
export async function playPlain(table: Table): Promise<void> {
	const stopReporting = reportEvents(table);
	try {
		await (table.seat.get().duel ? playDuel(table) : playSolo(table));
	} finally {
		stopReporting();
	}
}
