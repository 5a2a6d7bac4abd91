import {useCallback, useEffect} from 'react';
import {shareLines} from '../../../play/daily.ts';
import type {GameView} from '../../../play/views.ts';
import {useShell} from '../../context.ts';
import {useLoaded} from '../../hooks/use-work.ts';

/** A finished daily board's result to paste, which is also printed once the full screen has gone. */
export function useShare(view: GameView): readonly string[] {
	const {session, leaveBehind} = useShell();
	const finished = view.policy.day && view.ending && !view.isScoring ? view : undefined;
	const lines = useLoaded(
		useCallback(async () => finished && shareLines(session, finished), [session, finished]),
	);
	useEffect(() => (lines?.length ? leaveBehind(lines) : undefined), [lines, leaveBehind]);
	return lines ?? [];
}
