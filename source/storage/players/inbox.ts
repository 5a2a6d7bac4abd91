import * as z from 'zod/mini';
import {identifier, whole} from '../../common/schemas.ts';
import type {Documents} from '../files/documents.ts';
import {defineFormat, type Format} from '../files/format.ts';

/** A duel whose end a player is not known to have seen. */
type Item = {readonly game: string; readonly points?: number};

const mostItems = 5;

const inboxFormat: Format<{duels: readonly Item[]}> = defineFormat(() =>
	z.strictObject({duels: z.array(z.strictObject({game: identifier(), points: z.optional(whole())}))}),
);

function inboxFile(player: string): string {
	return `players/${player}/news.json`;
}

export function readInbox(documents: Documents, player: string): readonly Item[] {
	return documents.read(inboxFile(player), inboxFormat)?.duels ?? [];
}

/** Takes some games out of a player's inbox, and puts others in. */
export function changeInbox(
	documents: Documents,
	player: string,
	read: readonly string[],
	added: readonly Item[],
): void {
	const before = documents.readToChange(inboxFile(player), inboxFormat)?.duels ?? [];
	const duels = [...before.filter(({game}) => !read.includes(game)), ...added].slice(-mostItems);
	if (duels.length > 0) {
		documents.write(inboxFile(player), inboxFormat, {duels});
	} else {
		documents.remove(inboxFile(player));
	}
}
