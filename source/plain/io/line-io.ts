import {tidy} from '../../engine/notation/notation.ts';
import {isRefusal, type Refusal} from '../../engine/refusal.ts';

/** A conversation in lines of text. */
export type LineIo = {
	/** Whether the input is a terminal. */
	readonly isInteractive: boolean;
	/** Whether the last line had to be waited for. A script's lines are all there before they are asked for. */
	wasTyped(): boolean;
	/** Where the terminal wraps a line, if there is a terminal. */
	columns(): number | undefined;
	/**
	 * The next line, after a prompt if a person is typing; nothing at the end of input. Null if the
	 * interruption comes first, when the line that is being typed goes to the next read.
	 */
	read(prompt: string, interruption?: Promise<unknown>): Promise<string | undefined | null>;
	/** Makes a line the next one read. */
	unread(line: string): void;
	print(...lines: string[]): void;
	/** Waits for something other than input. Gives nothing if the game must stop first. */
	wait(work: Promise<unknown>): Promise<unknown>;
};

/** The next line that is not blank, tidied, or '' if interrupted. The end of input, `q` and `exit` all read as `quit`. */
export async function readCommand(
	lines: LineIo,
	prompt: string,
	interruption?: Promise<unknown>,
	atEnd = 'quit',
): Promise<string> {
	for (;;) {
		const line = await lines.read(prompt, interruption);
		if (typeof line !== 'string') {
			return line === undefined ? atEnd : '';
		}

		const command = tidy(line);
		if (command !== '') {
			return /^(q|quit|exit)$/i.test(command) ? 'quit' : command;
		}
	}
}

/** Any answer but yes or no counts as no, and is then read as the next command. */
export async function confirm(
	lines: LineIo,
	question: string,
	interruption?: Promise<unknown>,
): Promise<boolean> {
	lines.print(`${question} (y/n)`);
	const answer = await readCommand(lines, '> ', interruption);
	if (!/^(y|yes|n|no|)$/i.test(answer)) {
		lines.unread(answer);
	}

	return /^(y|yes)$/i.test(answer);
}

/** Prints a result if it is a refusal, and tells whether it was. */
export function printRefusal(lines: LineIo, result: unknown): result is Refusal {
	if (isRefusal(result) && result.code !== 'cancelled') {
		lines.print(result.code === 'already-guessed' ? result.refused : `Error: ${result.refused}`);
	}

	return isRefusal(result);
}

/** A name that could pass for the start of one of the game's own lines is put in quotes. */
export function printName(name: string): string {
	return /:|^(you|your|enemy|game over|battleship)\b/i.test(tidy(name)) ? `"${name}"` : name;
}

/** A command's word, in lower case, and the rest of its line. */
export function splitCommand(line: string): [word: string, rest: string] {
	const [word = '', ...rest] = line.split(' ');
	return [word.toLowerCase(), rest.join(' ')];
}
