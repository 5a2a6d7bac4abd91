// A server's tables have a row for every player, and each finished game changes one of them.

import {LRUCache} from 'lru-cache';
import type {Content} from './format.ts';

/** A shorter list is written afresh in about a millisecond. */
const leastRows = 1000;
const rememberedCharacters = 32 * 1024 * 1024;

/** The JSON of a list's rows, each followed by a comma. Row `n` runs from `starts[n]` to `starts[n + 1]`. */
type Spelt = {readonly rows: readonly unknown[]; readonly text: string; readonly starts: Uint32Array};

const nothingSpelt: Spelt = {rows: [], text: '', starts: new Uint32Array(1)};

function isLongList(value: unknown): value is readonly unknown[] {
	return Array.isArray(value) && value.length >= leastRows;
}

/** Takes from `old` the text of the rows that it has in the same order. */
function spell(rows: readonly unknown[], old: Spelt): Spelt {
	const starts = new Uint32Array(rows.length + 1);
	const oldStart = (index: number): number => old.starts[index] ?? 0;
	let text = '';
	for (let [index, oldIndex] = [0, 0]; index < rows.length; ) {
		if (rows[index] === old.rows[oldIndex + 1]) {
			// A row has left this place.
			oldIndex++;
		}

		const from = oldStart(oldIndex);
		for (; index < rows.length && rows[index] === old.rows[oldIndex]; index++, oldIndex++) {
			starts[index] = text.length + oldStart(oldIndex) - from;
		}

		if (oldStart(oldIndex) > from) {
			text += old.text.slice(from, oldStart(oldIndex));
		} else {
			starts[index] = text.length;
			text += `${JSON.stringify(rows[index++])},`;
		}
	}

	starts[rows.length] = text.length;
	return {rows, text, starts};
}

/** Gives what `JSON.stringify` does, sooner for a long table that it has seen before. No row may ever be altered. */
export class TableText {
	readonly #spelt = new LRUCache<string, Spelt>({
		maxSize: rememberedCharacters,
		sizeCalculation: ({text}): number => text.length,
	});

	of(file: string, content: Content): string {
		if (!Object.values(content).some(isLongList)) {
			return JSON.stringify(content);
		}

		const fields = Object.entries(content)
			.filter(([, value]) => value !== undefined)
			.map(([field, value]) => `${JSON.stringify(field)}:${this.#ofField(`${file} ${field}`, value)}`);
		return `{${fields.join(',')}}`;
	}

	#ofField(key: string, value: unknown): string {
		if (!isLongList(value)) {
			return JSON.stringify(value);
		}

		const spelt = spell(value, this.#spelt.get(key) ?? nothingSpelt);
		this.#spelt.set(key, spelt);
		return `[${spelt.text.slice(0, -1)}]`;
	}
}
