export type Size = {readonly columns: number; readonly rows: number};
/** Counted from zero at the top left. */
export type Point = {readonly x: number; readonly y: number};

export type ColourDepth = 'none' | '16' | '256' | 'true';
export type CharacterSet = 'unicode' | 'cp437' | 'ascii';
export type Background = 'dark' | 'light';

export type Capabilities = {
	readonly colours: ColourDepth;
	/** Whether it reads UTF-8. */
	readonly unicode: boolean;
	/** Whether its font can be trusted only with code page 437. */
	readonly hasConsoleFont?: boolean;
	/** Whether it may be asked where its cursor is. */
	readonly reportsCursor?: boolean;
	/** Whether it is a page, which keeps the shortcuts with Ctrl for itself and always has a mouse. */
	readonly isBrowser?: boolean;
	/** Whether it has buttons in place of a keyboard. */
	readonly isTouchScreen?: boolean;
};

export type TerminalListeners = {
	input(bytes: Uint8Array): void;
	resize(): void;
	/** It can take more output again. */
	drain(): void;
	/** There will be no more input. */
	end(): void;
	/** The terminal is lost for a while, as after Ctrl+Z or a page's reload, and must then be set up afresh. */
	suspend(): void;
	resume(): void;
};

/** A key that is bound just now. `key` is its name or character, and `action` a short label. */
export type OfferedKey = {readonly key: string; readonly action: string};
/** The text field that has the keys. `id` tells it from the next one. */
type OfferedField = {readonly id: string; readonly label: string; readonly text: string};
/** What a page shows round its terminal: what stands in for a keyboard, and the background if the theme needs one. */
export type Controls = {
	readonly keys: readonly OfferedKey[];
	readonly field: OfferedField | undefined;
	readonly background?: Background;
};

/** A terminal that can be drawn on: this process's own, or one at the far end of a connection. */
export type Terminal = {
	readonly capabilities: Capabilities;
	size(): Size;
	write(text: string): void;
	/** Whether earlier output is still waiting to be read. */
	isCongested(): boolean;
	/** Whether the server is so busy that this screen should draw no more than it must. */
	isCrowded?(): boolean;
	/** Takes over the keyboard, until the returned function is called. */
	attach(events: TerminalListeners): () => void;
	/** Called after the first frame, for work that would otherwise have delayed it. */
	onFirstFrame?(): void;
	/** Only a browser has controls of its own. What is left out stays as it was. */
	offer?(controls: Partial<Controls>): void;
	/** Ctrl+Z, where there is a shell to return to. */
	suspend?(): void;
};

/** The streams that a command runs on. */
export type Stdio = {
	input(): AsyncIterable<Uint8Array>;
	/** Whether a person is typing the input. */
	readonly isInteractive: boolean;
	/** Whether a person is watching standard error. */
	readonly showsProgress: boolean;
	write(text: string): void;
	/** Writes a secret that is shown only once, and tells whether it arrived. Remote streams do not have it. */
	writeSecret?(text: string): Promise<boolean>;
	writeError(text: string): void;
	/** Resolves when the reader has caught up. */
	drained(): Promise<void>;
	/** Present where a full screen can be drawn. */
	readonly terminal: Terminal | undefined;
	/** Aborted when the command must stop: a signal, a shutdown or a lost connection. */
	readonly signal: AbortSignal;
	/** Only over a network. Resolves when the far end is next heard from, having asked it to answer. */
	ping?(): Promise<void>;
};

const largestWindow: Size = {columns: 500, rows: 200};

/** A terminal that reports no size gets the classic one, and a vast one is used only in part. */
export function usableSize(columns: number | undefined, rows: number | undefined): Size {
	return {
		columns: Math.min(columns || 80, largestWindow.columns),
		rows: Math.min(rows || 24, largestWindow.rows),
	};
}
