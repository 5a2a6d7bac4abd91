import type {Documents} from '../files/documents.ts';
import type {Format} from '../files/format.ts';
import {NeedsRebuild} from './long-work.ts';
import {rebuildTables} from './rebuild-tables.ts';
import {indexFile, indexFormat} from './table-formats.ts';

/** Throws for a table that cannot be read, and for one that is missing though it may have held something. */
export function loadTable<Value>(
	documents: Documents,
	file: string,
	format: Format<Value>,
): Value | undefined {
	const value = documents.readToChange(file, format);
	if (value === undefined && documents.exists('players')) {
		const isListed = documents.readToChange(indexFile, indexFormat)?.files.includes(file);
		if (isListed !== false || documents.wasSetAside(file)) {
			throw new NeedsRebuild('the tables', () => rebuildTables(documents, file));
		}
	}

	return value;
}

/** The index comes first: a table that it lists in vain is rebuilt, but one that it misses would not be. */
export function saveTable<Value extends object>(
	documents: Documents,
	file: string,
	format: Format<Value>,
	value: Value,
): void {
	const files = documents.readToChange(indexFile, indexFormat)?.files;
	if (files && !files.includes(file)) {
		documents.write(indexFile, indexFormat, {files: [...files, file]});
	}

	documents.write(file, format, value);
}
