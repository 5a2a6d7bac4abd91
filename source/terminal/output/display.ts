import type {Point, Terminal} from '../terminal.ts';
import type {Frame} from './cells.ts';
import {Painter} from './painter.ts';
import {Probe} from './probe.ts';

export type DisplayOptions = {readonly mouse: boolean; readonly ascii: boolean};

// The alternate screen, no wrapping at the right edge, and marked pastes.
const enterModes = '\u001B[?1049h\u001B[?7l\u001B[?2004h';
// The screen is wiped first, for terminals that have no alternate one to leave.
const leaveModes = '\u001B[?2004l\u001B[?7h\u001B[m\u001B[H\u001B[J\u001B[?25h\u001B[?1049l';
// Presses and drags, reported in the form that has no limit on columns.
const mouseOn = '\u001B[?1000h\u001B[?1002h\u001B[?1006h';
const mouseOff = '\u001B[?1006l\u001B[?1002l\u001B[?1000l';

/** Owns a terminal's modes, and keeps it showing the latest frame. */
export class Display {
	readonly probe: Probe;
	readonly #terminal: Terminal;
	readonly #frame: () => Frame;
	readonly #cursor: () => Point | undefined;
	#options: DisplayOptions = {mouse: false, ascii: false};
	#painter: Painter | undefined;
	#isOpen = false;
	#hasPainted = false;
	#isMouseOn = false;
	#ringsBell = false;
	#clipping = '';

	constructor(terminal: Terminal, frame: () => Frame, cursor: () => Point | undefined) {
		this.#cursor = cursor;
		this.#frame = frame;
		this.#terminal = terminal;
		this.probe = new Probe(terminal.capabilities);
	}

	open(): void {
		if (!this.#isOpen) {
			this.#isOpen = true;
			this.#terminal.write(enterModes);
		}

		this.forget();
	}

	/** Leaves the terminal as it was found. */
	close(): void {
		if (this.#isOpen) {
			this.#isOpen = false;
			this.#terminal.write(this.#switchMouse(false) + leaveModes);
		}
	}

	configure(options: DisplayOptions): void {
		if (options.ascii !== this.#options.ascii) {
			this.forget();
		}

		this.#options = options;
	}

	/** Makes the next paint a whole one. */
	forget(): void {
		this.#painter = undefined;
	}

	ringBell(): void {
		this.#ringsBell = true;
	}

	copy(text: string): void {
		this.#clipping = `\u001B]52;c;${Buffer.from(text).toString('base64')}\u0007`;
	}

	/** A terminal that is behind gets nothing now, and only the latest frame when it catches up. */
	paint(): void {
		const terminal = this.#terminal;
		if (!this.#isOpen || terminal.isCongested()) {
			return;
		}

		const characters = this.#options.ascii ? 'ascii' : this.probe.characters.get();
		// The probe prints on the screen, so it is sent only before a full repaint, which erases it.
		const question = this.#painter ? '' : this.probe.ask(characters !== 'ascii');
		this.#painter ??= new Painter(terminal.size(), {colours: terminal.capabilities.colours, characters});
		const bytes =
			this.#switchMouse(this.#options.mouse) +
			question +
			this.#painter.paint(this.#frame(), this.#cursor()) +
			this.#clipping +
			(this.#ringsBell ? '\u0007' : '');
		this.#clipping = '';
		this.#ringsBell = false;
		if (bytes !== '') {
			terminal.write(bytes);
		}

		if (!this.#hasPainted) {
			this.#hasPainted = true;
			terminal.onFirstFrame?.();
		}
	}

	#switchMouse(isOn: boolean): string {
		if (isOn === this.#isMouseOn) {
			return '';
		}

		this.#isMouseOn = isOn;
		return isOn ? mouseOn : mouseOff;
	}
}
