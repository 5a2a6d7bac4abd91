import fc from 'fast-check';
import {expect, test} from 'vitest';
import {TableText} from '../../source/storage/files/table-text.ts';

const length = 1010;
const edit = fc.record({
	at: fc.oneof(fc.constantFrom(0, length - 1, length), fc.nat(length)),
	removed: fc.nat(3),
	added: fc.array(fc.record({name: fc.string({unit: 'grapheme'}), form: fc.double()}), {maxLength: 3}),
});

test('a long table is written as JSON has it, whatever rows have come and gone', () => {
	fc.assert(
		fc.property(fc.array(fc.array(edit, {maxLength: 3}), {minLength: 2, maxLength: 5}), (saves) => {
			const tableText = new TableText();
			let rows = Array.from({length}, (_, form) => ({name: 'Zoë "Z"', form}));
			for (const edits of saves) {
				rows = edits.reduce((old, {at, removed, added}) => old.toSpliced(at, removed, ...added), rows);
				const content = {format: 2, rows, unset: undefined, recent: rows.slice(-2)};
				expect(tableText.of('ladder.json', content)).toBe(JSON.stringify(content));
			}
		}),
		{numRuns: 30},
	);
});
