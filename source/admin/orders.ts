// What the admin can ask of it. Orders and reports are plain data.
import * as z from 'zod/mini';
import {rules, whole} from '../common/schemas.ts';
import type {GameRecord} from '../engine/game/record.ts';
import {type Refusal, refuse} from '../engine/refusal.ts';

export const exportNames = ['games', 'players', 'ladder', 'daily', 'events'] as const;
export type ExportName = (typeof exportNames)[number];

export const longestLine = 200;
export const mostEventGames = 100;
export const longestWarning = 3600;

// biome-ignore lint/nursery/useExplicitReturnType: the type of an order is read off this
function orderSchema() {
	const text = z.string().check(z.maxLength(1000));
	const game = {game: text, player: z.optional(text)};
	return z.discriminatedUnion('type', [
		z.strictObject({type: z.literal('who')}),
		z.strictObject({type: z.literal('say'), text}),
		z.strictObject({type: z.literal('motd'), text}),
		z.strictObject({type: z.literal('rename'), name: text, newName: text}),
		z.strictObject({type: z.literal('link'), name: text, key: z.string().check(z.maxLength(16_384))}),
		z.strictObject({type: z.literal('kick'), name: text}),
		z.strictObject({type: z.literal('ban'), name: text}),
		z.strictObject({type: z.literal('unban'), name: text}),
		z.strictObject({type: z.literal('strike'), ...game}),
		z.strictObject({type: z.literal('unstrike'), ...game}),
		z.strictObject({type: z.literal('review'), ...game}),
		z.strictObject({type: z.literal('export'), table: z.enum(exportNames)}),
		z.strictObject({type: z.literal('stop'), seconds: whole(0, longestWarning)}),
		z.strictObject({
			type: z.literal('event create'),
			name: text,
			games: whole(1, mostEventGames),
			until: text,
			rules: rules(),
		}),
		z.strictObject({type: z.literal('event list')}),
		z.strictObject({type: z.literal('event extend'), name: text, until: text}),
		z.strictObject({type: z.literal('event close'), name: text}),
	]);
}

export type Order = Readonly<z.infer<ReturnType<typeof orderSchema>>>;
export type OrderOf<Type extends Order['type']> = Extract<Order, {type: Type}>;

export type Row = Readonly<Record<string, string | number | boolean | null>>;
export type ReportTable = {readonly columns: readonly string[]; readonly rows: readonly Row[]};

/** `lines` are for people, and a `sheet` is for programs. A game comes with the player whose side is meant. */
export type Report = {
	readonly lines?: readonly string[];
	readonly table?: ReportTable;
	readonly game?: {readonly record: GameRecord; readonly player: string};
};

/** An upgrade may have put a newer command beside a running server. */
export function parseOrder(sent: unknown): Order | Refusal {
	return (
		orderSchema().safeParse(sent).data ??
		refuse('The server does not understand that order; if it has been upgraded, restart it')
	);
}
