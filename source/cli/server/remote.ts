import type {StartCommand} from '../../client/actions.ts';
import {type Refusal, refuse} from '../../engine/refusal.ts';
import {parseRemote} from '../arguments/parse.ts';
import type {CommandDefinition, Request} from '../command.ts';
import {menuRequest} from '../commands/game.ts';
import {isReply, reply, type UsageReply} from '../io/output.ts';
import {runRequest} from '../run-request.ts';
import type {Caller} from '../with-session.ts';

/** What a client asks for. With no command line, that is the menu. */
export function remoteRequest(
	table: readonly CommandDefinition[],
	line: string | undefined,
): Request | UsageReply {
	return line === undefined ? menuRequest : parseRemote(table, line);
}

export async function runRemote(request: Request | UsageReply, caller: Caller): Promise<number> {
	return isReply(request) ? reply(caller.stdio, request) : runRequest(request, caller);
}

/** What a command line opens, when it is typed in the plain lobby. */
export function parseStartCommand(table: readonly CommandDefinition[], line: string): StartCommand | Refusal {
	const request = parseRemote(table, line);
	const opensNothing = refuse('Type help for the commands');
	if (isReply(request)) {
		return request.code === 0 ? opensNothing : refuse(request.text.replace(/\.\n$/, ''));
	}

	return request.command.opens?.(request.values) ?? opensNothing;
}
