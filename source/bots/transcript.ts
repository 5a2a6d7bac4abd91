import {printable} from '../engine/rules/setup.ts';

/** A line of a bot's that means something: what follows `Fire at`, unchecked, or `GAME OVER`. */
export type Call = {readonly type: 'shot'; readonly cell: string} | {readonly type: 'over'};

/** The rest of a longer line is dropped. */
const longestLine = 200;
const keptErrorCharacters = 4000;
const shownErrorLines = 6;

function parseCall(line: string): Call | undefined {
	const [, cell] = /^\s*fire\s+at\b(.*)/i.exec(line) ?? [];
	if (cell !== undefined) {
		return {type: 'shot', cell};
	}

	return /^\s*game over\s*$/i.test(line) ? {type: 'over'} : undefined;
}

/** Reads what a bot prints, in bounded memory, and keeps enough of it to explain a failure. */
export class Transcript {
	#unended = '';
	#passedOver = '';
	#errors = '';

	/** Lines may end with LF, CRLF or CR, and be cut anywhere. */
	read(text: string): Call[] {
		const lines = (this.#unended + text).split(/[\r\n]/).map((line) => line.slice(0, longestLine));
		this.#unended = lines.pop() ?? '';
		return lines.flatMap((line) => {
			const call = parseCall(line);
			this.#passedOver = call?.type === 'shot' ? '' : line.trim() || this.#passedOver;
			return call ?? [];
		});
	}

	readErrors(text: string): void {
		this.#errors = (this.#errors + text).slice(-keptErrorCharacters);
	}

	/** The last that it printed since its last shot, with or without a line ending. */
	get lastLine(): string {
		return printable(this.#unended) || printable(this.#passedOver);
	}

	/** The end of its standard error. The frames of a JavaScript or Java stack would crowd out the message. */
	get lastErrors(): string[] {
		return this.#errors
			.split(/[\r\n]/)
			.filter((line) => !/^\s+at /.test(line))
			.map((line) => printable(line.slice(0, longestLine)))
			.filter(Boolean)
			.slice(-shownErrorLines);
	}
}
