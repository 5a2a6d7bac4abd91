/** Something that may not be done, with a sentence for the player. */
export type Refusal = {
	readonly refused: string;
	/** The sentence answers a shot (`B5: ALREADY GUESSED`) and is not an error. */
	readonly isAnswer?: boolean;
};

export function refuse(sentence: string): Refusal {
	return {refused: sentence};
}

export function isRefusal(value: unknown): value is Refusal {
	return typeof value === 'object' && value !== null && 'refused' in value;
}

/** A player's text, made short and harmless enough to repeat in a message. */
export function quote(text: string): string {
	const shown = [...text.slice(0, 100).replace(/\p{C}/gu, '').trim()];
	return `"${shown.slice(0, 30).join('')}${shown.length > 30 ? '...' : ''}"`;
}

/** `a, b or c` */
export function listChoices(choices: readonly string[]): string {
	return choices.length < 2 ? choices.join('') : `${choices.slice(0, -1).join(', ')} or ${choices.at(-1)}`;
}
