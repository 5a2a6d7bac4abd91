import type {Host} from '../../host/host.ts';
import type {RemoteCommand} from '../../server/admission/remote-command.ts';
import {parseRemote} from '../arguments/parse.ts';
import {runDecline, runInbox} from '../commands/correspondence.ts';
import {runStandings, runWhoami} from '../commands/events.ts';
import {runPlayerRequest} from '../commands/player.ts';
import {runTournament} from '../commands/tournaments.ts';
import {reply} from '../io/output.ts';
import type {Caller} from '../with-session.ts';
import {withSession} from '../with-session.ts';

export function runRemote(
	host: Host,
	{
		identity,
		command,
		stdio,
		onName,
		credential,
		signIn,
		features,
	}: RemoteCommand & Pick<Caller, 'signIn' | 'features'>,
): Promise<number> {
	const request = command === undefined ? ({command: 'game', plain: false} as const) : parseRemote(command);
	const caller = {host, clock: host.resources.clock, identity, stdio, onName, signIn, features};
	switch (request.command) {
		case 'reply':
			return Promise.resolve(reply(stdio, request));
		case 'whoami':
			return withSession(caller, false, (opened) => runWhoami(opened, request, credential));
		case 'standings':
			return withSession(caller, false, (opened) => runStandings(opened, request));
		case 'inbox':
			return withSession(caller, false, (opened) => runInbox(opened, request));
		case 'decline':
			return withSession(caller, false, (opened) => runDecline(opened, request));
		case 'tournament':
			return runTournament(request, caller);
		default:
			return runPlayerRequest(request, caller);
	}
}
