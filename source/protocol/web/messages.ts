// What the page and the server say to each other, as JSON. The screen's bytes go in binary messages.
import * as z from 'zod';

const size = {columns: z.int().min(1).max(10_000), rows: z.int().min(1).max(10_000)};

export const pageMessage = z.discriminatedUnion('type', [
	/** The first message. With the `token` of a session that still runs, the page takes that session up again. */
	z.object({
		type: z.literal('hello'),
		isPlain: z.boolean(),
		...size,
		/** As it would follow `ssh HOST`. Without one, the game opens as usual. */
		command: z.string().optional(),
		token: z.string().max(100).optional(),
		pass: z.string().max(100).optional(),
	}),
	z.object({type: z.literal('input'), text: z.string()}),
	z.object({type: z.literal('resize'), ...size}),
	z.object({type: z.literal('pong'), number: z.number()}),
]);

export type PageMessage = z.infer<typeof pageMessage>;
export type Hello = Extract<PageMessage, {type: 'hello'}>;

/** What stands in for a keyboard on a touch screen: the keys in force, and the text field if one has the keys. */
export type ControlsMessage = {
	readonly type: 'controls';
	readonly keys: readonly {readonly key: string; readonly action: string}[];
	readonly field?: {readonly id: string; readonly label: string; readonly text: string};
};

export type ServerMessage =
	| ControlsMessage
	| {readonly type: 'welcome'; readonly token: string; readonly isResumed: boolean}
	/** Lines, which are all of the plain game, and otherwise what is printed once the full screen has gone. */
	| {readonly type: 'text'; readonly text: string}
	| {readonly type: 'keepPass'; readonly pass: string; readonly remember: boolean}
	| {readonly type: 'forgetPass'}
	/** A page cannot see the pings of the WebSocket protocol, so it could not tell that they have stopped. */
	| {readonly type: 'ping'; readonly number: number}
	/** The page is not to reconnect by itself. */
	| {readonly type: 'end'; readonly message?: string};
