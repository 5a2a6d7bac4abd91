import assert from 'node:assert/strict';
import {randomUUID} from 'node:crypto';
import {setTimeout as sleep} from 'node:timers/promises';
import type {ClientOptions} from 'ws';
import type {Hello} from '../../source/protocol/web/messages.ts';
import {openSocket, WebClient} from './web.ts';

export const passForm: RegExp = /\b\w{4}-\w{4}-\w{4}\b/;

/** Waits until the plain page has printed something. */
export async function printedBy(client: WebClient, pattern: RegExp): Promise<void> {
	for (const deadline = Date.now() + 20_000; !pattern.test(client.printed); await sleep(2)) {
		assert.ok(Date.now() < deadline, `The page never got ${pattern}:\n${client.printed}`);
	}
}

/** A browser on the plain page. Like a real one, it keeps a guest's secret and the latest token that it was sent. */
export class PlainBrowser {
	readonly guestSecret: string = randomUUID();
	signInToken: string | undefined;

	/** Gives the tab once the server has answered its hello, or has gone. */
	async open(port: number, hello: Partial<Hello>, options?: ClientOptions): Promise<WebClient> {
		const socket = await openSocket(port, options);
		const {guestSecret, signInToken} = this;
		const client = new WebClient(socket, {isPlain: true, guestSecret, signInToken, ...hello});
		socket.on('message', () => {
			const message = client.messages.at(-1);
			if (message?.type === 'keepSignIn') {
				this.signInToken = message.signInToken;
			} else if (message?.type === 'forgetSignIn' || message?.type === 'signedOut') {
				this.signInToken = undefined;
			}
		});
		await Promise.race([new Promise((resolve) => socket.once('message', resolve)), client.closed]);
		return client;
	}

	/** All that a command prints, given these lines. */
	async run(port: number, command: string, input = ''): Promise<string> {
		const client = await this.open(port, {command});
		client.type(input);
		await client.closed;
		return client.printed;
	}

	async signIn(port: number, pass: string): Promise<void> {
		await (await this.open(port, {command: 'whoami', pass})).closed;
		assert.ok(this.signInToken, 'A pass that was given out does not work');
	}

	/** The ids in its history. */
	async games(port: number): Promise<string[]> {
		// The page has no standard error, so a notice may come first.
		const printed = await this.run(port, 'history --json');
		const games: {id: string}[] = JSON.parse(/^\[.*/ms.exec(printed)?.[0] ?? assert.fail(printed));
		return games.map(({id}) => id);
	}
}
