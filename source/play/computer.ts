import type {DuelLevel} from '../engine/levels.ts';
import {SolverBusyError} from '../solver/types.ts';
import type {Cancel} from './clock.ts';
import {drawSeed} from './new-records.ts';
import {isOwnTurn, type Seat} from './seat.ts';
import type {Services} from './services.ts';

const retryAfter = 1000;

export type ComputerOptions = {
	readonly level: DuelLevel;
	readonly seed: string | undefined;
	/** The least time, in milliseconds, that a turn takes. */
	readonly pause: number;
	readonly onFault: (error: unknown) => void;
};

/** Plays a seat, from what that seat may see and nothing else, until cancelled. */
export function seatComputer(
	seat: Seat,
	services: Services,
	{level, seed, pause, onFault}: ComputerOptions,
): Cancel {
	const {solver, clock, random} = services;
	const stopped = new AbortController();
	let cancelWait: Cancel | undefined;
	let isThinking = false;

	function wait(milliseconds: number): Promise<void> | undefined {
		return milliseconds > 0 && !stopped.signal.aborted
			? new Promise((resolve) => {
					cancelWait = clock.after(milliseconds, resolve);
				})
			: undefined;
	}

	async function fireOnce(): Promise<boolean> {
		const started = clock.now();
		const evidence = seat.evidence();
		const turnSeed = seed === undefined ? drawSeed(random) : `${seed} ${evidence.shots.length}`;
		const question = {...evidence, level, count: seat.get().shotsDue, seed: turnSeed};
		const cells = await solver.ask('aim', question, {signal: stopped.signal});
		await wait(pause - (clock.now() - started));
		return stopped.signal.aborted || (await seat.submit({type: 'fire', cells})) === undefined;
	}

	async function playTurns(): Promise<void> {
		isThinking = true;
		while (isOwnTurn(seat.get()) && !stopped.signal.aborted) {
			// A full queue or a failing disk may pass, and the turn must not be lost to either.
			const hasFired = await fireOnce().catch((error: unknown) => {
				if (error instanceof SolverBusyError || stopped.signal.aborted) {
					return false;
				}

				throw error;
			});
			await wait(hasFired ? 0 : retryAfter);
		}

		isThinking = false;
	}

	function wake(): void {
		if (!isThinking) {
			playTurns().catch(onFault);
		}
	}

	const unsubscribe = seat.subscribe(wake);
	wake();
	return () => {
		unsubscribe();
		cancelWait?.();
		stopped.abort();
	};
}
