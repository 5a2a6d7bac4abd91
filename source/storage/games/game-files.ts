// A game's file names the account that played it and the deadline of the time. The rest of the program sees the
// player whom that account belongs to now, and the deadline as it stands. This file converts both ways.

import {policyOf} from '../../engine/game/kinds.ts';
import type {GameRecord} from '../../engine/game/record.ts';
import {erasedName} from '../accounts/account-list.ts';
import {directoryOf} from '../accounts/accounts-file.ts';
import type {Documents} from '../files/documents.ts';
import {currentKind} from '../store-part.ts';
import {gameFormat} from './game-format.ts';
import {
	accountsIn,
	correspondenceOwner,
	finishedFile,
	finishedFolder,
	openFile,
	openFolder,
	ownerOf,
	serverOwner,
	unscoredFolder,
} from './game-paths.ts';

export function fromStored(documents: Documents, record: GameRecord): GameRecord {
	const directory = directoryOf(documents);
	const kind = currentKind(documents, record);
	const isJoined = accountsIn(record).some((account) => directory.playerOf(account) !== account);
	if (!isJoined && kind === record.kind) {
		// The same object, so that it need not be replayed again.
		return record;
	}

	const contestants = record.contestants.map((contestant) =>
		contestant.kind === 'player'
			? {...contestant, id: directory.playerOf(contestant.id), account: contestant.id}
			: contestant,
	);
	return {...record, contestants, kind};
}

function toStored({stored, moves, notes, updatedAt, ...record}: GameRecord): GameRecord {
	const kind = stored?.kind ?? record.kind;
	const contestants = record.contestants.map((contestant) =>
		contestant.kind === 'player'
			? {...contestant, id: contestant.account ?? contestant.id, account: undefined}
			: contestant,
	);
	return {
		...record,
		...stored,
		contestants,
		kind: kind.type === 'event' ? {...kind, isClosed: undefined} : kind,
		// The order matters: only these two may be a change apart from the moves.
		moves,
		notes,
		updatedAt,
	};
}

/** A duel that was under way may still have the name of a player who has since been erased. */
export function withoutErasedNames(documents: Documents, record: GameRecord): GameRecord {
	const directory = directoryOf(documents);
	if (!accountsIn(record).some((account) => directory.isErased(account))) {
		return record;
	}

	const contestants = record.contestants.map((contestant) =>
		contestant.kind === 'player' && directory.isErased(contestant.id)
			? {...contestant, name: erasedName}
			: contestant,
	);
	return {...record, contestants};
}

function readGame(documents: Documents, file: string): GameRecord | undefined {
	const record = documents.read(file, gameFormat);
	return record && fromStored(documents, record);
}

export function writeGame(
	documents: Documents,
	file: string,
	record: GameRecord,
	options?: {isLast: boolean},
): void {
	documents.write(file, gameFormat, toStored(withoutErasedNames(documents, record)), options);
}

/** Two joined accounts can each have a game with one id, such as a daily board. The second is shown under this one. */
export function secondId(id: string, account: string): string {
	return `${id}-${account.slice(-6)}`;
}

/** With `isReplay`, a daily board counts as a past board played again. */
export function asSecondGame(record: GameRecord, isReplay: boolean): GameRecord {
	const {id, kind} = record;
	return {
		...record,
		id: secondId(id, ownerOf(record)),
		kind: isReplay && kind.type === 'daily' ? {...kind, isPast: true} : kind,
		stored: {id, kind},
	};
}

export function archive(documents: Documents, record: GameRecord): void {
	const [first, second] = accountsIn(record);
	if (second) {
		writeGame(documents, finishedFile(second, record), record);
	}

	if (first) {
		documents.move(openFile(record), finishedFile(first, record));
	}
}

export function hasGames(documents: Documents, account: string): boolean {
	return [finishedFolder(account), openFolder(account)].some((folder) => documents.exists(folder));
}

/** Whether one of a player's finished games has yet to be archived. */
export function isStillOpen(documents: Documents, player: string, id: string): boolean {
	const isUnscored = documents
		.entries(unscoredFolder)
		.some((marker) => marker.startsWith(`${correspondenceOwner}@${id}.`));
	return (
		isUnscored ||
		[...directoryOf(documents).accountsOf(player), serverOwner].some((owner) =>
			documents.exists(`${openFolder(owner)}/${id.replace(secondId('', owner), '')}.json`),
		)
	);
}

/** An open game as its player sees it, given the games of the accounts that its own is joined with. */
function amongJoined(documents: Documents, record: GameRecord): GameRecord {
	const directory = directoryOf(documents);
	const owner = ownerOf(record);
	const accounts = directory.accountsOf(directory.playerOf(owner));
	const hasFinished = (account: string): boolean =>
		account !== owner &&
		documents.entries(finishedFolder(account)).some((file) => file.endsWith(`-${record.id}.json`));
	const hasOpen = (account: string): boolean => documents.exists(`${openFolder(account)}/${record.id}.json`);
	const isReplay = accounts.some(hasFinished);
	return isReplay || accounts.slice(0, accounts.indexOf(owner)).some(hasOpen)
		? asSecondGame(record, isReplay)
		: record;
}

/** An account's open games, or the server's. A copy made by hand under another name is passed over: it could never be saved. */
export function readOpen(
	documents: Documents,
	owner: string,
	ids: readonly string[] = documents.list(openFolder(owner)),
): GameRecord[] {
	return ids.flatMap((id) => {
		const file = `${openFolder(owner)}/${id}.json`;
		const record = readGame(documents, file);
		const isOwned = record && (policyOf(record.kind).isShared || accountsIn(record).length > 0);
		return isOwned && openFile(record) === file ? [amongJoined(documents, record)] : [];
	});
}

export function readOpenOfPlayer(documents: Documents, player: string): GameRecord[] {
	return directoryOf(documents)
		.accountsOf(player)
		.flatMap((account) => readOpen(documents, account));
}
