import * as z from 'zod/mini';
import type {Documents} from '../files/documents.ts';
import {defineFormat, type Format} from '../files/format.ts';
import {identifier, whole} from '../../common/schemas.ts';

/** A duel whose end a player is not known to have seen. */
type Item = {readonly game: string; readonly points?: number};

const mostItems = 5;

const newsFormat: Format<{duels: readonly Item[]}> = defineFormat(() =>
	z.strictObject({duels: z.array(z.strictObject({game: identifier(), points: z.optional(whole())}))}),
);

function newsFile(player: string): string {
	return `players/${player}/news.json`;
}

export function readNews(documents: Documents, player: string): readonly Item[] {
	return documents.read(newsFile(player), newsFormat)?.duels ?? [];
}

/** Takes some games out of a player's news, and puts others in. */
export function changeNews(
	documents: Documents,
	player: string,
	read: readonly string[],
	added: readonly Item[],
): void {
	const before = documents.readToChange(newsFile(player), newsFormat)?.duels ?? [];
	const duels = [...before.filter(({game}) => !read.includes(game)), ...added].slice(-mostItems);
	if (duels.length > 0) {
		documents.write(newsFile(player), newsFormat, {duels});
	} else {
		documents.remove(newsFile(player));
	}
}
