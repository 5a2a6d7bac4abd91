import {isRefusal} from '../../engine/refusal.ts';
import type {TournamentRequest} from '../arguments/tournaments.ts';
import {fail} from '../io/output.ts';
import type {Caller} from '../with-session.ts';
import {withSession} from '../with-session.ts';

export function runTournament(request: TournamentRequest, caller: Caller): Promise<number> {
	return withSession(caller, false, async ({session, stdio}) => {
		const view = await session.send({
			type: 'tournament',
			name: request.action === 'list' ? '' : request.name,
		});
		return isRefusal(view) ? fail(stdio, view) : 0;
	});
}
