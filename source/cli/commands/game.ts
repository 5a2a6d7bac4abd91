import {openGame, type StartCommand} from '../../client/actions.ts';
import {loadParts} from '../../common/parts.ts';
import {isRefusal} from '../../engine/refusal.ts';
import type {PlayerCommand, Request} from '../command.ts';
import {fail} from '../io/output.ts';
import {showScreen} from '../io/show-screen.ts';
import type {CommandContext} from '../with-session.ts';

async function visitAlone(context: CommandContext, startCommand: StartCommand | undefined): Promise<number> {
	const {session, stdio, terminal} = context;
	if (!terminal) {
		// The menu is not to wait for the plain game's code.
		return (await import('./plain-game.ts')).playInLines(context, startCommand);
	}

	const opened = startCommand ? await openGame(session, startCommand) : {};
	return isRefusal(opened) ? fail(stdio, opened) : showScreen(context, terminal, {greeting: opened.greeting});
}

/** Opens a game, or with no `startCommand` the menu. */
export async function runGame(context: CommandContext, startCommand?: StartCommand): Promise<number> {
	const [visit = visitAlone] = await loadParts(context.features, (feature) => feature.visit);
	return visit(context, startCommand);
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
