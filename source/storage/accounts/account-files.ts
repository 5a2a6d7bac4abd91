// What an account has stored, as far as joining and parting need to know.

import fs from 'node:fs';
import type {Documents} from '../files/documents.ts';
import {removeIfEmpty} from '../files/folders.ts';
import {readOpen} from '../games/game-files.ts';
import {accountsIn, correspondenceOwner, parseCorrespondenceName, serverOwner} from '../games/game-paths.ts';
import {moveSolver} from '../puzzles/daily-solvers.ts';
import {readServerSetup} from '../server/server-setup.ts';
import {tournamentFormat} from '../tournaments/tournament-format.ts';
import type {Handover} from './account-list.ts';

/** The games, and what follows from them. These never leave the account that played them. */
const ofGames = /^(playing$|finished$|(ledger|career|news)\.json)/;
const profile = 'profile.json';

function entriesBesideGames(documents: Documents, account: string): string[] {
	return documents.entries(`players/${account}`).filter((entry) => !ofGames.test(entry));
}

export function hasBelongings(documents: Documents, account: string): boolean {
	return entriesBesideGames(documents, account).some((entry) => entry !== profile);
}

/** Whether an account has a place in a duel, a lesson or a tournament, none of which shows in its own folder. */
export function isTakingPart(documents: Documents, account: string): boolean {
	const duellists = [
		...readOpen(documents, serverOwner).flatMap(accountsIn),
		...documents.list(correspondenceOwner).flatMap((name) => parseCorrespondenceName(name).accounts),
	];
	const members = [
		...(readServerSetup(documents).pins ?? []).flatMap(({members}) => members),
		...documents
			.list('tournaments')
			.flatMap((id) => documents.read(`tournaments/${id}.json`, tournamentFormat)?.entrants ?? []),
	];
	return duellists.includes(account) || members.some(({player}) => player === account);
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
export function handOver(documents: Documents, {from, to, isProfileOnly}: Handover): void {
	documents.locked(() => {
		for (const entry of entriesBesideGames(documents, from)) {
			if (!isProfileOnly || entry === profile) {
				moveTree(documents, `players/${from}/${entry}`, `players/${to}/${entry}`);
			}
		}

		removeIfEmpty(documents.pathOf(`players/${from}`));
		if (!isProfileOnly) {
			moveSolver(documents, from, to);
		}
	});
}
