import {type Context, createContext} from 'react';
import type {DisplayOptions} from './display.ts';
import type {Paste, Pointer} from './keys.ts';
import type {Capabilities, Point, Size} from './terminal.ts';

/** What a full-screen app can ask of its terminal, beyond the frames and keys that go through Ink. */
export type TerminalControl = {
	readonly capabilities: Capabilities;
	readonly size: {readonly get: () => Size; readonly subscribe: (listener: () => void) => () => void};
	configure(options: DisplayOptions): void;
	/** The real cursor is put where this says after each frame, until the returned function is called. */
	showCursor(locate: () => Point | undefined): () => void;
	listen(listener: (input: Pointer | Paste) => void): () => void;
	/** Later keys wait for this work, so that they reach the screen that it leads to. */
	holdKeys(work: Promise<unknown>): void;
	ringBell(): void;
	exit(): void;
	/** Ends the app over a bug. */
	fail(error: unknown): void;
};

export const ControlContext: Context<TerminalControl | undefined> = createContext<
	TerminalControl | undefined
>(undefined);
