import {beganAsGuest} from '../../engine/accounts/guests.ts';
import type {Documents} from '../files/documents.ts';
import {directoryOf} from './accounts-file.ts';
import {currentName} from './names.ts';

/** Whether an account is still a guest's. One with a pass is not, even if its name has been lost. */
export function isGuest(documents: Documents, account: string): boolean {
	const directory = directoryOf(documents);
	return (
		beganAsGuest(account) &&
		directory.playerOf(account) === account &&
		!directory.hasPass(account) &&
		currentName(documents, account) === undefined
	);
}

/** Whether an account is a guest's who has yet to make a move. Nothing else is worth a file. */
export function isUnstoredGuest(documents: Documents, account: string): boolean {
	return beganAsGuest(account) && !documents.exists(`players/${account}`) && isGuest(documents, account);
}
