// biome-ignore-all lint/suspicious/noControlCharactersInRegex: it reads escape sequences
import type {Point} from './terminal.ts';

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
	| 'ctrl-z';

export type Pointer = Point & {readonly type: 'press' | 'drag'};
export type Paste = {readonly type: 'paste'; readonly text: string};
export type Input =
	| {readonly type: 'key'; readonly name: KeyName}
	| {readonly type: 'character'; readonly text: string}
	| Pointer
	| Paste;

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
		escape: ['\u001B'],
		tab: ['\t'],
		'back-tab': ['[Z'],
		backspace: ['\b', '\u007F'],
		delete: ['[3~'],
		'ctrl-c': ['\u0003'],
		'ctrl-d': ['\u0004'],
		'ctrl-l': ['\f'],
		'ctrl-u': ['\u0015'],
		'ctrl-z': ['\u001A'],
	} satisfies Record<KeyName, string[]>).flatMap(([name, forms]) =>
		forms.map((form) => [form, name as KeyName]),
	),
);

const escapeCharacter = '\u001B';
const pasteEnd = `${escapeCharacter}[201~`;
const longestPaste = 256;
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

function interpret(sequence: string): Input | undefined {
	const [, button, column, row] = /^\[<(0|32);(\d{1,4});(\d{1,4})M$/.exec(sequence) ?? [];
	if (button) {
		return {type: button === '0' ? 'press' : 'drag', x: Number(column) - 1, y: Number(row) - 1};
	}

	const name = keyNames.get(sequence.replace(/^\[1;\d+(?=[A-DFH]$)/, '['));
	return name && {type: 'key', name};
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

	/** How long to wait for the rest of a sequence before calling `flush`; nothing if none is open. */
	get patience(): number | undefined {
		if (this.#pending === '' && this.#paste === undefined) {
			return undefined;
		}

		return this.#pending === escapeCharacter && this.#paste === undefined ? 120 : 1000;
	}

	push(bytes: Uint8Array): Input[] {
		const chunk = this.#utf8.decode(bytes, {stream: true});
		// Alt and a letter arrive as just these two, and mean nothing here.
		if (
			this.patience === undefined &&
			chunk.length === 2 &&
			chunk[0] === escapeCharacter &&
			/[\da-z]/.test(chunk[1] ?? '')
		) {
			return [];
		}

		const text = this.#pending + chunk;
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
		const character = String.fromCodePoint(text.codePointAt(index) ?? 0);
		const isSecondHalfOfEnter = this.#followsReturn && character === '\n';
		this.#followsReturn = character === '\r';
		if (character === escapeCharacter) {
			const sequence = matchAt(wholeSequence, text, index + 1);
			if (sequence === undefined && matchAt(partialSequence, text, index + 1) !== undefined) {
				return 0;
			}

			const taken = sequence ?? matchAt(brokenSequence, text, index + 1);
			if (taken !== undefined) {
				const input = interpret(taken);
				inputs.push(...(input ? [input] : []));
				this.#paste = taken === '[200~' ? '' : undefined;
				return 1 + taken.length;
			}
		}

		const name = keyNames.get(character);
		if (name && !isSecondHalfOfEnter) {
			inputs.push({type: 'key', name});
		} else if (!/[\p{Cc}\ufffd]/u.test(character)) {
			inputs.push({type: 'character', text: character});
		}

		return character.length;
	}

	#readPaste(text: string, index: number, inputs: Input[]): number {
		const end = text.indexOf(pasteEnd, index);
		// The last few characters may be the start of the end marker.
		const stop = end === -1 ? Math.max(index, text.length - pasteEnd.length + 1) : end;
		const pasted = (this.#paste + text.slice(index, stop)).slice(0, longestPaste);
		this.#paste = end === -1 ? pasted : undefined;
		if (end === -1) {
			return stop - index;
		}

		inputs.push({type: 'paste', text: pasted.replace(/\p{Cc}/gu, '')});
		return end + pasteEnd.length - index;
	}
}
