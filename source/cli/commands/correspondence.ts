import {isRefusal} from '../../engine/refusal.ts';
import {declineChallenge, listInbox} from '../../plain/lobby/inbox.ts';
import type {CorrespondenceEntry} from '../../protocol/correspondence/views.ts';
import type {DeclineRequest, InboxRequest} from '../arguments/correspondence.ts';
import {fail, printJson, printLines} from '../io/output.ts';
import type {CommandContext} from '../with-session.ts';

function toJson({id, opponent, needs, dueBy, result}: CorrespondenceEntry): object {
	return {
		id,
		opponent: opponent ?? null,
		needs: needs ?? null,
		dueBy: new Date(dueBy).toISOString(),
		result: result ?? null,
	};
}

export async function runInbox({session, stdio}: CommandContext, {json}: InboxRequest): Promise<number> {
	const answer = json
		? await session.send({type: 'correspondence'})
		: await listInbox(session, (lines) => printLines(stdio, lines));
	if (isRefusal(answer)) {
		return fail(stdio, answer);
	}

	if (answer) {
		printJson(stdio, answer.map(toJson));
	}

	return 0;
}

export async function runDecline({session, stdio}: CommandContext, {game}: DeclineRequest): Promise<number> {
	const declined = await declineChallenge(session, game);
	if (isRefusal(declined)) {
		return fail(stdio, declined);
	}

	printLines(stdio, [declined]);
	return 0;
}
