import type {ReactElement} from 'react';
import {Observable, subscribeTo} from '../common/observable.ts';
import {ControlContext, type CursorPlace, type TerminalControl, type Watchable} from './control.ts';
import {type Mounted, mount} from './ink/mount.tsx';
import type {Gesture, Input} from './input/input.ts';
import {InputQueue} from './input/input-queue.ts';
import {type Arrival, isKey, KeyReader} from './input/key-reader.ts';
import {inputOf} from './input/sequences.ts';
import {Display, type DisplayOptions} from './output/display.ts';
import type {Background, Capabilities, CharacterSet, Point, Size, Terminal} from './terminal.ts';

type Ending = (failure?: {error: unknown}) => void;

/** Joins an Ink app to a terminal: keys go in one at a time and in order, and changed cells come out. */
class FullScreen implements TerminalControl {
	readonly capabilities: Capabilities;
	readonly size: Observable<Size>;
	readonly characters: Watchable<CharacterSet>;
	readonly background: Watchable<Background>;
	readonly offer: Terminal['offer'];
	readonly #terminal: Terminal;
	readonly #display: Display;
	readonly #reader: KeyReader;
	readonly #queue: InputQueue;
	readonly #inputListeners = new Set<(input: Gesture) => void>();
	readonly #interruptListeners = new Set<() => void>();
	readonly #detach: () => void;
	readonly #app: Mounted;
	readonly #onEnd: Ending;
	#arrivedAt: number;
	#nextPaint: NodeJS.Immediate | undefined;
	#cursor: CursorPlace | undefined;
	#cursorOrigin: Point | undefined;
	/** A key's changes are painted by whoever delivers it, who need not wait for a turn of the event loop. */
	#isDelivering = false;
	#clickedKey: Input | undefined;
	#hasEnded = false;

	constructor(terminal: Terminal, app: ReactElement, now: () => number, onEnd: Ending) {
		this.capabilities = terminal.capabilities;
		this.size = new Observable(terminal.size());
		this.offer = terminal.offer;
		this.#terminal = terminal;
		this.#onEnd = onEnd;
		this.#arrivedAt = now();
		this.#display = new Display(
			terminal,
			() => this.#app.frame(),
			() => this.#locateCursor(),
		);
		this.characters = this.#display.probe.characters;
		this.background = this.#display.probe.background;
		this.characters.subscribe(() => this.#redraw());
		this.#reader = new KeyReader((arrivals) => this.#receive(arrivals), now);
		this.#queue = new InputQueue({
			deliver: (arrival: Arrival): Promise<void> => this.#deliver(arrival),
			onRelease: (): void => this.#paintSoon(),
			onError: (error: unknown): void => this.fail(error),
		});
		this.#detach = terminal.attach({
			input: (bytes: Uint8Array): void => this.#reader.push(bytes),
			resize: (): void => this.#redraw(),
			drain: (): void => this.#paintSoon(),
			end: (): void => this.#reader.end(),
			suspend: (): void => this.#display.close(),
			resume: (): void => this.#redraw(!this.#hasEnded),
		});
		this.#display.open();
		this.#app = mount(<ControlContext value={this}>{app}</ControlContext>, {
			columns: (): number => this.size.get().columns,
			onError: (error: unknown): void => this.fail(error),
			onChange: (): void => {
				this.#cursorOrigin = undefined;
				this.#paintSoon();
			},
		});
	}

	configure(options: DisplayOptions): void {
		this.#display.configure(this.capabilities.isBrowser ? {...options, mouse: true} : options);
		this.#paintSoon();
	}

	repaint(): void {
		this.#paintSoon();
	}

	showCursor(cursor: CursorPlace): () => void {
		const put = (place: CursorPlace | undefined): void => {
			this.#cursor = place;
			this.#cursorOrigin = undefined;
			this.#paintSoon();
		};

		put(cursor);
		return (): void => (this.#cursor === cursor ? put(undefined) : undefined);
	}

	listen(listener: (input: Gesture) => void): () => void {
		return subscribeTo(this.#inputListeners, listener);
	}

	onInterrupt(listener: () => void): () => void {
		return subscribeTo(this.#interruptListeners, listener);
	}

	pressKey(key: string): void {
		this.#clickedKey = inputOf(key);
	}

	arrivedAt(): number {
		return this.#arrivedAt;
	}

	holdKeys(work: Promise<unknown>): void {
		this.#queue.hold(work.then(() => this.#app.flush()));
	}

	showWait(): void {
		this.#app
			.flush()
			.then(() => this.#display.paint())
			.catch((error: unknown) => this.fail(error));
	}

	copy(text: string): void {
		this.#display.copy(text);
		this.#paintSoon();
	}

	isCrowded(): boolean {
		return this.#terminal.isCrowded?.() ?? false;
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
			clearImmediate(this.#nextPaint);
			this.#queue.close();
			this.#display.close();
			// The terminal's answer to a probe, if still on its way, would otherwise be typed into the shell.
			this.#display.probe.afterAnswer(() => {
				this.#reader.close();
				this.#detach();
				// This may have been called from inside a render, where React cannot unmount.
				queueMicrotask(() => {
					this.#app.unmount();
					this.#onEnd(failure);
				});
			});
		}
	}

	#locateCursor(): Point | undefined {
		if (!this.#cursor) {
			return undefined;
		}

		this.#cursorOrigin ??= this.#cursor.origin();
		const {x, y} = this.#cursor.offset();
		return {x: this.#cursorOrigin.x + x, y: this.#cursorOrigin.y + y};
	}

	/** Several renders in one turn of the event loop make one paint. */
	#paintSoon(): void {
		if (!this.#hasEnded && !this.#isDelivering) {
			this.#nextPaint ??= setImmediate(() => this.#paint());
		}
	}

	/** Nothing is painted while keys wait for work such as a save, since the screen would only flicker. */
	#paint(): void {
		clearImmediate(this.#nextPaint);
		this.#nextPaint = undefined;
		try {
			if (!this.#queue.isHeld) {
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

		this.#display.forget();
		this.size.set(this.#terminal.size());
		this.#paintSoon();
	}

	#receive(arrivals: readonly Arrival[]): void {
		for (const {input} of arrivals) {
			if (input.type === 'background') {
				this.#display.probe.background.set(input.background);
			} else if (input.type === 'position' || input.type === 'end') {
				this.#display.probe.hear(input.type === 'position' ? input.x : undefined);
			}
		}

		this.#queue.add(arrivals.filter(({input}) => input.type !== 'position' && input.type !== 'background'));
	}

	async #deliver(arrival: Arrival): Promise<void> {
		const {input, at} = arrival;
		this.#arrivedAt = at;
		if (input.type === 'end') {
			this.exit();
		} else if (isKey(arrival, 'ctrl-c')) {
			for (const listener of this.#interruptListeners) {
				listener();
			}

			this.exit();
		} else if (isKey(arrival, 'ctrl-l')) {
			this.#redraw();
		} else if (isKey(arrival, 'ctrl-z')) {
			await new Promise<void>((resolve) => this.#display.probe.afterAnswer(resolve));
			if (!this.#hasEnded) {
				this.#terminal.suspend?.();
			}
		} else {
			this.#isDelivering = true;
			this.#app.act(() => this.#handOver(input));
			this.#handOverClickedKey();
			this.#isDelivering = false;
		}

		// It costs a busy server less to take many keys, and then paint them all.
		if (this.isCrowded()) {
			this.#paintSoon();
		} else {
			this.#paint();
		}
	}

	#handOverClickedKey(): void {
		const key = this.#clickedKey;
		if (key) {
			this.#clickedKey = undefined;
			this.#app.act(() => this.#handOver(key));
		}
	}

	#handOver(input: Input): void {
		if (input.type === 'key') {
			this.#app.sendKey(input.name);
		} else if (input.type === 'character') {
			this.#app.sendCharacter(input.text);
		} else if (input.type !== 'position' && input.type !== 'background') {
			for (const listener of [...this.#inputListeners]) {
				listener(input);
			}
		}
	}
}

/** Runs an app until it exits, fails or is told to stop, and then leaves the terminal as it was found. */
export function runFullScreen(
	terminal: Terminal,
	app: ReactElement,
	signal: AbortSignal,
	now = (): number => performance.now(),
): Promise<void> {
	return new Promise((resolve, reject) => {
		if (signal.aborted) {
			resolve();
			return;
		}

		const stop = (): void => screen.exit();
		const screen = new FullScreen(terminal, app, now, (failure) => {
			signal.removeEventListener('abort', stop);
			return failure ? reject(failure.error) : resolve();
		});
		signal.addEventListener('abort', stop);
	});
}
