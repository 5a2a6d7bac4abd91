/** The result of some work, or nothing as soon as the signal is aborted. */
export function unlessAborted<Result>(
	work: Promise<Result>,
	signal: AbortSignal,
): Promise<Result | undefined> {
	return new Promise((resolve, reject) => {
		const stop = (): void => resolve(undefined);
		signal.addEventListener('abort', stop);
		work.then(resolve, reject).finally(() => signal.removeEventListener('abort', stop));
		if (signal.aborted) {
			stop();
		}
	});
}
