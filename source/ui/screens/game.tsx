import {type ReactElement, useLayoutEffect, useState} from 'react';
import type {Refusal} from '../../engine/refusal.ts';
import type {Seat} from '../../play/seat.ts';
import {useShell, useWatch} from '../context.ts';
import {useCommand} from '../hooks/use-work.ts';
import {Duel} from './duel/duel.tsx';
import {Placing} from './duel/placing.tsx';
import {Solo} from './solo/solo.tsx';

/** Whatever game a seat is at, and the games that follow from it. */
export function GameScreen({seat: first}: {seat: Seat}): ReactElement {
	const {session, status} = useShell();
	const [seat, setSeat] = useState(first);
	const view = useWatch(seat);
	useLayoutEffect(() => {
		session.sit(seat);
		return seat.leave;
	}, [session, seat]);
	// A question about the game, such as whether to resign, ends with its phase.
	// biome-ignore lint/correctness/useExhaustiveDependencies: the phase is the trigger
	useLayoutEffect(() => status.dropQuestion(), [status, view.phase]);

	const moveOn = (next: Seat | Refusal): void => {
		if (!status.showRefusal(next)) {
			session.sit(next);
			setSeat(next);
		}
	};

	if (!view.duel) {
		return <Solo key={view.id} seat={seat} view={view} onNext={moveOn} />;
	}

	return view.phase === 'placing' && view.draft ? (
		<Placing key={view.id} seat={seat} view={view} draft={view.draft} />
	) : (
		<Duel key={view.id} seat={seat} view={view} onNext={moveOn} />
	);
}

/** Opens the game that some work leads to, over this screen or in its place, or shows why there is none. */
export function useOpenGame(
	how: 'push' | 'replace',
): (opening: Promise<Seat | Refusal | undefined> | Seat | Refusal) => void {
	const {session, navigation, status} = useShell();
	const run = useCommand();
	return (opening) =>
		run(
			Promise.resolve(opening).then((seat) => {
				if (seat && !status.showRefusal(seat)) {
					session.sit(seat);
					navigation[how](<GameScreen seat={seat} />);
				}
			}),
		);
}
