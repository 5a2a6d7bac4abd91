import Papa from 'papaparse';

type Field = string | number | boolean | null;

/** A spreadsheet runs text that starts so as a formula, even in quotes, unless an apostrophe comes first. */
const formulaStart = /^[=+\-@\t\r]/;

/** Where the decimal mark is a comma, spreadsheets split at these. */
const otherDelimiters = /[;\t]/;

function printField(field: Field = null): string {
	return typeof field === 'string' && formulaStart.test(field) ? `'${field}` : String(field ?? '');
}

/** A header and its rows as RFC 4180 has them, each ended by CRLF. A null or missing field is left empty. */
function printCsv(columns: readonly string[], rows: readonly Record<string, Field>[]): string {
	const lines = [columns, ...rows.map((row) => columns.map((column) => printField(row[column])))];
	// A lone empty field would be a blank line, which readers pass over.
	const quotes = (text: string): boolean =>
		otherDelimiters.test(text) || (text === '' && columns.length === 1);
	return `${Papa.unparse(lines, {quotes})}\r\n`;
}

/** Excel reads a file as UTF-8 only after a byte-order mark. Some programs trip on one, so ASCII goes without. */
export function csvText(columns: readonly string[], rows: readonly Record<string, Field>[]): string {
	const text = printCsv(columns, rows);
	return /[^\0-~]/.test(text) ? `\uFEFF${text}` : text;
}
