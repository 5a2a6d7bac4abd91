type Field = string | number | boolean | null;

/** A spreadsheet runs text that starts so as a formula, even in quotes, unless an apostrophe comes first. */
const formulaStart = /^[=+\-@\t\r]/;

function printField(field: Field): string {
	if (typeof field !== 'string') {
		return String(field ?? '');
	}

	const text = formulaStart.test(field) ? `'${field}` : field;
	// Where the decimal mark is a comma, spreadsheets split at semicolons.
	return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** A header and its rows as RFC 4180 has them, each ended by CRLF. A null or missing field is left empty. */
function printCsv(columns: readonly string[], rows: readonly Record<string, Field>[]): string {
	const lines = [columns, ...rows.map((row) => columns.map((column) => row[column] ?? null))];
	// A lone empty field would be a blank line, which readers pass over.
	return lines.map((fields) => `${fields.map(printField).join(',') || '""'}\r\n`).join('');
}

/** Excel reads a file as UTF-8 only after a byte-order mark. Some programs trip on one, so ASCII goes without. */
export function csvText(columns: readonly string[], rows: readonly Record<string, Field>[]): string {
	const text = printCsv(columns, rows);
	return /[^\0-~]/.test(text) ? `\uFEFF${text}` : text;
}
