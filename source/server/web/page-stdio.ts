import {PassThrough} from 'node:stream';
import type {Hello} from '../../protocol/web/messages.ts';
import {
	type Capabilities,
	type Controls,
	type Size,
	type Stdio,
	type Terminal,
	type TerminalListeners,
	usableSize,
} from '../../terminal/terminal.ts';
import {busyGauge} from '../busy-gauge.ts';
import type {PageSocket} from './page-socket.ts';

const xterm: Capabilities = {colours: 'true', unicode: true, reportsCursor: true, isBrowser: true};
/** How many characters of printed text a page gets again when it comes back. */
const keptText = 16 * 1024;
const mostUnreadBytes = 64 * 1024;

/** A page as a command's streams and terminal. The command goes on while one socket takes the place of another. */
export class PageStdio {
	readonly stdio: Stdio;
	readonly #input = new PassThrough();
	readonly #waitingForRoom = new Set<() => void>();
	readonly #waitingForAnswer: (() => void)[] = [];
	#socket: PageSocket | undefined;
	#size: Size = usableSize(undefined, undefined);
	#screen: TerminalListeners | undefined;
	#printed = '';
	#controls: Controls = {keys: [], field: undefined};
	#nextControls: NodeJS.Immediate | undefined;

	constructor({isPlain, isTouchScreen}: Pick<Hello, 'isPlain' | 'isTouchScreen'>, signal: AbortSignal) {
		const print = (text: string): void => {
			this.#printed = (this.#printed + text).slice(-keptText);
			this.#socket?.send({type: 'text', text});
		};

		signal.addEventListener('abort', () => this.checkRoom());
		this.stdio = {
			signal,
			write: print,
			writeError: print,
			isInteractive: true,
			showsProgress: false,
			terminal: isPlain ? undefined : this.#terminal({...xterm, isTouchScreen}),
			input: (): AsyncIterable<Uint8Array> => this.#input.iterator({destroyOnReturn: false}),
			ping: (): Promise<void> =>
				new Promise((resolve) => {
					this.#waitingForAnswer.push(resolve);
					this.#socket?.send({type: 'ping', number: 0});
				}),
			drained: (): Promise<void> =>
				new Promise((resolve) => {
					this.#waitingForRoom.add(resolve);
					this.checkRoom();
				}),
		};
	}

	/** Sends a page all that it should be showing, since it may have been reloaded. With no page, nothing is drawn. */
	showOn(socket: PageSocket | undefined): void {
		this.#socket = undefined;
		this.#screen?.suspend();
		this.#socket = socket;
		if (socket && this.#printed !== '') {
			socket.send({type: 'text', text: this.#printed});
		}

		if (socket) {
			this.#screen?.resume();
			this.#offer({});
			this.checkRoom();
			this.noteAnswer();
		}
	}

	/** The page has been heard from. */
	noteAnswer(): void {
		for (const resolve of this.#waitingForAnswer.splice(0)) {
			resolve();
		}
	}

	type(text: string): void {
		if (this.#input.writableLength < mostUnreadBytes) {
			this.#input.write(text);
		}

		// The page shows a line as it is typed, so it belongs with the text that is sent again.
		if (!this.stdio.terminal) {
			this.#printed = (this.#printed + text).slice(-keptText);
		}
	}

	resize({columns, rows}: Size): void {
		this.#size = usableSize(columns, rows);
		this.#screen?.resize();
	}

	checkRoom(): void {
		if (this.#isCongested() && !this.stdio.signal.aborted) {
			return;
		}

		for (const proceed of [...this.#waitingForRoom]) {
			this.#waitingForRoom.delete(proceed);
			proceed();
		}
	}

	/** One change of screen makes several calls, of which the page gets only the outcome. */
	#offer(change: Partial<Controls>): void {
		this.#controls = {...this.#controls, ...change};
		this.#nextControls ??= setImmediate(() => {
			this.#nextControls = undefined;
			this.#socket?.send({type: 'controls', ...this.#controls});
		});
	}

	#isCongested(): boolean {
		return this.#socket?.isCongested ?? true;
	}

	#terminal(capabilities: Capabilities): Terminal {
		return {
			capabilities,
			size: (): Size => this.#size,
			write: (text): void => this.#socket?.draw(text),
			isCrowded: busyGauge(),
			offer: (change): void => this.#offer(change),
			isCongested: (): boolean => {
				if (this.#screen && this.#isCongested()) {
					this.#waitingForRoom.add(this.#screen.drain);
				}

				return this.#isCongested();
			},
			attach: (listeners): (() => void) => {
				this.#screen = listeners;
				this.#input.on('data', listeners.input).resume();
				return (): void => {
					this.#screen = undefined;
					this.#input.off('data', listeners.input).pause();
				};
			},
		};
	}
}
