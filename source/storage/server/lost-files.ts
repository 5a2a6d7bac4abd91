// A server makes some files only when it first needs them, and nothing can rebuild them. One that has gone must not
// be taken for one that was never made, so the folder keeps a list of those that it has had.

import * as z from 'zod/mini';
import {label} from '../../common/schemas.ts';
import {beganAsGuest} from '../../engine/accounts/guests.ts';
import {keylessPrefix} from '../accounts/account-list.ts';
import type {Documents} from '../files/documents.ts';
import {diskCause} from '../files/errors.ts';
import {defineFormat, type Format} from '../files/format.ts';
import {hasCarriedOut} from './order-log.ts';

const listFile = 'contents.json';
const listFormat: Format<{files: readonly string[]}> = defineFormat(() =>
	z.strictObject({files: z.array(label())}),
);

const accountOrders = ['class import', 'pass', 'link', 'rename', 'ban', 'mute'];

/** Each such file, and what else shows that it was there, for a folder from before the list. */
const traces = {
	'roster.json': (documents: Documents): boolean =>
		documents
			.entries('players')
			.some((account) => account.startsWith(keylessPrefix) && !beganAsGuest(account)) ||
		hasCarriedOut(documents.root, accountOrders),
	'club.json': (documents: Documents): boolean => documents.list('events').length > 0,
	'settings.json': (): boolean => false,
	// The first start makes the host key, and then the daily secret.
	'host-key.json': (documents: Documents): boolean => documents.exists('daily-secret.json'),
	'daily-secret.json': (documents: Documents): boolean =>
		documents.exists('host-key.json') && documents.exists('players'),
};

type VitalFile = keyof typeof traces;

/** With a file of this name, the admin says that there is no backup, and that the server is to start afresh. */
const givenUp = (file: VitalFile): string => `${file}.lost`;

const vitalFiles = Object.keys(traces) as VitalFile[];

function listed(documents: Documents): readonly string[] | undefined {
	return documents.exists(listFile) ? documents.read(listFile, listFormat)?.files : undefined;
}

export function isLost(documents: Documents, file: VitalFile): boolean {
	if (documents.exists(file) || documents.exists(givenUp(file))) {
		return false;
	}

	return listed(documents)?.includes(file) ?? traces[file](documents);
}

/** The end of a sentence that says that a file is damaged or missing. `cost` follows "to". */
export function adviceFor(file: VitalFile, state: 'damaged' | 'missing', cost: string): string {
	const giveUp = state === 'damaged' ? 'rename it to' : 'make an empty file beside it called';
	return `restore it from a backup, or ${giveUp} ${givenUp(file)} to ${cost}`;
}

/** Lists the files that are there by now. It follows a write that has taken effect, so it never throws for the disk. */
export function noteVitalFiles(documents: Documents): void {
	const present = vitalFiles.filter((file) => documents.exists(file));
	try {
		documents.locked(() => {
			const known = documents.readToChange(listFile, listFormat)?.files;
			if (present.some((file) => !known?.includes(file))) {
				const earlier = known ?? vitalFiles.filter((file) => isLost(documents, file));
				documents.write(listFile, listFormat, {files: [...new Set([...earlier, ...present])]});
			}

			// Giving a file up once is no leave to lose the next.
			for (const mark of present.map(givenUp).filter((name) => documents.exists(name))) {
				documents.setAside(mark, 'replaced');
			}
		});
	} catch (error) {
		diskCause(error);
	}
}
