import {textWidth} from '../output/text-width.ts';
import type {Terminal} from '../terminal.ts';
import {EditedLine} from './edited-line.ts';
import {type Arrival, interruptTimeout, isKey, KeyReader} from './key-reader.ts';

/** Room for a long script pasted at once. Keys past this many waiting are dropped. */
const mostWaitingKeys = 8192;

type EditorOptions = {
	/** The terminal is given back when this is aborted. */
	readonly signal: AbortSignal;
	/** Ctrl+C. It must abort the signal. */
	interrupt(): void;
};

/** A paste is typed out, with Enter for each line break. */
function asKeys(arrival: Arrival): Arrival[] {
	const {input, at} = arrival;
	return input.type === 'paste'
		? [...input.text].map((text) => ({
				at,
				input: text === '\n' ? {type: 'key', name: 'enter'} : {type: 'character', text},
			}))
		: [arrival];
}

function applyKey(line: EditedLine, input: Arrival['input']): void {
	if (input.type === 'key') {
		line.press(input.name);
	} else if (input.type === 'character' && input.mayBeEnd && !line.expectsDigit) {
		line.press('end');
	} else if (input.type === 'character' && input.text !== '\uFFFD') {
		line.insert(input.text);
	}
}

/** Reads lines from a terminal, with editing, and sends it no escape sequence. Keys echo when their turn comes. */
export class LineEditor {
	readonly #terminal: Terminal;
	readonly #options: EditorOptions;
	readonly #waiting: Arrival[] = [];
	/** Set while a line is asked for. */
	#line: EditedLine | undefined;
	/** The output since the last line break. */
	#prompt = '';
	#wake: (() => void) | undefined;
	#isInterrupted = false;
	#interruptTimer: NodeJS.Timeout | undefined;

	constructor(terminal: Terminal, options: EditorOptions) {
		this.#terminal = terminal;
		this.#options = options;
	}

	/** Wraps a way of writing to the terminal, so that its text goes above a line that is being typed. */
	around(write: (text: string) => void): (text: string) => void {
		return (text: string): void => {
			const line = this.#options.signal.aborted ? undefined : this.#line;
			const tail = text.slice(Math.max(text.lastIndexOf('\n'), text.lastIndexOf('\r')) + 1);
			if (line && text !== '') {
				this.#echo(`${line.hide()}\r${' '.repeat(this.#promptColumns())}\r`);
				write(text);
				// Text with no line break at its end is a new prompt.
				this.#echo(tail === '' ? this.#prompt : '');
				this.#prompt = tail || this.#prompt;
				this.#redraw();
			} else {
				write(text);
				this.#prompt = tail === text ? this.#prompt + text : tail;
			}
		};
	}

	/** Takes over the keyboard at once, so that it is ours before a prompt invites a key. Ctrl+D on an empty line ends the input. */
	lines(): AsyncGenerator<Uint8Array, void> {
		const {signal} = this.#options;
		const detach = signal.aborted ? (): void => {} : this.#attach();
		signal.addEventListener('abort', detach);
		return this.#readLines(detach);
	}

	async *#readLines(detach: () => void): AsyncGenerator<Uint8Array, void> {
		const {signal} = this.#options;
		try {
			for (let text = await this.#readLine(); text !== undefined; text = await this.#readLine()) {
				yield Buffer.from(`${text}\n`);
			}
		} finally {
			if (!signal.aborted) {
				signal.removeEventListener('abort', detach);
				detach();
			}
		}
	}

	#attach(): () => void {
		const reader = new KeyReader((arrivals) => this.#receive(arrivals.flatMap(asKeys)));
		const detach = this.#terminal.attach({
			input: (bytes: Uint8Array): void => reader.push(bytes),
			end: (): void => reader.end(),
			resize: (): void => this.#redraw(),
			drain: (): void => this.#wake?.(),
			suspend: (): void => this.#echo(this.#line?.showWhole() ?? ''),
			resume: (): void => {
				// The shell has written since, so the old echo can no longer be erased.
				this.#line?.hide();
				this.#echo(this.#line ? `\r${this.#prompt}` : '');
				this.#redraw();
			},
		});
		return (): void => {
			clearTimeout(this.#interruptTimer);
			reader.close();
			detach();
			this.#wake?.();
		};
	}

	#receive(arrivals: readonly Arrival[]): void {
		for (const arrival of arrivals) {
			if (isKey(arrival, 'ctrl-z')) {
				this.#terminal.suspend?.();
			} else if (this.#waiting.length < mostWaitingKeys || arrival.input.type === 'end') {
				this.#waiting.push(arrival);
			}

			if (isKey(arrival, 'ctrl-c') && !this.#isInterrupted) {
				this.#isInterrupted = true;
				this.#interruptTimer = setTimeout(this.#options.interrupt, interruptTimeout);
			}
		}

		this.#wake?.();
	}

	async #readLine(): Promise<string | undefined> {
		const line = new EditedLine();
		this.#line = line;
		// Lines typed ahead of Ctrl+C count, for as long as the game keeps taking them.
		this.#interruptTimer?.refresh();
		let outcome = this.#edit(line);
		while (!outcome && !this.#options.signal.aborted) {
			// A client that types but does not read gets no echo until it has caught up.
			if (!this.#terminal.isCongested()) {
				this.#redraw();
			}

			await new Promise<void>((resolve) => {
				this.#wake = resolve;
			});
			outcome = this.#edit(line);
		}

		this.#line = undefined;
		this.#prompt = '';
		if (outcome === 'interrupted') {
			this.#options.interrupt();
		}

		if (outcome !== 'entered' || this.#options.signal.aborted) {
			return undefined;
		}

		this.#echo(`${line.showWhole()}\r\n`);
		return line.text;
	}

	/** Applies the waiting keys, up to one that ends the line. */
	#edit(line: EditedLine): 'entered' | 'ended' | 'interrupted' | undefined {
		for (let arrival = this.#waiting.shift(); arrival; arrival = this.#waiting.shift()) {
			const {input} = arrival;
			if (input.type === 'end' || (isKey(arrival, 'ctrl-d') && line.text === '')) {
				return 'ended';
			}

			if (isKey(arrival, 'enter') || isKey(arrival, 'ctrl-c')) {
				return isKey(arrival, 'enter') ? 'entered' : 'interrupted';
			}

			applyKey(line, input);
		}

		return undefined;
	}

	#promptColumns(): number {
		return textWidth(this.#prompt) % this.#terminal.size().columns;
	}

	#redraw(): void {
		// Terminals differ on where the cursor stands after the last column, so that one stays empty.
		const room = this.#terminal.size().columns - 1 - this.#promptColumns();
		this.#echo(this.#line?.redraw(room) ?? '');
	}

	#echo(text: string): void {
		if (text !== '') {
			this.#terminal.write(text);
		}
	}
}
