// Nothing on the way to the main menu may import this file, which would load the library.
import Papa from 'papaparse';
import {type Refusal, refuse} from './refusal.ts';

/** A row's fields, trimmed, and the number of the line that it starts on, from 1. */
export type CsvRow = {readonly line: number; readonly fields: readonly string[]};

const mostTitleLines = 100;
/** The library sees a quoted field only if its quote comes straight after the delimiter, but people put a space between. */
const spaceBeforeQuotedField = /(?<=^|[,;|\t]) +(?="[^"]*" *(?:[,;|\t]|$))/gm;

function trimmed(fields: readonly string[]): string[] {
	return fields.map((field) => field.trim());
}

/** The fields of one line, parted by whichever delimiter it holds most of. */
export function splitCsvLine(line: string): string[] {
	return trimmed(Papa.parse<string[]>(line.replace(spaceBeforeQuotedField, '')).data[0] ?? []);
}

function rowsFrom(lines: readonly string[], start: number, delimiter: string): CsvRow[] | Refusal {
	const {data, errors} = Papa.parse<string[]>(lines.slice(start).join('\n'), {delimiter, newline: '\n'});
	let nextLine = start + 1;
	const rows = data.map((fields) => {
		const line = nextLine;
		nextLine += fields.join('').split('\n').length;
		return {line, fields: trimmed(fields)};
	});
	return errors[0]
		? refuse(`line ${rows[errors[0].row ?? 0]?.line}: a field opens with a quote, but does not end with one`)
		: rows.filter(({fields}) => fields.some(Boolean));
}

/** The lines of a text, and the delimiter that a `sep=` line declares. That line is left empty. */
function linesOf(text: string): {lines: string[]; declared: string | undefined} {
	const [separatorLine = '', declared] = /^"?sep=([^"\r\n])[^\r\n]*/i.exec(text) ?? [];
	const lines = text
		.slice(separatorLine.length)
		.replace(spaceBeforeQuotedField, '')
		.split(/\r\n?|\n/);
	return {lines, declared};
}

/** Every row that is not empty, parted by this delimiter unless a `sep=` line gives another. */
export function splitCsv(text: string, delimiter: string): CsvRow[] | Refusal {
	const {lines, declared} = linesOf(text);
	return rowsFrom(lines, 0, declared ?? delimiter);
}

/**
 * Reads a table whose fields are parted by commas, semicolons, tabs or bars, or as a `sep=` line says.
 * Gives the first row that passes `isHeader` and those below it, without empty ones; with no such row, none.
 */
export function parseCsv(
	text: string,
	isHeader: (fields: readonly string[]) => boolean = (): boolean => true,
): CsvRow[] | Refusal {
	const {lines, declared} = linesOf(text);
	// The header alone decides the delimiter, since a title above it would mislead the guess.
	for (const [index, line] of lines.slice(0, mostTitleLines).entries()) {
		const {data, meta} = Papa.parse<string[]>(line, {delimiter: declared});
		const fields = trimmed(data[0] ?? []);
		if (fields.some(Boolean) && isHeader(fields)) {
			return rowsFrom(lines, index, meta.delimiter);
		}
	}

	return [];
}
