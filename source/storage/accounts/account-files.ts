// What an account has stored, as far as joining and parting need to know.

import {randomBytes} from 'node:crypto';
import fs from 'node:fs';
import type {Documents} from '../files/documents.ts';
import {removeIfEmpty} from '../files/folders.ts';
import {hasGames} from '../games/game-files.ts';
import type {DataFolder} from '../store-part.ts';
import {type AccountFacts, type Handover, keylessPrefix} from './account-list.ts';

/** The games, and what follows from them. These never leave the account that played them. */
const ofGames = /^(playing$|finished$|(ledger|career|news)\.json)/;
const profile = 'profile.json';

function entriesBesideGames(documents: Documents, account: string): string[] {
	return documents.entries(`players/${account}`).filter((entry) => !ofGames.test(entry));
}

export function factsOf(documents: Documents): AccountFacts {
	return {
		hasGames: (account: string): boolean => hasGames(documents, account),
		hasBelongings: (account: string): boolean =>
			entriesBesideGames(documents, account).some((entry) => entry !== profile),
		newAccount: (): string => keylessPrefix + randomBytes(15).toString('hex'),
	};
}

/** Whether an account has a place in something that does not show in its own folder, such as a duel. */
export function isTakingPart(folder: DataFolder, account: string): boolean {
	return folder.parts.some((part) => part.isTakingPart?.(folder, account));
}

function moveTree(documents: Documents, from: string, to: string): void {
	if (!fs.statSync(documents.pathOf(from)).isDirectory()) {
		documents.move(from, to);
		return;
	}

	for (const entry of documents.entries(from)) {
		moveTree(documents, `${from}/${entry}`, `${to}/${entry}`);
	}

	removeIfEmpty(documents.pathOf(from));
}

/** It can be begun again, however far it had come. */
export function handOver(folder: DataFolder, {from, to, isProfileOnly}: Handover): void {
	const {documents} = folder;
	documents.locked(() => {
		for (const entry of entriesBesideGames(documents, from)) {
			if (!isProfileOnly || entry === profile) {
				moveTree(documents, `players/${from}/${entry}`, `players/${to}/${entry}`);
			}
		}

		removeIfEmpty(documents.pathOf(`players/${from}`));
		if (!isProfileOnly) {
			for (const part of folder.parts) {
				part.handOver?.(folder, from, to);
			}
		}
	});
}
