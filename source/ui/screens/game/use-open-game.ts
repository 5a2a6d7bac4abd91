import type {Choices} from '../../../engine/accounts/profile.ts';
import {isRefusal} from '../../../engine/refusal.ts';
import {type Opening, openGame} from '../../../client/actions.ts';
import {useShell} from '../../context.ts';
import {useCommand} from '../../hooks/use-work.ts';

/** Asks for a seat, and remembers the choices that led to it. The app shows the game once the host has given one. */
export function useOpenGame(): (opening: Opening, choices?: Choices) => void {
	const {session, status} = useShell();
	const run = useCommand();
	async function open(opening: Opening, choices?: Choices): Promise<unknown> {
		const opened = await openGame(session, opening);
		if (isRefusal(opened)) {
			return opened;
		}

		// Not being remembered is not worth a message.
		await (choices && session.send({type: 'changeProfile', choices}));
		return opened.greeting && status.say(opened.greeting);
	}

	return (opening, choices) => run(open(opening, choices));
}
