import {isRefusal} from '../../engine/refusal.ts';
import {questionBeforeJoining} from '../../play/actions.ts';
import type {Session} from '../../play/session.ts';
import {fail} from '../output.ts';
import type {GameRequest} from '../request.ts';
import {show} from '../show.ts';
import type {Visit} from '../visit.ts';

import {arrive, fetchNews} from './arrive.ts';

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
		return (await import('./game-in-lines.ts')).runInLines(visit, opening, question);
	}

	if (question ?? !opening) {
		await fetchNews(session);
		return show(visit, terminal, {code: opening?.type === 'join' ? opening.code : undefined});
	}

	const opened = await arrive(visit, opening);
	return isRefusal(opened) ? fail(stdio, opened) : show(visit, terminal, {greeting: opened.greeting});
}
