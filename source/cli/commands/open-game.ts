import {type Opened, openGame, type StartCommand} from '../../client/actions.ts';
import type {GameStore} from '../../client/game-store.ts';
import {isRefusal, type Refusal} from '../../engine/refusal.ts';
import {defaultMode, modes} from '../../engine/rules/modes.ts';
import {printLines} from '../io/output.ts';
import type {CommandContext} from '../with-session.ts';

const firstGame: StartCommand = {type: 'startSolo', rules: modes[defaultMode]};

/** Fetches the results that the player missed, unless they are going back to a duel whose clock is running. */
export async function fetchInbox(session: GameStore): Promise<unknown> {
	return session.lobby.get() && !session.game.get()?.policy.match && session.fetchInbox();
}

export async function openFirstGame(
	{session, stdio}: CommandContext,
	startCommand: StartCommand | undefined,
): Promise<Opened | Refusal> {
	const opened = session.game.get() ? {} : await openGame(session, startCommand ?? firstGame);
	await fetchInbox(session);
	printLines(stdio, isRefusal(opened) ? session.handOverInbox() : []);
	return opened;
}
