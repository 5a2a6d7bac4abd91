import {type ReactElement, useLayoutEffect} from 'react';
import type {Choices} from '../../engine/profile.ts';
import {isRefusal} from '../../engine/refusal.ts';
import {type Opening, openGame} from '../../play/actions.ts';
import {useShell, useWatch} from '../context.ts';
import {useCommand} from '../hooks/use-work.ts';
import {Duel} from './duel/duel.tsx';
import {Handover} from './duel/handover.tsx';
import {Placing} from './duel/placing.tsx';
import {Solo} from './solo/solo.tsx';

/** The game that the host has seated this connection at. */
export function GameScreen(): ReactElement | null {
	const {session, status} = useShell();
	const view = useWatch(session.game);
	// A question about the game, such as whether to resign, ends with its phase.
	// biome-ignore lint/correctness/useExhaustiveDependencies: the phase is the trigger
	useLayoutEffect(() => status.dropQuestion(), [status, view?.phase]);
	if (!view?.policy.duel) {
		return view && <Solo key={view.id} view={view} />;
	}

	if (view.handover !== undefined) {
		return <Handover key={view.handover} view={view} next={view.handover} />;
	}

	return view.phase === 'placing' && view.side !== undefined ? (
		<Placing key={`${view.id} ${view.side}`} view={view} />
	) : (
		<Duel key={`${view.id} ${view.side}`} view={view} />
	);
}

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
