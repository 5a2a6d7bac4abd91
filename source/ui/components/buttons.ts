import {textWidth} from '../../terminal/output/text-width.ts';
import type {Piece} from '../piece.ts';

/** A piece of a row that may be clicked. */
export type Button = Piece & {onClick?(): void};

export function clickAt(row: readonly Button[], x: number): void {
	let end = 0;
	for (const {text, onClick} of row) {
		end += textWidth(text);
		if (x < end) {
			onClick?.();
			return;
		}
	}
}
