import {randomBytes} from 'node:crypto';
import {isRefusal, type Refusal, refuse} from '../engine/refusal.ts';
import {isSoundHostKey, makeHostKey} from '../server/keys.ts';
import {Documents} from '../storage/documents.ts';
import {diskCause} from '../storage/errors.ts';
import {keepSecret} from '../storage/secrets.ts';
import {claimForServer} from '../storage/serving.ts';

export type Secrets = {readonly hostKey: string; readonly dailySecret: string};

/** Takes a data folder for this server and reads its secrets, making them the first time. */
export function openServerFolder(folder: string): {secrets: Secrets; release(): void} | Refusal {
	const documents = new Documents(folder, () => {});
	try {
		const hostKey = keepSecret(documents, 'host-key', {make: makeHostKey, isSound: isSoundHostKey});
		if (isRefusal(hostKey)) {
			return hostKey;
		}

		const dailySecret = keepSecret(documents, 'daily-secret', {
			make: (): string => randomBytes(32).toString('hex'),
			isSound: (secret: string): boolean => /^[\da-f]{64}$/.test(secret),
		});
		if (isRefusal(dailySecret)) {
			return dailySecret;
		}

		const release = claimForServer(documents);
		return isRefusal(release) ? release : {secrets: {hostKey, dailySecret}, release};
	} catch (error) {
		return refuse(`The data folder ${folder} cannot be written to: ${diskCause(error)}`);
	}
}
