import {isRefusal} from '../../engine/refusal.ts';
import {printPresence} from '../../plain/lobby/notifications.ts';
import {fail, printLines} from '../io/output.ts';
import type {CommandContext} from '../with-session.ts';

export async function runWho({session, stdio}: CommandContext): Promise<number> {
	const presence = await session.send({type: 'who'});
	if (isRefusal(presence)) {
		return fail(stdio, presence);
	}

	printLines(stdio, printPresence(presence));
	return 0;
}
