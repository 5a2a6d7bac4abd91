import {stripVTControlCharacters} from 'node:util';
import {printable} from '../../../engine/rules/setup.ts';
import {weaponNames} from '../../../engine/rules/weapons.ts';

/** A line of a bot's that means something: what follows `Fire at` or `Use`, a line that places a ship, or `GAME OVER`. */
export type Call =
	| {readonly type: 'shot'; readonly cell: string}
	| {readonly type: 'place'; readonly line: string}
	| {readonly type: 'over'};

/** The rest of a longer line is dropped. */
const longestLine = 200;
const keptErrorCharacters = 4000;
const shownErrorLines = 6;

const callPattern = new RegExp(
	String.raw`^(.*?)(?:fire\s+at\b(.*)|\buse\s+((?:${weaponNames.join('|')})\s+(?:[a-z] ?\d*|\d+))$|game over\s*$)`,
	'i',
);

/** A remark such as `place my ships now` names no cell. */
const placePattern = /^place\s.*\b[a-z]\d/i;

/** The call that ends a line, and whatever stands before it, such as the prompt of `input("Result? ")`. */
function parseCall(line: string): {call: Call; before: string} | undefined {
	if (placePattern.test(line)) {
		return {call: {type: 'place', line}, before: ''};
	}

	const [found, before = '', cell, use] = callPattern.exec(line) ?? [];
	const aim = cell ?? use;
	return found
		? {call: aim === undefined ? {type: 'over'} : {type: 'shot', cell: aim}, before: before.trim()}
		: undefined;
}

/** Reads what a bot prints, in bounded memory, and keeps enough of it to explain a failure. */
export class Transcript {
	/** Whether a call counts even with other text before it on its line. */
	allowsPrompts = false;
	/** The latest shot that was passed over for the text before it, unless a proper one has come since. */
	shotAfterPrompt: Call | undefined;
	readonly #onLine: (line: string, call: Call | undefined) => void;
	#unended = '';
	#passedOver = '';
	#errors = '';

	constructor(onLine: (line: string, call: Call | undefined) => void = (): void => {}) {
		this.#onLine = onLine;
	}

	/** Lines may end with LF, CRLF or CR, be in colour, and be cut anywhere. */
	read(text: string): Call[] {
		const lines = (this.#unended + text).split(/[\r\n]/).map((line) => line.slice(0, longestLine));
		this.#unended = lines.pop() ?? '';
		return lines.flatMap((line) => this.#readLine(stripVTControlCharacters(line).trim()) ?? []);
	}

	readErrors(text: string): void {
		this.#errors = (this.#errors + text).slice(-keptErrorCharacters);
	}

	/** The last that it printed since its last shot. A line with a cell in it says more than a prompt after it. */
	get lastLine(): string {
		const lines = [stripVTControlCharacters(this.#unended), this.#passedOver].map(printable);
		return lines.find((line) => /\b[a-z] ?\d/i.test(line)) ?? lines.find(Boolean) ?? '';
	}

	/** The end of its standard error. The frames of a JavaScript or Java stack would crowd out the message. */
	get lastErrors(): string[] {
		return stripVTControlCharacters(this.#errors)
			.split(/[\r\n]/)
			.filter((line) => !/^\s+at /.test(line))
			.map((line) => printable(line.slice(0, longestLine)))
			.filter(Boolean)
			.slice(-shownErrorLines);
	}

	#readLine(line: string): Call | undefined {
		if (line === '') {
			return undefined;
		}

		const found = parseCall(line);
		const call = found?.before === '' || this.allowsPrompts ? found?.call : undefined;
		if (found?.call.type === 'shot') {
			this.shotAfterPrompt = call ? undefined : found.call;
		}

		this.#passedOver = call?.type === 'shot' ? '' : line;
		this.#onLine(line, call);
		return call;
	}
}
