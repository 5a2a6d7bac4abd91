import type {Request} from './command.ts';
import {type Caller, withSession} from './with-session.ts';

/** Runs a command that a player gave, at the machine or on a server, and gives its exit code. */
export function runRequest({command, values, plain, quiet}: Request, caller: Caller): Promise<number> {
	const showsScreen = command.showsScreen?.(values) ?? false;
	return withSession(caller, showsScreen && !plain, async (context) => {
		const {session} = context;
		if (showsScreen && quiet !== undefined && quiet !== session.player.get().settings.quiet) {
			await session.send({type: 'changeProfile', settings: {quiet}});
		}

		return command.run(context, values);
	});
}
