// Finds the table in a class list: its delimiter, its header if it has one, and the columns of the names.

import {type CsvRow, splitCsv} from '../../../../engine/csv.ts';
import {isRefusal, listChoices, quote, type Refusal, refuse} from '../../../../engine/refusal.ts';
import {type Columns, columnsOf} from './headings.ts';

export type Layout = {
	readonly rows: readonly CsvRow[];
	readonly header?: CsvRow;
	readonly columns: Columns;
};

const mostTitleRows = 100;
/** The comma is the last resort, since names and titles have commas too. */
const delimiters = ['\t', ';', '|', ','];

export const numberOrBullet: RegExp = /^(\d{1,4}[.):]?\s+|\d{1,4}[.)]|[-*•–·]\s*)/;

const filled = ({fields}: CsvRow): string[] => fields.filter(Boolean);
const isData = (cell: string | undefined): boolean => cell !== undefined && /[\p{N}@]/u.test(cell);
const isWords = (cell: string | undefined): boolean =>
	cell !== undefined && /\p{L}/u.test(cell) && !isData(cell.replace(numberOrBullet, ''));

function withHeader(
	rows: readonly CsvRow[],
	chosen: readonly string[],
	leastCells: number,
): Layout | undefined {
	const candidates = rows.slice(0, mostTitleRows).flatMap((header) => {
		const columns = filled(header).length >= leastCells ? columnsOf(header.fields, chosen) : undefined;
		return columns ? {rows, header, columns} : [];
	});
	// A title such as "Name; Mr Jones" has fewer headings than the header below it.
	const known = ({columns}: Layout): number => Object.values(columns).flat().filter(Number.isInteger).length;
	return candidates.toSorted((one, other) => known(other) - known(one))[0];
}

/** A table with no heading that is known: its cells tell which column is which, or else the numbers `chosen` do. */
function byContent(rows: readonly CsvRow[], chosen: readonly string[]): Layout | Refusal {
	const [top, ...below] = rows.filter((row) => filled(row).length > 1) as [CsvRow, ...CsvRow[]];
	const indexes = [...top.fields.keys()];
	const isHeader =
		below.length > 0 &&
		indexes.some((index) => isWords(top.fields[index]) && below.every(({fields}) => isData(fields[index])));
	const body = isHeader ? below : [top, ...below];
	const cellsOf = (index: number): (string | undefined)[] => body.map(({fields}) => fields[index]);
	const isMostly = (index: number, test: (cell: string | undefined) => boolean): boolean =>
		cellsOf(index).filter(test).length > body.length / 2;
	const address = indexes.find((index) => isMostly(index, (cell) => cell?.includes('@') === true));
	if (chosen.length > 0) {
		const name = chosen.map((number) => Number(number) - 1);
		return {rows, header: isHeader ? top : undefined, columns: {name, address}};
	}

	const name = indexes.filter((index) => isMostly(index, isWords));
	// Two columns are a name's halves unless one has whole names, or says the same of everybody.
	const isHalf = (index: number): boolean =>
		!isMostly(index, (cell) => cell?.includes(' ') === true) &&
		(below.length === 0 || cellsOf(index).some((cell) => cell !== top.fields[index]));
	if (!isHeader && (name.length === 1 || (name.length === 2 && name.every(isHalf)))) {
		return {rows, columns: {name, address}};
	}

	const choices = top.fields
		.slice(0, 12)
		.map((cell, index) => (isHeader ? quote(cell) : `${index + 1} (${quote(cell)})`));
	return refuse(
		`No column is plainly the name; choose one of ${listChoices(choices)} with --column, or several`,
	);
}

/** `chosen` are the headings of the name's columns, or their numbers. */
export function findLayout(text: string, chosen: readonly string[]): Layout | Refusal {
	const splits = delimiters.map((delimiter) => splitCsv(text, delimiter));
	const readings = splits.filter((rows): rows is CsvRow[] => !isRefusal(rows));
	const areNumbers = chosen.every((column) => /^[1-9]\d*$/.test(column));
	const headed = readings.map((rows) => withHeader(rows, chosen, 2)).find(Boolean);
	if (headed) {
		return headed;
	}

	// The commas of `Okafor, Ada` part no columns.
	const hasColumns = /[\t;|@]|,(?! )|,.*,|, *\d/.test(text) || (areNumbers && chosen.length > 0);
	const table = readings.find(
		(rows) => rows.filter((row) => filled(row).length > 1).length > rows.length / 2,
	);
	const lines = readings.findLast((rows) => rows.some(({fields}) => fields.length > 1)) ?? readings[0];
	const byComma = splits.at(-1);
	if (!lines || (!table && isRefusal(byComma) && lines.every(({fields}) => fields.length === 1))) {
		return byComma as Refusal;
	}

	const rows = lines.map((row) => ({...row, fields: [filled(row).join(', ')]}));
	const lone = withHeader(rows, chosen, 1);
	if (!areNumbers) {
		return (
			lone ??
			refuse(`The file has no ${listChoices(chosen.map((heading) => `column called ${quote(heading)}`))}`)
		);
	}

	return lone ?? (table && hasColumns ? byContent(table, chosen) : {rows, columns: {name: [0]}});
}
