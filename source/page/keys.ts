/** By the names that the key line uses. */
const sequences = new Map(
	Object.entries({
		up: '\u001B[A',
		down: '\u001B[B',
		right: '\u001B[C',
		left: '\u001B[D',
		home: '\u001B[H',
		end: '\u001B[F',
		pgup: '\u001B[5~',
		pgdn: '\u001B[6~',
		delete: '\u001B[3~',
		enter: '\r',
		tab: '\t',
		space: ' ',
		backspace: '\u007F',
		// The long form, since the game must wait to see whether a bare escape begins another key.
		esc: '\u001B[27u',
		escape: '\u001B[27u',
		'ctrl+u': '\u0015',
	}),
);

/** What a terminal sends for a named key. A character stands for itself. */
export function sequenceOf(key: string): string {
	return sequences.get(key) ?? key;
}

/** False for a label that stands for many keys, such as `arrows` or `b5`. */
export function isOneKey(label: string): boolean {
	return sequences.has(label) || /^[!-~]$/.test(label);
}
