import type {Socket} from 'node:net';
import {PassThrough} from 'node:stream';
import type {ServerChannel} from 'ssh2';
import {detectCapabilities, type Environment} from '../../terminal/capabilities.ts';
import {interruptTimeout} from '../../terminal/input/key-reader.ts';
import {LineEditor} from '../../terminal/input/line-editor.ts';
import type {Size, Stdio, Terminal, TerminalListeners} from '../../terminal/terminal.ts';
import {busyGauge} from '../busy-gauge.ts';

/** The client's terminal, as its requests describe it. */
export type Pty = {readonly term: string; size: Size; onResize?(): void};

type ChannelOptions = {
	readonly socket: Socket;
	readonly pty: Pty | undefined;
	readonly environment: Environment;
	readonly signal: AbortSignal;
	/** Ctrl+C, outside the full screen. It aborts the signal. */
	interrupt(): void;
	ping(): Promise<void>;
};

const ctrlC = 3;

/** An SSH channel as a command's streams, and as a terminal if the client asked for one. */
export function channelStdio(
	channel: ServerChannel,
	{socket, pty, environment, signal, interrupt, ping}: ChannelOptions,
): Stdio {
	const input = channel.pipe(new PassThrough());
	let attached: TerminalListeners | undefined;
	const waitingForRoom = new Set<() => void>();
	// A client can stop reading at two levels: its SSH window, and the socket beneath.
	const isCongested = (): boolean => channel.writableLength > 0 || socket.writableNeedDrain;
	const checkRoom = (): void => {
		if (isCongested() && !signal.aborted) {
			return;
		}

		for (const proceed of [...waitingForRoom]) {
			waitingForRoom.delete(proceed);
			proceed();
		}
	};

	socket.on('drain', checkRoom);
	channel.once('close', () => {
		socket.off('drain', checkRoom);
		attached?.end();
	});
	signal.addEventListener('abort', checkRoom);

	function writeRaw(text: string): void {
		if (channel.writable) {
			// ssh2 writes a packet in three parts, each of which would be a system call and a TCP segment.
			socket.cork();
			channel.write(text, checkRoom);
			socket.uncork();
		}
	}

	// No kernel stands between here and the client's terminal to turn LF into CRLF.
	const writeText = (text: string): void => writeRaw(pty ? text.replaceAll('\n', '\r\n') : text);

	// Ctrl+C must also work while nothing reads the keys, as when a review is being worked out.
	function watchForInterrupt(bytes: Buffer): void {
		if (!attached && bytes.includes(ctrlC)) {
			channel.off('data', watchForInterrupt);
			setTimeout(() => {
				if (!attached) {
					interrupt();
				}
			}, interruptTimeout);
		}
	}

	function asTerminal(screen: Pty): Terminal {
		return {
			capabilities: detectCapabilities({...environment, TERM: screen.term}),
			size: (): Size => screen.size,
			write: writeRaw,
			isCrowded: busyGauge(),
			isCongested(): boolean {
				if (attached && isCongested()) {
					waitingForRoom.add(attached.drain);
				}

				return isCongested();
			},
			attach(listeners: TerminalListeners): () => void {
				attached = listeners;
				screen.onResize = listeners.resize;
				input.on('data', listeners.input).on('end', listeners.end);
				return (): void => {
					attached = undefined;
					screen.onResize = undefined;
					input.off('data', listeners.input).off('end', listeners.end);
				};
			},
		};
	}

	const terminal = pty && asTerminal(pty);
	const editor = terminal && new LineEditor(terminal, {signal, interrupt});
	const write = editor?.around(writeText) ?? writeText;
	if (pty) {
		channel.on('data', watchForInterrupt);
	}

	return {
		signal,
		write,
		ping,
		isInteractive: pty !== undefined,
		showsProgress: pty !== undefined,
		terminal: pty?.term === 'dumb' ? undefined : terminal,
		input: (): AsyncIterable<Uint8Array> => editor?.lines() ?? input,
		writeError(text: string): void {
			if (pty) {
				write(text);
			} else if (channel.writable) {
				channel.stderr.write(text);
			}
		},
		drained: (): Promise<void> =>
			new Promise((resolve) => {
				waitingForRoom.add(resolve);
				checkRoom();
			}),
	};
}
