import type {Cell, Line, Size} from './puzzle.ts';

export function rowLetter(row: number): string {
	return String.fromCharCode('A'.charCodeAt(0) + row);
}

/** `B5` */
export function cellName({columns}: Size, cell: Cell): string {
	return `${rowLetter(Math.floor(cell / columns))}${(cell % columns) + 1}`;
}

/** `B2-B4`, or `B2` for a single cell. */
export function spanName(size: Size, cells: readonly Cell[]): string {
	return [...new Set([Math.min(...cells), Math.max(...cells)])].map((cell) => cellName(size, cell)).join('-');
}

/** `row B` or `column 5` */
export function lineName({kind, index}: Line): string {
	return `${kind} ${kind === 'row' ? rowLetter(index) : index + 1}`;
}

/** `8x10`, rows first. */
export function sizeName({rows, columns}: Size): string {
	return `${rows}x${columns}`;
}

/** `a, b and c` */
export function list(items: readonly (string | number)[], word = 'and'): string {
	return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${word} ${items.at(-1)}`;
}

/** `1 cell`, `2 cells` */
export function plural(amount: number, noun: string): string {
	return `${amount} ${noun}${amount === 1 ? '' : 's'}`;
}

export function capitalize(text: string): string {
	return text.charAt(0).toUpperCase() + text.slice(1);
}
