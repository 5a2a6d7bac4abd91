import {useCallback, useEffect} from 'react';
import type {LiveView} from '../../../client/live-view.ts';
import {isSettled, shareLines} from '../../../client/text/daily.ts';
import {useAppearance, useShell, useTerminal} from '../../context.ts';
import {useKeys} from '../../hooks/use-input.ts';
import {useLoaded} from '../../hooks/use-work.ts';
import {dailyKeys} from '../../keys/tables.ts';
import {PastBoards} from '../../menu/past-boards.tsx';

/** The keys of a daily board. Gives its result to share, which is also printed once the full screen has gone. */
export function useDaily(view: LiveView): readonly string[] {
	const {session, status, navigation, printOnExit} = useShell();
	const terminal = useTerminal();
	const form = useAppearance().characters === 'unicode' ? 'colour' : 'ascii';
	const whole = view.latest.get();
	const finished = view.policy.day && view.ending && isSettled(whole) ? whole : undefined;
	const lines = useLoaded(
		useCallback(
			async () => finished && shareLines(session, finished, form, 'missile'),
			[session, finished, form],
		),
	);
	useEffect(() => (lines?.length ? printOnExit(lines) : undefined), [lines, printOnExit]);

	function copy(): void {
		terminal.copy(`${lines?.join('\n')}\n`);
		status.say('Copied, if copying is allowed here. It is also printed when you quit.', 'good');
	}

	useKeys(dailyKeys, {
		copy: Boolean(lines?.length) && copy,
		past: view.policy.day !== undefined && ((): void => navigation.push(<PastBoards />)),
	});
	return lines ?? [];
}
