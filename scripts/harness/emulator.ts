import {setTimeout as sleep} from 'node:timers/promises';
import xterm, {type IBufferCell, type Terminal} from '@xterm/headless';

export const keys = {
	up: '\u001B[A',
	down: '\u001B[B',
	right: '\u001B[C',
	left: '\u001B[D',
	home: '\u001B[H',
	end: '\u001B[F',
	delete: '\u001B[3~',
	enter: '\r',
	// The long form: a bare escape character sent along with the next key would be Alt and that key.
	escape: '\u001B[27u',
	tab: '\t',
	backspace: '\u007F',
	ctrlC: '\u0003',
	ctrlD: '\u0004',
	ctrlL: '\f',
	ctrlU: '\u0015',
	ctrlZ: '\u001A',
} as const;

export type Wanted = string | RegExp | ((text: string) => boolean);

export function matches(text: string, wanted: Wanted): boolean {
	return typeof wanted === 'function'
		? wanted(text)
		: typeof wanted === 'string'
			? text.includes(wanted)
			: wanted.test(text);
}

/** A real terminal emulator, showing what a player would see of some output. */
export class Emulator {
	readonly terminal: Terminal;
	/** Everything received, escape sequences and all. */
	received = '';
	/** What it says its background is when asked, as `rgb:ff/ff/ff`. By default it does not say. */
	background: string | undefined;
	readonly #decoder = new TextDecoder();

	constructor(columns = 80, rows = 24) {
		this.terminal = new xterm.Terminal({cols: columns, rows, allowProposedApi: true, scrollback: 2000});
		// One that can be typed on answers a program's questions the same way.
		const reply = (answer: string): void => (this as {type?(text: string): void}).type?.(answer);
		this.terminal.onData(reply);
		this.terminal.parser.registerOscHandler(11, () => {
			if (this.background) {
				reply(`\u001B]11;${this.background}\u001B\\`);
			}

			return true;
		});
	}

	feed(output: string | Uint8Array): void {
		const text = typeof output === 'string' ? output : this.#decoder.decode(output, {stream: true});
		this.received += text;
		this.terminal.write(text);
	}

	/** Resolves once all that was fed is on the screen. */
	settled(): Promise<void> {
		return new Promise((resolve) => this.terminal.write('', resolve));
	}

	get text(): string {
		const buffer = this.terminal.buffer.active;
		const lines = Array.from({length: buffer.length}, (_, y) =>
			buffer.getLine(y)?.translateToString(true).trimEnd(),
		);
		return lines.join('\n');
	}

	get cursor(): {x: number; y: number} {
		return {x: this.terminal.buffer.active.cursorX, y: this.terminal.buffer.active.cursorY};
	}

	/** Whether every mode that a full-screen program sets is back as a shell has it. */
	get isRestored(): boolean {
		const {buffer, modes} = this.terminal;
		const showsCursor = this.received.lastIndexOf('\u001B[?25h') >= this.received.lastIndexOf('\u001B[?25l');
		return (
			buffer.active.type === 'normal' &&
			modes.mouseTrackingMode === 'none' &&
			!modes.bracketedPasteMode &&
			modes.wraparoundMode &&
			showsCursor
		);
	}

	cell(x: number, y: number): IBufferCell | undefined {
		return this.terminal.buffer.active.getLine(y)?.getCell(x);
	}

	/** Where some text first stands, on a row with no wide characters before it. */
	find(text: string): {x: number; y: number} {
		const lines = this.text.split('\n');
		const y = lines.findIndex((line) => line.includes(text));
		return {x: lines[y]?.indexOf(text) ?? -1, y};
	}

	/** Gives the screen once it shows something, or fails with what it showed instead. */
	async shows(wanted: Wanted, patience = 20_000): Promise<string> {
		const deadline = Date.now() + patience;
		for (;;) {
			await this.settled();
			const {text} = this;
			// A frame may arrive in pieces, and a terminal shows none of it before the last.
			if (!this.terminal.modes.synchronizedOutputMode && matches(text, wanted)) {
				return text;
			}

			if (Date.now() > deadline) {
				throw new Error(`The screen never showed ${wanted}:\n${text}`);
			}

			await sleep(4);
		}
	}
}

/** A press and release of the left button, at a point counted from zero. */
export function click({x, y}: {x: number; y: number}): string {
	return `\u001B[<0;${x + 1};${y + 1}M\u001B[<0;${x + 1};${y + 1}m`;
}
