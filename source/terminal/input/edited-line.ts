import {graphemes, textWidth} from '../output/text-width.ts';
import type {KeyName} from './input.ts';
import {longestLine} from './read-lines.ts';

function widthOf(characters: readonly string[]): number {
	return characters.reduce((sum, character) => sum + textWidth(character), 0);
}

/** A line being typed, and its echo. That uses only Backspace and spaces, which any terminal knows. */
export class EditedLine {
	#characters: string[] = [];
	#length = 0;
	#cursor = 0;
	/** The first character shown. A long line scrolls sideways, since Backspace cannot go up a row. */
	#first = 0;
	#shown: readonly string[] = [];
	#shownCursor = 0;

	get text(): string {
		return this.#characters.join('');
	}

	/** Whether a digit typed now would go on from a letter or a space at the end of the line, as in `b7`. */
	get expectsDigit(): boolean {
		return this.#cursor === this.#characters.length && !/\d$/.test(this.text);
	}

	/** It may pass the limit by one character, so that it is refused as too long and not cut short. */
	insert(character: string): void {
		if (this.#length <= longestLine) {
			this.#length += character.length;
			// A combining mark joins the character before it.
			const start = Math.max(0, this.#cursor - 1);
			const joined = graphemes(this.#characters.slice(start, this.#cursor).join('') + character);
			this.#characters.splice(start, this.#cursor - start, ...joined);
			this.#cursor = start + joined.length;
		}
	}

	press(key: KeyName): void {
		const [cursor, end] = [this.#cursor, this.#characters.length];
		const [left, right] = [Math.max(0, cursor - 1), Math.min(end, cursor + 1)];
		const moves: Partial<Record<KeyName, number>> = {left, right, home: 0, end};
		const cuts: Partial<Record<KeyName, [from: number, to: number]>> = {
			backspace: [left, cursor],
			delete: [cursor, right],
			'ctrl-d': [cursor, right],
			'ctrl-u': [0, end],
		};
		const [from, to] = cuts[key] ?? [key === 'ctrl-w' ? this.#wordStart() : cursor, cursor];
		this.#length -= this.#characters.splice(from, to - from).join('').length;
		this.#cursor = moves[key] ?? from;
	}

	/** What to send to bring the echo up to date, within so many columns. */
	redraw(room: number): string {
		const characters = this.#characters;
		this.#first = widthOf(characters) <= room ? 0 : Math.min(this.#first, Math.max(0, this.#cursor - 1));
		let used = widthOf(characters.slice(this.#first, this.#cursor));
		while (used > room) {
			used -= textWidth(characters[this.#first++] ?? '');
		}

		let last = this.#cursor;
		while (last < characters.length && used + textWidth(characters[last] ?? '') <= room) {
			used += textWidth(characters[last++] ?? '');
		}

		return this.#show(characters.slice(this.#first, last), this.#cursor - this.#first);
	}

	/** What to send to leave the whole line on show, with the cursor after it. */
	showWhole(): string {
		return this.#show([...this.#characters], this.#characters.length);
	}

	/** What to send to rub the echo out. */
	hide(): string {
		return this.#show([], 0);
	}

	#wordStart(): number {
		const before = this.#characters.slice(0, this.#cursor);
		const wordEnd = before.findLastIndex((character) => character !== ' ');
		return before.slice(0, wordEnd + 1).lastIndexOf(' ') + 1;
	}

	#show(wanted: readonly string[], cursor: number): string {
		const [shown, shownCursor] = [this.#shown, this.#shownCursor];
		[this.#shown, this.#shownCursor] = [wanted, cursor];
		const move = (from: number, to: number): string =>
			'\b'.repeat(widthOf(shown.slice(to, from))) + shown.slice(from, to).join('');
		let same = 0;
		while (same < shown.length && shown[same] === wanted[same]) {
			same++;
		}

		if (same === shown.length && same === wanted.length) {
			return move(shownCursor, cursor);
		}

		const start = Math.min(same, cursor);
		const leftOver = Math.max(0, widthOf(shown) - widthOf(wanted));
		const back = '\b'.repeat(leftOver + widthOf(wanted.slice(cursor)));
		return move(shownCursor, start) + wanted.slice(start).join('') + ' '.repeat(leftOver) + back;
	}
}
