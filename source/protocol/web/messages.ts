// What the page and the server say to each other, as JSON. The screen's bytes go in binary messages.
import * as z from 'zod';

const size = {columns: z.int().min(1).max(10_000), rows: z.int().min(1).max(10_000)};
const secret = z.string().max(100).optional();

export const pageMessage = z.discriminatedUnion('type', [
	/** The first message. With the `token` of a session that still runs, the page takes that session up again. */
	z.object({
		type: z.literal('hello'),
		isPlain: z.boolean(),
		isTouchScreen: z.boolean().optional(),
		...size,
		/** As it would follow `ssh HOST`. Without one, the game opens as usual. */
		command: z.string().optional(),
		token: secret,
		signInToken: secret,
		/** What the browser made up and keeps, so as to be the same guest each time. */
		guestSecret: secret,
		/** From a `keepTicket` that any tab of this browser was sent. */
		ticket: secret,
		/** A pass that release 1.2.0 stored in the browser, which is exchanged for a token. */
		pass: secret,
		remembersPass: z.boolean().optional(),
	}),
	/** In place of a hello: ends a tab's session, and revokes its sign-in. */
	z.object({type: z.literal('signOut'), token: secret, signInToken: secret}),
	z.object({type: z.literal('input'), text: z.string()}),
	z.object({type: z.literal('resize'), ...size}),
	z.object({type: z.literal('pong'), number: z.number()}),
]);

export type PageMessage = z.infer<typeof pageMessage>;
export type Hello = Extract<PageMessage, {type: 'hello'}>;
export type SignOut = Extract<PageMessage, {type: 'signOut'}>;

/** What stands in for a keyboard on a touch screen: the keys in force, and the text field if one has the keys. */
export type ControlsMessage = {
	readonly type: 'controls';
	readonly keys: readonly {readonly key: string; readonly action: string}[];
	readonly field?: {readonly id: string; readonly label: string; readonly text: string};
	/** What the chosen theme is made for. Without one, the page follows the device. */
	readonly background?: 'dark' | 'light';
};

export type ServerMessage =
	| ControlsMessage
	| {readonly type: 'welcome'; readonly token: string; readonly isResumed: boolean}
	/** Lines, which are all of the plain game, and otherwise what is printed once the full screen has gone. */
	| {readonly type: 'text'; readonly text: string}
	| {readonly type: 'keepSignIn'; readonly signInToken: string; readonly isRemembered: boolean}
	| {readonly type: 'keepTicket'; readonly ticket: string}
	| {readonly type: 'signedInAs'; readonly name: string}
	/** This tab's sign-in is worth nothing. */
	| {readonly type: 'forgetSignIn'}
	/** The player has signed out, and the browser's other tabs are to follow. */
	| {readonly type: 'signedOut'}
	/** The page is to wait for the server's return, and pay no heed to the `end` that follows. */
	| {readonly type: 'shutdown'}
	/** A page cannot see the pings of the WebSocket protocol, so it could not tell that they have stopped. */
	| {readonly type: 'ping'; readonly number: number}
	/** The page is not to reconnect by itself. */
	| {readonly type: 'end'; readonly message?: string};
