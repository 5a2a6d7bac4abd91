// biome-ignore-all lint/suspicious/noControlCharactersInRegex: it reads escape sequences
import type {Point} from '../terminal.ts';

export type KeyName =
	| 'up'
	| 'down'
	| 'left'
	| 'right'
	| 'home'
	| 'end'
	| 'page-up'
	| 'page-down'
	| 'enter'
	| 'escape'
	| 'tab'
	| 'back-tab'
	| 'backspace'
	| 'delete'
	| 'ctrl-c'
	| 'ctrl-d'
	| 'ctrl-l'
	| 'ctrl-u'
	| 'ctrl-w'
	| 'ctrl-z';

export type Pointer = Point & {readonly type: 'press' | 'drag'};
/** The right button. */
export type MenuClick = Point & {readonly type: 'menu'};
/** One notch, up (-1) or down. */
export type Wheel = Point & {readonly type: 'wheel'; readonly rows: -1 | 1};
/** Its only control character is `\n`. One that was too long is cut, and says so. */
export type Paste = {readonly type: 'paste'; readonly text: string; readonly isCut: boolean};
/** Whatever a player does that is not a key. */
export type Gesture = Pointer | MenuClick | Wheel | Paste;
export type Input =
	| {readonly type: 'key'; readonly name: KeyName}
	/** A byte that is not UTF-8 comes as U+FFFD. */
	| {readonly type: 'character'; readonly text: string}
	/** The terminal's answer on where its cursor is. */
	| {readonly type: 'position'; readonly x: number}
	| Gesture;

/** Sequences are listed without their escape character and modifiers. */
const keyNames = new Map<string, KeyName>(
	Object.entries({
		up: ['[A', 'OA'],
		down: ['[B', 'OB'],
		right: ['[C', 'OC'],
		left: ['[D', 'OD'],
		home: ['[H', 'OH', '[1~', '[7~'],
		end: ['[F', 'OF', '[4~', '[8~'],
		'page-up': ['[5~'],
		'page-down': ['[6~'],
		enter: ['\r', '\n', 'OM'],
		escape: ['\u001B', '[27u'],
		tab: ['\t'],
		'back-tab': ['[Z'],
		backspace: ['\b', '\u007F'],
		delete: ['[3~'],
		'ctrl-c': ['\u0003'],
		'ctrl-d': ['\u0004'],
		'ctrl-l': ['\f'],
		'ctrl-u': ['\u0015'],
		'ctrl-w': ['\u0017'],
		'ctrl-z': ['\u001A'],
	} satisfies Record<KeyName, string[]>).flatMap(([name, forms]) =>
		forms.map((form) => [form, name as KeyName]),
	),
);

const escapeCharacter = '\u001B';
const pasteEnd = `${escapeCharacter}[201~`;
const longestPaste = 2000;
/** Enough for the longest paste, though a line break or an emoji takes two code units. */
const longestRawPaste = 4 * longestPaste;
const longestSequence = 256;

// What may follow an escape: an old mouse report, a Linux console key, CSI, SS3, or a terminal's reply.
const wholeSequence =
	/\[M.{3}|\[\[[A-E]|\[(?![M[])[0-?]*[ -/]*[@-~]|O\d*[@-~]|[\]P_^][^\0-\x1f]*(?:\x07|\x1b\\)/sy;
const partialSequence = /(?:\[M.{0,2}|\[\[|\[[0-?]*[ -/]*|O\d*|[\]P_^][^\0-\x1f]*\x1b?)?$/sy;
const brokenSequence = /\[[0-?]*[ -/]*/y;

function matchAt(pattern: RegExp, text: string, index: number): string | undefined {
	pattern.lastIndex = index;
	return pattern.exec(text)?.[0];
}

function characterAt(text: string, index: number): string {
	return String.fromCodePoint(text.codePointAt(index) ?? 0);
}

const mouseButtons = new Map<string, (point: Point) => Gesture>([
	['0', (point): Gesture => ({type: 'press', ...point})],
	['2', (point): Gesture => ({type: 'menu', ...point})],
	['32', (point): Gesture => ({type: 'drag', ...point})],
	['64', (point): Gesture => ({type: 'wheel', ...point, rows: -1})],
	['65', (point): Gesture => ({type: 'wheel', ...point, rows: 1})],
]);

function interpret(sequence: string): Input | undefined {
	const [, button, column, row] = /^\[<(\d+);(\d{1,4});(\d{1,4})M$/.exec(sequence) ?? [];
	if (button) {
		return mouseButtons.get(button)?.({x: Number(column) - 1, y: Number(row) - 1});
	}

	const [, cursorColumn] = /^\[\d+;(\d+)R$/.exec(sequence) ?? [];
	if (cursorColumn) {
		return {type: 'position', x: Number(cursorColumn) - 1};
	}

	// Shift, Ctrl and the two together change nothing. The other modifiers include Alt or Meta.
	const name = keyNames.get(sequence.replace(/^\[1;[1256](?=[A-DFH]$)/, '['));
	return name && {type: 'key', name};
}

function toPaste(raw: string): Paste {
	const characters = [
		...raw
			.replace(/\r\n?/g, '\n')
			.replaceAll('\t', ' ')
			.replace(/(?!\n)\p{Cc}/gu, ''),
	];
	const isCut = characters.length > longestPaste || raw.length >= longestRawPaste;
	return {type: 'paste', text: characters.slice(0, longestPaste).join(''), isCut};
}

/**
 * Bytes to keys, however they are split or joined on the way. Whatever is not a known key is dropped
 * whole. Node's own decoder hands on the insides of mouse reports and terminal replies as typed text.
 */
export class KeyDecoder {
	readonly #utf8 = new TextDecoder();
	#pending = '';
	#paste: string | undefined;
	#followsReturn = false;
	/** Whether the chunk before this one ended in an escape character. */
	#followsEscape = false;

	/** How long to wait for the rest of a sequence before calling `flush`; nothing if none is open. */
	get patience(): number | undefined {
		if (this.#pending === '' && this.#paste === undefined) {
			return undefined;
		}

		// Up to two characters may be a whole key: Esc, or Alt and one that also starts a sequence.
		return this.#pending.length <= 2 && this.#paste === undefined ? 120 : 1000;
	}

	push(bytes: Uint8Array): Input[] {
		const text = this.#pending + this.#utf8.decode(bytes, {stream: true});
		const inputs: Input[] = [];
		let index = 0;
		while (index < text.length) {
			const taken =
				this.#paste === undefined ? this.#readKey(text, index, inputs) : this.#readPaste(text, index, inputs);
			if (taken === 0) {
				break;
			}

			index += taken;
		}

		this.#followsEscape = bytes.at(-1) === escapeCharacter.charCodeAt(0);
		this.#pending = text.length - index > longestSequence ? '' : text.slice(index);
		return inputs;
	}

	/** Gives up on an open sequence. A lone escape character was the Esc key. */
	flush(): Input[] {
		const wasEscape = this.#pending === escapeCharacter && this.#paste === undefined;
		this.#pending = '';
		this.#paste = undefined;
		return wasEscape ? [{type: 'key', name: 'escape'}] : [];
	}

	#readKey(text: string, index: number, inputs: Input[]): number {
		const character = characterAt(text, index);
		const isSecondHalfOfEnter = this.#followsReturn && character === '\n';
		this.#followsReturn = character === '\r';
		if (character === escapeCharacter) {
			return this.#readEscape(text, index, inputs);
		}

		const name = keyNames.get(character);
		if (name && !isSecondHalfOfEnter) {
			inputs.push({type: 'key', name});
		} else if (!/\p{Cc}/u.test(character)) {
			inputs.push({type: 'character', text: character});
		}

		return character.length;
	}

	/** Alt sends an escape character and the key in one go. One that came by itself was the Esc key. */
	#readEscape(text: string, index: number, inputs: Input[]): number {
		const cameAlone = index === 0 && this.#pending === escapeCharacter && this.#followsEscape;
		const hasAlt = text[index + 1] === escapeCharacter && !cameAlone;
		const start = index + (hasAlt ? 2 : 1);
		const whole = matchAt(wholeSequence, text, start);
		if (whole === undefined && matchAt(partialSequence, text, start) !== undefined) {
			return 0;
		}

		const sequence = whole ?? matchAt(brokenSequence, text, start);
		if (sequence !== undefined) {
			const input = interpret(sequence);
			inputs.push(...(input && !(hasAlt && input.type === 'key') ? [input] : []));
			this.#paste = sequence === '[200~' ? '' : undefined;
			return start - index + sequence.length;
		}

		if (cameAlone) {
			inputs.push({type: 'key', name: 'escape'});
			return 1;
		}

		const key = characterAt(text, index + 1);
		this.#followsReturn = key === '\r';
		return 1 + key.length;
	}

	#readPaste(text: string, index: number, inputs: Input[]): number {
		const end = text.indexOf(pasteEnd, index);
		// The last few characters may be the start of the end marker.
		const stop = end === -1 ? Math.max(index, text.length - pasteEnd.length + 1) : end;
		const pasted = (this.#paste + text.slice(index, stop)).slice(0, longestRawPaste);
		this.#paste = end === -1 ? pasted : undefined;
		if (end === -1) {
			return stop - index;
		}

		inputs.push(toPaste(pasted));
		return end + pasteEnd.length - index;
	}
}
