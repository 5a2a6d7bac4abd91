import {type Context, createContext} from 'react';
import type {Gesture} from './input/input.ts';
import type {DisplayOptions} from './output/display.ts';
import type {Background, Capabilities, CharacterSet, Controls, Point, Size} from './terminal.ts';

export type Watchable<Value> = {
	readonly get: () => Value;
	readonly subscribe: (listener: () => void) => () => void;
};

/** A point in a box. The box's origin is asked for again only after a render. */
export type CursorPlace = {origin(): Point; offset(): Point};

/** What a full-screen app can ask of its terminal, beyond the frames and keys that go through Ink. */
export type TerminalControl = {
	readonly capabilities: Capabilities;
	readonly size: Watchable<Size>;
	/** What the terminal is known to draw so far. The player's own setting plays no part. */
	readonly characters: Watchable<CharacterSet>;
	/** Dark, until the terminal says otherwise. */
	readonly background: Watchable<Background>;
	configure(options: DisplayOptions): void;
	/** Paints again, because rows that change without a render, such as the board's, have changed. */
	repaint(): void;
	/** The real cursor is put here after each frame, until the returned function is called. */
	showCursor(cursor: CursorPlace): () => void;
	listen(listener: (input: Gesture) => void): () => void;
	/** Hears Ctrl+C, just before it ends the app. */
	onInterrupt(listener: () => void): () => void;
	/** Called from a button's click handler. The key is delivered next, as if it had been typed. */
	pressKey(key: string): void;
	/** When the bytes of the input now being delivered were received, however long they then waited. */
	arrivedAt(): number;
	/** Later keys wait for this work, so that they reach the screen that it leads to. Ctrl+C cuts the wait short. */
	holdKeys(work: Promise<unknown>): void;
	/** Paints at once, though keys are held: the wait is long enough to show. */
	showWait(): void;
	/** Whether the server is so busy that animations should be left out. */
	isCrowded(): boolean;
	/** Says which keys and text field a touch screen needs, and which background. Only a browser has it. */
	offer?(controls: Partial<Controls>): void;
	ringBell(): void;
	/** Offers text to the clipboard. A terminal that does not allow this ignores it, and says nothing. */
	copy(text: string): void;
	exit(): void;
	/** Ends the app over a bug. */
	fail(error: unknown): void;
};

export const ControlContext: Context<TerminalControl | undefined> = createContext<
	TerminalControl | undefined
>(undefined);
