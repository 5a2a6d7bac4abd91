import * as z from 'zod/mini';
import {identifier, whole} from '../../../common/schemas.ts';
import {directoryOf} from '../../../storage/accounts/accounts-file.ts';
import type {Documents} from '../../../storage/files/documents.ts';
import type {Format, Upgrade} from '../../../storage/files/format.ts';
import {defineFormat} from '../../../storage/files/format.ts';

/** A duel between people that has ended. It is dropped once its player has seen that, unless it `isKept`. */
export type InboxItem = {
	readonly game: string;
	readonly points?: number;
	/** It is a correspondence duel, which stays on the player's list for a while. */
	readonly isKept?: boolean;
	readonly isSeen?: boolean;
};

/** There is no limit to those that have not been seen. */
const mostSeen = 20;

/** Format 2 only adds fields. */
const fromFormat1: Upgrade = (inbox) => inbox;

const inboxFormat: Format<{duels: readonly InboxItem[]}> = defineFormat(
	() => {
		const flag = z.optional(z.boolean());
		const item = z.strictObject({
			game: identifier(),
			points: z.optional(whole()),
			isKept: flag,
			isSeen: flag,
		});
		return z.strictObject({duels: z.array(item)});
	},
	{upgrades: [fromFormat1]},
);

function inboxFile(account: string): string {
	return `players/${account}/news.json`;
}

function changeInbox(
	documents: Documents,
	account: string,
	change: (items: readonly InboxItem[]) => InboxItem[],
): void {
	const items = change(documents.readToChange(inboxFile(account), inboxFormat)?.duels ?? []);
	const old = items.filter(({isSeen}) => isSeen).slice(0, -mostSeen);
	const duels = items.filter((item) => !old.includes(item) && (item.isKept || !item.isSeen));
	if (duels.length > 0) {
		documents.write(inboxFile(account), inboxFormat, {duels});
	} else {
		documents.remove(inboxFile(account));
	}
}

/** Each account has an inbox of its own, so that joining or parting accounts loses nothing. */
export function readInbox(documents: Documents, player: string): InboxItem[] {
	const items = directoryOf(documents)
		.accountsOf(player)
		.flatMap((account) => documents.read(inboxFile(account), inboxFormat)?.duels ?? []);
	return [...new Map(items.map((item) => [item.game, item])).values()];
}

export function addToInbox(documents: Documents, account: string, added: InboxItem): void {
	changeInbox(documents, account, (items) => [...items.filter(({game}) => game !== added.game), added]);
}

export function markSeen(documents: Documents, player: string, games: readonly string[]): void {
	for (const account of directoryOf(documents).accountsOf(player)) {
		changeInbox(documents, account, (items) =>
			items.map((item) => (games.includes(item.game) ? {...item, isSeen: true} : item)),
		);
	}
}
