import {defaultMode, modes} from '../../engine/rules/modes.ts';
import {isRefusal, type Refusal} from '../../engine/refusal.ts';
import {type Opened, type Opening, openGame} from '../../client/actions.ts';
import type {Session} from '../../client/session.ts';
import {printLines} from '../io/output.ts';
import type {Visit} from '../with-session.ts';

const firstGame: Opening = {type: 'startSolo', rules: modes[defaultMode]};

/** A duel's clock may be running, so the way back into one waits for no news. */
export async function fetchNews(session: Session): Promise<unknown> {
	return session.lobby.get() && !session.game.get()?.policy.match && session.fetchNews();
}

export async function arrive(
	{session, stdio}: Visit,
	opening: Opening | undefined,
): Promise<Opened | Refusal> {
	const opened = session.game.get() ? {} : await openGame(session, opening ?? firstGame);
	await fetchNews(session);
	printLines(stdio, isRefusal(opened) ? session.takeNews() : []);
	return opened;
}
