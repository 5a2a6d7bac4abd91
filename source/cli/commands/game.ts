import {isRefusal} from '../../engine/refusal.ts';
import {questionBeforeJoining} from '../../client/actions.ts';
import type {Session} from '../../client/session.ts';
import {fail} from '../io/output.ts';
import type {GameRequest} from '../arguments/request.ts';
import {show} from '../io/show-screen.ts';
import type {Visit} from '../with-session.ts';

import {arrive, fetchNews} from './open-game.ts';

export async function rememberQuiet(session: Session, quiet: boolean | undefined): Promise<void> {
	if (quiet !== undefined && quiet !== session.player.get().settings.quiet) {
		await session.send({type: 'changeProfile', settings: {quiet}});
	}
}

export async function runGame(visit: Visit, {opening, quiet}: GameRequest): Promise<number> {
	const {session, stdio, terminal} = visit;
	await rememberQuiet(session, quiet);
	await (session.lobby.get() && !opening && session.send({type: 'rejoin'}));
	const question = opening?.type === 'join' ? await questionBeforeJoining(session, opening.code) : undefined;
	if (!terminal) {
		// The menu is not to wait for the plain game's code.
		return (await import('./plain-game.ts')).runInLines(visit, opening, question);
	}

	if (question ?? !opening) {
		await fetchNews(session);
		return show(visit, terminal, {code: opening?.type === 'join' ? opening.code : undefined});
	}

	const opened = await arrive(visit, opening);
	return isRefusal(opened) ? fail(stdio, opened) : show(visit, terminal, {greeting: opened.greeting});
}
