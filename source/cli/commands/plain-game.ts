import {openGame, type StartCommand} from '../../client/actions.ts';
import {describeSpent, shareLines} from '../../client/text/daily.ts';
import {isRefusal, refuse} from '../../engine/refusal.ts';
import {defaultMode, modes} from '../../engine/rules/modes.ts';
import {PlainGame} from '../../plain/game/plain-game.ts';
import {playPlain} from '../../plain/game/play.ts';
import {openLines} from '../io/open-lines.ts';
import {fail, printLines} from '../io/output.ts';
import type {CommandContext} from '../with-session.ts';

/** Plain lines have no menu, and begin with this instead. */
export const defaultGame: StartCommand = {type: 'startSolo', rules: modes[defaultMode]};

/** Prints the result of the daily board that has been opened, which was played before. Gives the exit code. */
export async function refuseSpentBoard({session, stdio}: CommandContext): Promise<number> {
	const view = session.game.get();
	printLines(stdio, view ? await shareLines(session, view, 'ascii') : []);
	return fail(stdio, refuse(describeSpent(session)));
}

export async function playInLines(context: CommandContext, startCommand = defaultGame): Promise<number> {
	const {session, stdio} = context;
	const lines = await openLines(context);
	const opened = await openGame(session, startCommand);
	if (isRefusal(opened)) {
		return fail(stdio, opened);
	}

	if (opened.isSpent) {
		return refuseSpentBoard(context);
	}

	printLines(stdio, opened.greeting ? [opened.greeting] : []);
	const view = session.game.get();
	if (view) {
		await playPlain(new PlainGame(lines, session, view));
	}

	return 0;
}
