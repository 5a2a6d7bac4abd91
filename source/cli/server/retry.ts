import {setTimeout as pause} from 'node:timers/promises';

const [tries, pauseMilliseconds] = [600, 100];

/**
 * Tries until there is a result, for up to a minute. Another command, or a server that is starting or stopping,
 * may have the data folder for a moment.
 */
export async function retry<Result>(attempt: () => Promise<Result | undefined>): Promise<Result | undefined> {
	for (let tried = 0; tried < tries; tried++) {
		const result = await attempt();
		if (result !== undefined) {
			return result;
		}

		await pause(pauseMilliseconds);
	}

	return undefined;
}
