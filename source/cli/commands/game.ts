import {goToPlacing, questionBeforeJoining, type StartCommand} from '../../client/actions.ts';
import {describeSent} from '../../client/text/correspondence.ts';
import {isRefusal} from '../../engine/refusal.ts';
import type {PlayerCommand, Request} from '../command.ts';
import {fail, printLines} from '../io/output.ts';
import {showScreen} from '../io/show-screen.ts';
import type {CommandContext} from '../with-session.ts';

import {fetchInbox, openFirstGame} from './open-game.ts';

/** Opens a game, or with no `startCommand` the menu. */
export async function runGame(context: CommandContext, startCommand?: StartCommand): Promise<number> {
	const {session, stdio, terminal} = context;
	if (session.lobby.get() && !startCommand) {
		await session.send({type: 'rejoin'});
	}

	const question =
		startCommand?.type === 'join' ? await questionBeforeJoining(session, startCommand.code) : undefined;
	if (!terminal) {
		// The menu is not to wait for the plain game's code.
		return (await import('./plain-game.ts')).runInLines(context, startCommand, question);
	}

	if (question ?? !startCommand) {
		await fetchInbox(session);
		return showScreen(context, terminal, {
			code: startCommand?.type === 'join' ? startCommand.code : undefined,
		});
	}

	const opened = await goToPlacing(session, await openFirstGame(context, startCommand));
	// These lines are still there to be copied once the full screen has gone.
	printLines(stdio, !isRefusal(opened) && opened.sent ? describeSent(session, opened.sent) : []);
	return isRefusal(opened) ? fail(stdio, opened) : showScreen(context, terminal, {greeting: opened.greeting});
}

/** What a command line with no command stands for. */
export const menu: PlayerCommand = {
	name: 'battleship',
	description: 'Sink a hidden fleet with the fewest shots. With no command, opens the menu.',
	where: 'anywhere',
	fields: {},
	showsScreen: (): boolean => true,
	run: (context): Promise<number> => runGame(context),
};

export const menuRequest: Request = {command: menu, values: {}, plain: false};
