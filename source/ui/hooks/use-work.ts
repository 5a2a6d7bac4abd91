import {useLayoutEffect, useState} from 'react';
import {useIsActive, useShell, useTerminal} from '../context.ts';

/**
 * Loads what a screen shows, again whenever it comes back on show or `load` changes. Keys wait for
 * the answer, so that they never meet a screen that is half there.
 */
export function useLoaded<Value>(load: () => Promise<Value>): Value | undefined {
	const terminal = useTerminal();
	const isActive = useIsActive();
	const [value, setValue] = useState<Value>();
	useLayoutEffect(() => {
		let isWanted = isActive;
		if (isActive) {
			terminal.holdKeys(load().then((loaded) => isWanted && setValue(loaded)));
		}

		return (): void => {
			isWanted = false;
		};
	}, [terminal, isActive, load]);
	return value;
}

/** Runs a command, holding later keys until it is done, and shows its refusal if it has one. */
export function useCommand(): (work: Promise<unknown>) => void {
	const terminal = useTerminal();
	const {status} = useShell();
	return (work) => terminal.holdKeys(work.then(status.showRefusal));
}

/** The whole seconds left until a time. It wakes only when that number changes. */
export function useSecondsLeft(deadline: number): number {
	const {clock} = useShell().session;
	const [, wake] = useState({});
	useLayoutEffect(() => {
		let cancel: (() => void) | undefined;
		const sleep = (): void => {
			const left = deadline - clock.now();
			cancel = left > 0 ? clock.after(left % 1000 || 1000, tick) : undefined;
		};

		const tick = (): void => {
			wake({});
			sleep();
		};

		sleep();
		return (): void => cancel?.();
	}, [clock, deadline]);
	return Math.ceil(Math.max(0, deadline - clock.now()) / 1000);
}
