import type {Capabilities, CharacterSet} from '../terminal.ts';
import {Watched} from '../watched.ts';

/** Characters of ambiguous width, one from each block that screens draw with, and all in code page 437. */
const sample = '·→≈─█■';
/** A terminal that has not answered in this long is taken never to. */
const answerPatience = 2000;

/**
 * Finds out what a terminal can draw. Some give the sample two columns a character, or do not read UTF-8
 * after all, and only the place where it leaves the cursor tells. Drawing goes ahead without the answer.
 */
export class CharacterProbe {
	readonly characters: Watched<CharacterSet>;
	readonly #waiting = new Set<() => void>();
	#mayAsk: boolean;
	/** Set until the answer comes. */
	#askedAt: number | undefined;

	constructor({unicode, hasConsoleFont, reportsCursor = false}: Capabilities) {
		const font = hasConsoleFont ? 'cp437' : 'unicode';
		this.characters = new Watched<CharacterSet>(unicode ? font : 'ascii');
		this.#mayAsk = reportsCursor;
	}

	/** The bytes that put the question, the first time. They write in the top left corner. */
	ask(): string {
		if (!this.#mayAsk) {
			return '';
		}

		this.#mayAsk = false;
		this.#askedAt = performance.now();
		return `\u001B[H${sample}\u001B[6n\r\u001B[K`;
	}

	/** Takes the cursor's column, or nothing when the input has ended. */
	hear(column: number | undefined): void {
		if (this.#askedAt !== undefined && column !== undefined && column > sample.length) {
			this.characters.set('ascii');
		}

		this.#mayAsk &&= column !== undefined;
		this.#askedAt = undefined;
		for (const proceed of this.#waiting) {
			proceed();
		}
	}

	/** Calls back once no answer is on its way, which is nearly always at once. */
	afterAnswer(callback: () => void): void {
		const left = this.#askedAt === undefined ? 0 : this.#askedAt + answerPatience - performance.now();
		if (left <= 0) {
			callback();
			return;
		}

		const proceed = (): void => {
			clearTimeout(timer);
			this.#waiting.delete(proceed);
			callback();
		};

		const timer = setTimeout(proceed, left);
		this.#waiting.add(proceed);
	}
}
