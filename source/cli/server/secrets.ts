import {randomBytes} from 'node:crypto';
import {isRefusal, type Refusal, refuse} from '../../engine/refusal.ts';
import {isSoundHostKey, makeHostKey} from '../../server/ssh/keys.ts';
import {Documents} from '../../storage/files/documents.ts';
import {diskCause} from '../../storage/files/errors.ts';
import {unfinishedMark} from '../../storage/server/backup.ts';
import {noteVitalFiles} from '../../storage/server/lost-files.ts';
import {keepSecret, lostSecret, readSecret} from '../../storage/server/secrets.ts';

export type Secrets = {readonly hostKey: string; readonly dailySecret: string};

const isDailySecret = (secret: string): boolean => /^[\da-f]{64}$/.test(secret);

/** Reads a server's secrets from its data folder, making them the first time. */
export function openServerFolder(folder: string): {secrets: Secrets} | Refusal {
	const documents = new Documents(folder, () => {});
	if (documents.exists(unfinishedMark)) {
		return refuse(`${folder} is a backup that was not finished; make another`);
	}

	const lost = lostSecret(documents, 'host-key') ?? lostSecret(documents, 'daily-secret');
	if (lost) {
		return lost;
	}

	try {
		const hostKey = keepSecret(documents, 'host-key', {make: makeHostKey, isSound: isSoundHostKey});
		if (isRefusal(hostKey)) {
			return hostKey;
		}

		const dailySecret = keepSecret(documents, 'daily-secret', {
			make: (): string => randomBytes(32).toString('hex'),
			isSound: isDailySecret,
		});
		if (isRefusal(dailySecret)) {
			return dailySecret;
		}

		noteVitalFiles(documents);
		// Taking the lock is a write, so a folder that could save no game is refused at the start.
		return documents.locked(() => ({secrets: {hostKey, dailySecret}}));
	} catch (error) {
		return refuse(`The data folder ${folder} cannot be written to: ${diskCause(error)}`);
	}
}

/** The secret that opens a server to its admin, if a server has used the folder. Nothing is written. */
export function adminSecret(folder: string): string | Refusal | undefined {
	const documents = new Documents(folder, () => {});
	return lostSecret(documents, 'daily-secret') ?? readSecret(documents, 'daily-secret', isDailySecret);
}
