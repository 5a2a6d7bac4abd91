import {tidy} from '../engine/notation.ts';
import {isRefusal, type Refusal} from '../engine/refusal.ts';

/** A conversation in lines of text. */
export type Lines = {
	/** The next line, after a prompt if a person is typing; nothing at the end of input. */
	read(prompt: string): Promise<string | undefined>;
	/** Makes a line the next one read. */
	unread(line: string): void;
	print(...lines: string[]): void;
	/** Waits for something other than input, unless the game must stop first. */
	wait(work: Promise<unknown>): Promise<unknown>;
};

/** The next line that is not blank, tidied. The end of input, `q` and `exit` all read as `quit`. */
export async function readCommand(lines: Lines, prompt: string): Promise<string> {
	for (;;) {
		const command = tidy((await lines.read(prompt)) ?? 'quit');
		if (command !== '') {
			return /^(q|quit|exit)$/i.test(command) ? 'quit' : command;
		}
	}
}

/** Any answer but yes or no counts as no, and is then read as the next command. */
export async function confirm(lines: Lines, question: string): Promise<boolean> {
	lines.print(`${question} (y/n)`);
	const answer = await readCommand(lines, '> ');
	if (!/^(y|yes|n|no)$/i.test(answer)) {
		lines.unread(answer);
	}

	return /^(y|yes)$/i.test(answer);
}

/** Prints a result if it is a refusal, and tells whether it was. */
export function printRefusal(lines: Lines, result: unknown): result is Refusal {
	if (isRefusal(result) && result.code !== 'cancelled') {
		lines.print(result.code === 'already-guessed' ? result.refused : `Error: ${result.refused}`);
	}

	return isRefusal(result);
}
