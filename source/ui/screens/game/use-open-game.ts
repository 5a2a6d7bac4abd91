import {openGame, type StartCommand} from '../../../client/actions.ts';
import type {Choices} from '../../../engine/accounts/profile.ts';
import {isRefusal} from '../../../engine/refusal.ts';
import {useShell} from '../../context.ts';
import {useCommand} from '../../hooks/use-work.ts';

/** Asks for a seat, and remembers the choices that led to it. The app shows the game once the host has given one. */
export function useOpenGame(): (startCommand: StartCommand, choices?: Choices) => void {
	const {session, status} = useShell();
	const run = useCommand();
	async function open(startCommand: StartCommand, choices?: Choices): Promise<unknown> {
		const opened = await openGame(session, startCommand);
		if (isRefusal(opened)) {
			return opened;
		}

		if (choices) {
			// If the choices cannot be saved, that is not worth a message.
			await session.send({type: 'changeProfile', choices});
		}

		return opened.greeting && status.say(opened.greeting);
	}

	return (startCommand, choices) => run(open(startCommand, choices));
}
