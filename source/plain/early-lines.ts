import {readCommand} from './lines.ts';
import type {Sitting} from './sitting.ts';

const mostKept = 300;
/** A script's `board` or `quit` waits for its turn, like its shots, so that it prints the same whenever it is run. */
const atOnce = {
	script: /^resign$/i,
	person: /^(resign|quit|board|status|help|\?|quiet|(water|suspect|unmark) .*)$/i,
};

/** The lines that come while a person on the other side is to move. Chat is sent at once, and shots wait in order. */
export class EarlyLines {
	readonly #sitting: Sitting;
	readonly #kept: string[] = [];

	constructor(sitting: Sitting) {
		this.#sitting = sitting;
	}

	/** The next line that has waited for the player's turn. */
	take(): string | undefined {
		return this.#kept.shift();
	}

	/** Gives a command that must be carried out before the turn comes, or else ''. */
	async read(turn: Promise<unknown>): Promise<string> {
		const {lines, company, view} = this.#sitting;
		if (!view.policy.match || this.#kept.length >= (lines.isInteractive ? mostKept : 1)) {
			return (await lines.wait(turn)) ? '' : 'quit';
		}

		const line = await readCommand(lines, '> ', turn);
		if (line === '' || (await company?.obey(line))) {
			return '';
		}

		if (this.#kept.length === 0 && atOnce[lines.isInteractive ? 'person' : 'script'].test(line)) {
			return line;
		}

		this.#kept.push(line);
		lines.print(...(lines.isInteractive ? ['That is kept for your turn.'] : []));
		return '';
	}

	/** At the end of the duel. A person's shots are of no more use, but a script may go on to a rematch. */
	giveBack(): void {
		const {lines} = this.#sitting;
		for (const line of this.#kept.splice(0).reverse()) {
			if (!lines.isInteractive || line === 'quit') {
				lines.unread(line);
			}
		}
	}
}
