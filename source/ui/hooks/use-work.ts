import {useEffect, useLayoutEffect, useState} from 'react';
import type {Action} from '../../client/actions.ts';
import type {JobCommand} from '../../client/game-store.ts';
import type {Refusal} from '../../engine/refusal.ts';
import type {Answer} from '../../protocol/commands.ts';
import type {Notification} from '../../protocol/views.ts';
import {useIsActive, useShell, useTerminal} from '../context.ts';

/**
 * Loads what a screen shows, again whenever it comes back on show or `load` changes. Keys wait for
 * the answer, so that they never meet a screen that is half there.
 */
export function useLoaded<Value>(load: () => Promise<Value | Refusal>): Value | undefined {
	const {status} = useShell();
	const terminal = useTerminal();
	const isActive = useIsActive();
	const [value, setValue] = useState<Value>();
	useLayoutEffect(() => {
		let isWanted = isActive;
		if (isActive) {
			terminal.holdKeys(load().then((loaded) => isWanted && !status.showRefusal(loaded) && setValue(loaded)));
		}

		return (): void => {
			isWanted = false;
		};
	}, [terminal, status, isActive, load]);
	return value;
}

/** Changes whenever the host sends one of these notifications, as a reason to load again. */
export function useChanges(...types: readonly Notification['type'][]): object {
	const {session} = useShell();
	const [change, setChange] = useState({});
	// biome-ignore lint/correctness/useExhaustiveDependencies: the types are constants
	useEffect(() => session.listen(({type}) => types.includes(type) && setChange({})), [session]);
	return change;
}

/** A job's answer, or the share of it that is done. Keys do not wait for it, and closing the screen drops it. */
export function useJob<Sent extends JobCommand>(command: Sent | undefined): Answer<Sent['type']> | number {
	const {session} = useShell();
	const terminal = useTerminal();
	const [state, setState] = useState<Answer<Sent['type']> | number>(0);
	// biome-ignore lint/correctness/useExhaustiveDependencies: the job is asked for once
	useEffect(() => {
		const stop = new AbortController();
		const onProgress = (done: number): void => setState(Math.floor(done * 20) / 20);
		if (command) {
			session
				.work(command, {signal: stop.signal, onProgress})
				.then(setState, (error) => terminal.fail(error));
		}

		return (): void => stop.abort();
	}, []);
	return state;
}

/** Runs a command, holding later keys until it is done, and shows its refusal if it has one. */
export function useCommand(): (work: Promise<unknown>) => void {
	const terminal = useTerminal();
	const {status} = useShell();
	return (work) => terminal.holdKeys(work.then(status.showRefusal));
}

/** Runs an action, once the player has said yes to its question, and then `next` unless it was refused. */
export function useAction(): (action: Action, next?: () => unknown) => void {
	const {status} = useShell();
	const run = useCommand();
	return ({question, run: act}, next) => {
		const go = (): void => run(act().then((refusal) => refusal ?? next?.()));
		return question ? status.ask(question, go) : go();
	};
}

/** The whole seconds left until a time. It wakes only when that number changes. */
export function useSecondsLeft(deadline: number): number {
	const {clock} = useShell().session;
	const [, wake] = useState({});
	useLayoutEffect(() => {
		let cancel: (() => void) | undefined;
		const sleep = (): void => {
			const left = deadline - clock.elapsed();
			cancel = left > 0 ? clock.after(left % 1000 || 1000, tick) : undefined;
		};

		const tick = (): void => {
			wake({});
			sleep();
		};

		sleep();
		return (): void => cancel?.();
	}, [clock, deadline]);
	return Math.ceil(Math.max(0, deadline - clock.elapsed()) / 1000);
}
