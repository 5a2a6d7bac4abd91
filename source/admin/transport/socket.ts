// Orders over a server's local socket. Anybody on the machine may connect to that, so each side proves that
// it can read the folder's secret, which only the folder's owner can. The secret itself is never sent.

import {createHmac, randomBytes, timingSafeEqual} from 'node:crypto';
import type {Socket} from 'node:net';
import type {OnProgress, Progress} from '../../common/progress.ts';
import {type Refusal, refuse} from '../../engine/refusal.ts';
import type {Report} from '../report.ts';

/** In characters. The longest is a class list. */
const longestOrder = 128 * 1024;
const longestReport = 500 * 1024 * 1024;
/** How long a caller has to prove itself, and a server to say that it is ready. */
const timeouts = {caller: 5000, server: 60_000};

export const unanswered: Refusal = refuse(
	'The server went before it answered, so that may or may not have been done',
);

type Message = {
	readonly nonce?: unknown;
	readonly proof?: unknown;
	readonly body?: unknown;
	/** A caller from before there were bars would take progress for the answer. */
	readonly wantsProgress?: unknown;
	readonly progress?: unknown;
};

function prove(secret: string, role: 'admin' | 'server', nonce: unknown): string {
	return createHmac('sha256', secret).update(`${role} ${nonce}`).digest('hex');
}

function isProof(expected: string, {proof}: Message): boolean {
	const given = Buffer.from(String(proof));
	return given.length === expected.length && timingSafeEqual(given, Buffer.from(expected));
}

/** Each line as JSON. They end at a fault of any kind, since the other side may be anybody. */
async function* messagesOf(socket: Socket, longest: number): AsyncGenerator<Message, void> {
	let unread = '';
	try {
		for await (const text of socket.setEncoding('utf8').iterator({destroyOnReturn: false})) {
			const [first, ...rest] = (text as string).split('\n');
			unread += first;
			for (const next of rest) {
				yield {...JSON.parse(unread)};
				unread = next;
			}

			if (unread.length > longest) {
				return;
			}
		}
	} catch {
		// The caller treats it as a line that has closed.
	}
}

function send(socket: Socket, message: Message): void {
	socket.write(`${JSON.stringify(message)}\n`);
}

/** The server's side of one call. */
export async function answerCaller(
	socket: Socket,
	secret: string,
	execute: (order: unknown, onProgress?: OnProgress) => Promise<Report | Refusal>,
): Promise<void> {
	const nonce = randomBytes(16).toString('hex');
	const timer = setTimeout(() => socket.destroy(), timeouts.caller).unref();
	send(socket, {nonce});
	const {value: call} = await messagesOf(socket, longestOrder).next();
	if (!call || !isProof(prove(secret, 'admin', nonce), call)) {
		socket.destroy();
		return;
	}

	clearTimeout(timer);
	const proof = prove(secret, 'server', call.nonce);
	const onProgress: OnProgress = (progress) => send(socket, {proof, progress});
	send(socket, {proof, body: await execute(call.body, call.wantsProgress ? onProgress : undefined)});
	socket.end();
}

/** Gives nothing if the other side went without taking the order, which can then be given again. */
export async function giveOrder(
	socket: Socket,
	secret: string,
	order: object,
	onProgress?: OnProgress,
): Promise<Report | Refusal | undefined> {
	const nonce = randomBytes(16).toString('hex');
	const messages = messagesOf(socket, longestReport);
	let isSilent = false;
	const timer = setTimeout(() => {
		isSilent = true;
		socket.destroy();
	}, timeouts.server);
	try {
		// The first line is the id of the process.
		await messages.next();
		const {value: challenge} = await messages.next();
		clearTimeout(timer);
		if (!challenge) {
			return isSilent ? refuse('The server does not answer; it may have been suspended') : undefined;
		}

		send(socket, {
			nonce,
			proof: prove(secret, 'admin', challenge.nonce),
			body: order,
			wantsProgress: onProgress !== undefined,
		});
		for await (const message of messages) {
			if (!isProof(prove(secret, 'server', nonce), message)) {
				break;
			}

			if (message.progress === undefined) {
				return message.body as Report | Refusal;
			}

			onProgress?.(message.progress as Progress);
		}

		return unanswered;
	} finally {
		socket.destroy();
	}
}
