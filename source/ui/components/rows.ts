import wrapAnsi from 'wrap-ansi';
import {boundedMemo} from '../../terminal/memoize.ts';
import {textWidth} from '../../terminal/output/text-width.ts';
import type {Piece} from '../piece.ts';
import type {Tone} from '../theme.ts';

/** A title on a rule, with a note at its far end if there is room. */
export function headingPieces(
	title: string,
	width: number,
	note = '',
	tone: Tone = 'title',
	noteTone: Tone = 'muted',
): Piece[] {
	const shown = note && textWidth(title) + textWidth(note) + 3 <= width ? ` ${note}` : '';
	return [
		{text: title, tone},
		{text: ` ${'─'.repeat(Math.max(0, width - textWidth(title) - textWidth(shown) - 1))}`, tone: 'border'},
		{text: shown, tone: noteTone},
	];
}

/** Lays runs of pieces side by side with a space between, on as many rows as they need. */
export function flowed(runs: readonly (readonly Piece[])[], width: number): Piece[][] {
	const rows: Piece[][] = [];
	let used = width;
	for (const run of runs) {
		const size = textWidth(run.map(({text}) => text).join(''));
		const fits = used + 1 + size <= width;
		rows.push([...(fits ? [...(rows.pop() ?? []), {text: ' ', tone: 'plain'} as const] : []), ...run]);
		used = fits ? used + 1 + size : size;
	}

	return rows;
}

export const blankRow: Piece[] = [{text: ' ', tone: 'plain'}];

const knownWraps = boundedMemo<string>(50_000);

/** Breaks text into lines between its words. That is slow, and many players see the same text, so it is remembered. */
export function wrapWords(text: string, width: number): string {
	return knownWraps(`${width} ${text}`, () => wrapAnsi(text, width, {hard: true}));
}

/** A sentence on as many rows as it needs, or on none if there is no sentence. */
export function wrapped(sentence: string | undefined, width: number, tone: Tone = 'plain'): Piece[][] {
	const lines = sentence ? wrapWords(sentence, width).split('\n') : [];
	return lines.map((text) => [{text, tone}]);
}
