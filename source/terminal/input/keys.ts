// biome-ignore-all lint/suspicious/noControlCharactersInRegex: it reads escape sequences
import type {Input, Paste} from './input.ts';
import {interpret, keyNames} from './sequences.ts';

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

/** The start of a key or a report that we know. Nothing else is joined to a sequence that was given up on. */
const lateSequence = /^\x1b{1,2}(?:\[(?:[\d;]*[A-DFHZR~]|<[\d;]*[Mm]|<?[\d;]*$)|O[A-DFHMj-y])/;

/** In milliseconds: how long a slow link may hold back the rest of a sequence. */
const longestSplit = 3000;

function matchAt(pattern: RegExp, text: string, index: number): string | undefined {
	pattern.lastIndex = index;
	return pattern.exec(text)?.[0];
}

function characterAt(text: string, index: number): string {
	return String.fromCodePoint(text.codePointAt(index) ?? 0);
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
	/** The start of a sequence that `flush` gave up on, whose rest may only be late. */
	#abandoned: {text: string; at: number} | undefined;
	#hasSeenKeypad = false;

	/** How long to wait for the rest of a sequence before calling `flush`; nothing if none is open. */
	get flushDelay(): number | undefined {
		if (this.#pending === '' && this.#paste === undefined) {
			return undefined;
		}

		// Up to two characters may be a whole key: Esc, or Alt and one that also starts a sequence.
		return this.#pending.length <= 2 && this.#paste === undefined ? 120 : 1000;
	}

	/** `at` is the time at which the bytes came, in milliseconds. */
	push(bytes: Uint8Array, at = 0): Input[] {
		const fresh = this.#utf8.decode(bytes, {stream: true});
		const text = this.#pending + this.#lateStart(fresh, at) + fresh;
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
	flush(at = 0): Input[] {
		this.#abandoned =
			this.#paste === undefined && this.#pending !== '' ? {text: this.#pending, at} : undefined;
		const wasEscape = this.#pending === escapeCharacter && this.#paste === undefined;
		this.#pending = '';
		this.#paste = undefined;
		return wasEscape ? [{type: 'key', name: 'escape'}] : [];
	}

	/** If `fresh` is the late end of a sequence that was given up on, gives that sequence's start. */
	#lateStart(fresh: string, at: number): string {
		const start = this.#abandoned && at - this.#abandoned.at < longestSplit ? this.#abandoned.text : '';
		this.#abandoned = undefined;
		if (start === '' || !lateSequence.test(start + fresh)) {
			return '';
		}

		// A lone escape has already acted as Esc. With a second one the key reads as Alt, and does nothing.
		return start === escapeCharacter ? start + escapeCharacter : start;
	}

	/** The keypad's 7 and rxvt's End send the same bytes. Once any other keypad key has come, they mean 7. */
	#withKeypad(sequence: string, input: Input | undefined): Input | undefined {
		this.#hasSeenKeypad ||= /^O[Mj-vxy]$/.test(sequence);
		return sequence === 'Ow' && !this.#hasSeenKeypad ? {type: 'character', text: '7', mayBeEnd: true} : input;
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
			const input = this.#withKeypad(sequence, interpret(sequence));
			const isAltKey = hasAlt && (input?.type === 'key' || input?.type === 'character');
			inputs.push(...(input && !isAltKey ? [input] : []));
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
