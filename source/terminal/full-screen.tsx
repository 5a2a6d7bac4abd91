import {setImmediate as nextTurn} from 'node:timers/promises';
import type {ReactElement} from 'react';
import {ControlContext, type TerminalControl} from './control.ts';
import {Display, type DisplayOptions} from './display.ts';
import {type Mounted, mount} from './ink/mount.tsx';
import {type Input, KeyDecoder, type Paste, type Pointer} from './keys.ts';
import type {Capabilities, Point, Size, Terminal} from './terminal.ts';

/** Keys past this many waiting are a flood, not typing, and are dropped. */
const mostWaitingKeys = 4096;

function subscribeTo<Listener>(listeners: Set<Listener>, listener: Listener): () => void {
	listeners.add(listener);
	return () => {
		listeners.delete(listener);
	};
}

/** Joins an Ink app to a terminal: keys go in one at a time and in order, and changed cells come out. */
class FullScreen implements TerminalControl {
	readonly capabilities: Capabilities;
	readonly size: TerminalControl['size'];
	readonly #terminal: Terminal;
	readonly #display: Display;
	readonly #decoder = new KeyDecoder();
	readonly #waiting: (Input | 'end')[] = [];
	readonly #holds = new Set<Promise<unknown>>();
	readonly #resizeListeners = new Set<() => void>();
	readonly #inputListeners = new Set<(input: Pointer | Paste) => void>();
	readonly #detach: () => void;
	readonly #app: Mounted;
	readonly #onEnd: (failure?: {error: unknown}) => void;
	#currentSize: Size;
	#sequenceTimer: NodeJS.Timeout | undefined;
	#nextPaint: NodeJS.Immediate | undefined;
	#isDelivering = false;
	#hasEnded = false;

	constructor(terminal: Terminal, app: ReactElement, onEnd: (failure?: {error: unknown}) => void) {
		this.capabilities = terminal.capabilities;
		this.#terminal = terminal;
		this.#onEnd = onEnd;
		this.#currentSize = terminal.size();
		this.size = {
			get: (): Size => this.#currentSize,
			subscribe: (listener: () => void): (() => void) => subscribeTo(this.#resizeListeners, listener),
		};
		this.#display = new Display(terminal);
		this.#detach = terminal.attach({
			input: (bytes: Uint8Array): void => this.#receive(this.#decoder.push(bytes)),
			resize: (): void => this.#redraw(),
			drain: (): void => this.#paintSoon(),
			end: (): void => this.#receive([...this.#decoder.flush(), 'end']),
			suspend: (): void => this.#display.close(),
			resume: (): void => this.#redraw(true),
		});
		this.#display.open();
		this.#app = mount(<ControlContext value={this}>{app}</ControlContext>, {
			columns: (): number => this.#currentSize.columns,
			onError: (error: unknown): void => this.fail(error),
			onFrame: (frame: string): void => {
				this.#display.setFrame(frame);
				this.#paintSoon();
			},
		});
	}

	configure(options: DisplayOptions): void {
		this.#display.configure(options);
		this.#paintSoon();
	}

	showCursor(locate: () => Point | undefined): () => void {
		this.#display.locateCursor = locate;
		this.#paintSoon();
		return (): void => {
			if (this.#display.locateCursor === locate) {
				this.#display.locateCursor = undefined;
				this.#paintSoon();
			}
		};
	}

	listen(listener: (input: Pointer | Paste) => void): () => void {
		return subscribeTo(this.#inputListeners, listener);
	}

	holdKeys(work: Promise<unknown>): void {
		const hold = work
			.then(() => this.#app.flush())
			.catch((error: unknown) => this.fail(error))
			.finally(() => {
				this.#holds.delete(hold);
				this.#paintSoon();
			});
		this.#holds.add(hold);
	}

	ringBell(): void {
		this.#display.ringBell();
		this.#paintSoon();
	}

	exit(): void {
		this.#end();
	}

	fail(error: unknown): void {
		this.#end({error});
	}

	#end(failure?: {error: unknown}): void {
		if (!this.#hasEnded) {
			this.#hasEnded = true;
			clearTimeout(this.#sequenceTimer);
			clearImmediate(this.#nextPaint);
			this.#display.close();
			this.#detach();
			// This may have been called from inside a render, where React cannot unmount.
			queueMicrotask(() => {
				this.#app.unmount();
				this.#onEnd(failure);
			});
		}
	}

	/** Several renders in one turn of the event loop make one paint. */
	#paintSoon(): void {
		if (!this.#hasEnded) {
			this.#nextPaint ??= setImmediate(() => this.#paint());
		}
	}

	/** Nothing is painted in the middle of held work, such as a save, where it would only flicker. */
	#paint(): void {
		clearImmediate(this.#nextPaint);
		this.#nextPaint = undefined;
		try {
			if (this.#holds.size === 0) {
				this.#display.paint();
			}
		} catch (error) {
			this.fail(error);
		}
	}

	#redraw(reopens = false): void {
		if (reopens) {
			this.#display.open();
		}

		this.#currentSize = this.#terminal.size();
		this.#display.forget();
		for (const listener of this.#resizeListeners) {
			listener();
		}

		this.#paintSoon();
	}

	#receive(inputs: readonly (Input | 'end')[]): void {
		clearTimeout(this.#sequenceTimer);
		const {patience} = this.#decoder;
		if (patience !== undefined) {
			this.#sequenceTimer = setTimeout(() => this.#receive(this.#decoder.flush()), patience);
		}

		for (const input of inputs) {
			const isExit = input === 'end' || (input.type === 'key' && input.name === 'ctrl-c');
			if (this.#waiting.length < mostWaitingKeys) {
				this.#waiting.push(input);
			} else if (isExit) {
				this.exit();
			}
		}

		if (!this.#isDelivering) {
			this.#deliverAll().catch((error: unknown) => this.fail(error));
		}
	}

	async #deliverAll(): Promise<void> {
		this.#isDelivering = true;
		for (let input = this.#waiting.shift(); input && !this.#hasEnded; input = this.#waiting.shift()) {
			while (this.#holds.size > 0) {
				await Promise.all(this.#holds);
			}

			if (!this.#hasEnded) {
				this.#deliver(input);
				await this.#app.flush();
				this.#paint();
			}

			if (this.#waiting.length > 0) {
				// On a server, other players get their turn between one player's keys.
				await nextTurn();
			}
		}

		this.#isDelivering = false;
	}

	#deliver(input: Input | 'end'): void {
		if (input === 'end' || (input.type === 'key' && input.name === 'ctrl-c')) {
			this.exit();
		} else if (input.type === 'character') {
			this.#app.sendCharacter(input.text);
		} else if (input.type !== 'key') {
			for (const listener of [...this.#inputListeners]) {
				listener(input);
			}
		} else if (input.name === 'ctrl-l') {
			this.#redraw();
		} else if (input.name === 'ctrl-z') {
			this.#terminal.suspend?.();
		} else {
			this.#app.sendKey(input.name);
		}
	}
}

/** Runs an app until it exits, fails or is told to stop, and then leaves the terminal as it was found. */
export function runFullScreen(terminal: Terminal, app: ReactElement, signal: AbortSignal): Promise<void> {
	return new Promise((resolve, reject) => {
		if (signal.aborted) {
			resolve();
			return;
		}

		const stop = (): void => screen.exit();
		const screen = new FullScreen(terminal, app, (failure) => {
			signal.removeEventListener('abort', stop);
			return failure ? reject(failure.error) : resolve();
		});
		signal.addEventListener('abort', stop);
	});
}
