/** The refusals that a front end treats differently from the rest. */
type RefusalCode = 'already-guessed' | 'not-your-turn' | 'not-saved' | 'cancelled' | 'bad-command';

/** Something that may not be done: a sentence for the player, and where code needs to know why, a code. */
export type Refusal = {readonly refused: string; readonly code?: RefusalCode};

export function refuse(sentence: string, code?: RefusalCode): Refusal {
	return code ? {refused: sentence, code} : {refused: sentence};
}

export function isRefusal(value: unknown): value is Refusal {
	return typeof value === 'object' && value !== null && 'refused' in value;
}

/** A player's text, made short and harmless enough to repeat in a message. */
export function quote(text: string): string {
	const shown = [...text.slice(0, 100).replace(/\p{C}/gu, '').trim()];
	return `"${shown.slice(0, 30).join('')}${shown.length > 30 ? '...' : ''}"`;
}

/** Spells out whatever a terminal would obey, such as an escape or a change of direction. Lines, tabs and joiners stay. */
export function spellOutControls(text: string): string {
	return text.replace(
		/(?![\n\t\u200c\u200d])[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu,
		(control) => `<U+${control.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}>`,
	);
}

/** `a, b or c` */
export function listChoices(choices: readonly string[]): string {
	return choices.length < 2 ? choices.join('') : `${choices.slice(0, -1).join(', ')} or ${choices.at(-1)}`;
}
