export type Cancel = () => void;

export type Clock = {
	/** Milliseconds since 1970. */
	now(): number;
	/** Milliseconds since some moment in this process. It is never set back or forward, so live clocks follow it. */
	elapsed(): number;
	after(milliseconds: number, action: () => void): Cancel;
};

export const systemClock: Clock = {
	now: Date.now,
	elapsed: (): number => performance.now(),
	after(milliseconds: number, action: () => void): Cancel {
		const timer = setTimeout(action, milliseconds);
		return () => clearTimeout(timer);
	},
};

/** Resolves once the work is done or the time is up, and leaves no timer behind. */
export function atMost(clock: Clock, milliseconds: number, work: Promise<unknown>): Promise<unknown> {
	return new Promise((resolve, reject) => {
		const cancel = clock.after(milliseconds, () => resolve(undefined));
		work.finally(cancel).then(resolve, reject);
	});
}

export function cancelAll(cancels: readonly (Cancel | undefined)[]): Cancel {
	return (): void => {
		for (const cancel of cancels) {
			cancel?.();
		}
	};
}
