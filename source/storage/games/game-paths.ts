import {policyOf} from '../../engine/game/kinds.ts';
import type {GameRecord} from '../../engine/game/record.ts';

/** Duels between people belong to the server until they end. Then each account gets a copy. */
export const serverOwner = 'matches';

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
	return policyOf(record.kind).match ? serverOwner : (accountsIn(record)[0] ?? '');
}

/** Where games are kept until they have been scored. */
export function openFolder(owner: string): string {
	return owner === serverOwner ? serverOwner : `players/${owner}/playing`;
}

export function openFile(record: GameRecord): string {
	return `${openFolder(ownerOf(record))}/${storedId(record)}.json`;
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
