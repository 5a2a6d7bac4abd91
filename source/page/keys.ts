/** By the names that the game's key tables use. */
const sequences = new Map(
	Object.entries({
		up: '\u001B[A',
		down: '\u001B[B',
		right: '\u001B[C',
		left: '\u001B[D',
		home: '\u001B[H',
		end: '\u001B[F',
		'page-up': '\u001B[5~',
		'page-down': '\u001B[6~',
		delete: '\u001B[3~',
		enter: '\r',
		tab: '\t',
		'back-tab': '\u001B[Z',
		backspace: '\u007F',
		// The long form, since the game must wait to see whether a bare escape begins another key.
		escape: '\u001B[27u',
		'ctrl-d': '\u0004',
		'ctrl-u': '\u0015',
		'ctrl-w': '\u0017',
	}),
);

/** What a terminal sends for a named key. A character stands for itself. */
export function sequenceOf(key: string): string {
	return sequences.get(key) ?? key;
}

export function asPaste(text: string): string {
	return `\u001B[200~${text.replace(/\p{Cc}/gu, '')}\u001B[201~`;
}
