import {printable} from '../../../engine/rules/setup.ts';

/** In one game. Past this, only the shots and their answers are kept. */
const mostOtherLines = 1000;

/** The lines that passed in one game: `> ` stands before the bot's own, and `< ` before those sent to it. */
export class GameLog {
	readonly lines: string[] = [];
	#otherLines = 0;

	sent(line: string): void {
		this.lines.push(`< ${line}`);
	}

	printed(line: string, isShot: boolean): void {
		if (isShot || ++this.#otherLines <= mostOtherLines) {
			this.lines.push(`> ${printable(line)}`);
		} else if (this.#otherLines === mostOtherLines + 1) {
			this.lines.push('(From here on, only the shots and their answers are kept.)');
		}
	}
}
