import {policyOf} from '../../engine/game/kinds.ts';
import type {GameRecord} from '../../engine/game/record.ts';

// Duels between people belong to the server until they end, in one of two folders. Then each account gets a copy.
export const serverOwner = 'matches';
export const correspondenceOwner = 'correspondence';

export function isServerOwned(owner: string): boolean {
	return owner === serverOwner || owner === correspondenceOwner;
}

/** The accounts that a game is stored under. */
export function accountsIn({contestants}: GameRecord): string[] {
	return contestants.flatMap((contestant) =>
		contestant.kind === 'player' ? (contestant.account ?? contestant.id) : [],
	);
}

export function storedId({id, stored}: GameRecord): string {
	return stored?.id ?? id;
}

export function ownerOf(record: GameRecord): string {
	const {isShared, correspondence} = policyOf(record.kind);
	if (isShared) {
		return correspondence ? correspondenceOwner : serverOwner;
	}

	const [account] = accountsIn(record);
	if (account === undefined) {
		throw new Error(`Game ${record.id} has no account to be stored under`);
	}

	return account;
}

/** Where games are kept until they have been scored. */
export function openFolder(owner: string): string {
	return isServerOwned(owner) ? owner : `players/${owner}/playing`;
}

/**
 * What an open game's file is called. Thousands of correspondence duels may be waiting, so their names say whose
 * they are and when they are due, and none need be opened to learn that. The time leaves out all downtime.
 */
export function openName(record: GameRecord): string {
	const terms = policyOf(record.kind).correspondence;
	return terms
		? [record.id, terms.dueBy - terms.downtime, ...accountsIn(record)].join('.')
		: storedId(record);
}

export type CorrespondenceName = {
	readonly id: string;
	readonly due: number;
	readonly accounts: readonly string[];
};

export function parseCorrespondenceName(name: string): CorrespondenceName {
	const [id = '', due, ...accounts] = name.split('.');
	return {id, due: Number(due), accounts};
}

export function openFile(record: GameRecord): string {
	return `${openFolder(ownerOf(record))}/${openName(record)}.json`;
}

export function finishedFolder(account: string): string {
	return `players/${account}/finished`;
}

/** The end time leads the name, so that a listing sorts without opening a file. */
export function finishedFile(account: string, record: GameRecord): string {
	const stamp = new Date(record.updatedAt).toISOString().replace(/[-:.]/g, '');
	return `${finishedFolder(account)}/${stamp}-${storedId(record)}.json`;
}

/** The id in the name of a finished game's file, or of one that was set aside. */
export function idOfFinishedFile(file: string): string {
	return file.slice(file.indexOf('-', file.lastIndexOf('/')) + 1, file.lastIndexOf('.json'));
}

/** When a game ended, by its file's name. NaN if the name does not say. */
export function timeOfFinishedFile(file: string): number {
	const stamp = /^.*\/(\d{4})(\d\d)(\d\dT\d\d)(\d\d)(\d\d)(\d{3})Z-[^/]*$/;
	return stamp.test(file) ? Date.parse(file.replace(stamp, '$1-$2-$3:$4:$5.$6Z')) : Number.NaN;
}

/**
 * Holds an empty folder, `OWNER@NAME`, for each game with its last move saved and its score perhaps not.
 * Format 1 left out the name, so a bare `OWNER` stands for any of their games.
 */
export const unscoredFolder = 'settling';
