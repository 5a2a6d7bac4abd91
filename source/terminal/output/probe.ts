import {Observable} from '../../common/observable.ts';
import type {Background, Capabilities, CharacterSet} from '../terminal.ts';

/** Characters of ambiguous width, one from each block that screens draw with, and all in code page 437. */
const sample = '·→≈─█■';
/** In milliseconds: how long to wait for the terminal's answers. */
const answerTimeout = 2000;

/**
 * Asks a terminal what it can draw, and on what background. Some give the sample two columns a character,
 * or do not read UTF-8 after all, and only the place where it leaves the cursor tells. Drawing goes ahead
 * without the answers.
 */
export class Probe {
	readonly characters: Observable<CharacterSet>;
	readonly background = new Observable<Background>('dark');
	readonly #waiting = new Set<() => void>();
	#mayAskWidth: boolean;
	#mayAskBackground: boolean;
	/** Set until the answer comes. */
	#askedAt: number | undefined;

	constructor({unicode, hasConsoleFont, colours, reportsCursor = false}: Capabilities) {
		const font = hasConsoleFont ? 'cp437' : 'unicode';
		this.characters = new Observable<CharacterSet>(unicode ? font : 'ascii');
		this.#mayAskWidth = reportsCursor;
		// The Linux console would print the question.
		this.#mayAskBackground = reportsCursor && !hasConsoleFont && colours !== 'none';
	}

	/** The escape sequences for the questions not yet asked. They print in the top left corner. */
	ask(drawsUnicode: boolean): string {
		const asksWidth = this.#mayAskWidth && drawsUnicode;
		const questions = (this.#mayAskBackground ? '\u001B]11;?\u001B\\' : '') + (asksWidth ? sample : '');
		if (questions === '') {
			return '';
		}

		this.#mayAskWidth &&= !asksWidth;
		this.#mayAskBackground = false;
		this.#askedAt = performance.now();
		// Every terminal says where its cursor is, so that answer comes last and shows that no more will.
		return `\u001B[H${questions}\u001B[6n\r\u001B[K`;
	}

	/** Takes the cursor's column, or nothing when the input has ended. */
	hear(column: number | undefined): void {
		if (this.#askedAt !== undefined && column !== undefined && column > sample.length) {
			this.characters.set('ascii');
		}

		this.#mayAskWidth &&= column !== undefined;
		this.#mayAskBackground = false;
		this.#askedAt = undefined;
		for (const proceed of this.#waiting) {
			proceed();
		}
	}

	/** Calls back once no answer is on its way, which is nearly always at once. */
	afterAnswer(callback: () => void): void {
		const left = this.#askedAt === undefined ? 0 : this.#askedAt + answerTimeout - performance.now();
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
