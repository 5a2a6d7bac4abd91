import assert from 'node:assert/strict';
import fc from 'fast-check';

/** Text pieced together from what a parser knows, and from anything at all. */
export function soup(...pieces: string[]): fc.Arbitrary<string> {
	const piece = fc.oneof(
		{weight: 8, arbitrary: fc.constantFrom(...pieces)},
		{weight: 1, arbitrary: fc.string({unit: 'binary', maxLength: 4})},
	);
	return fc.array(piece, {maxLength: 10}).map((parts) => parts.join(''));
}

export function assertHarmless(text: string): void {
	assert.doesNotMatch(text, /(?!\n)\p{Cc}/u);
}

export const storedJunk: fc.Arbitrary<unknown> = fc.oneof(
	fc.integer({min: -1, max: 30}),
	fc.jsonValue({maxDepth: 1}),
	fc.constantFrom('../x', '\u001B[2J', 'resign', 'computer', 1e300),
);

/** A copy with one of its values replaced, counting from the leaves up; past the last, a true copy. */
export function spoil<Value>(sound: Value, position: number, replacement: unknown): Value {
	let seen = 0;
	return JSON.parse(JSON.stringify(sound), (_, old: unknown) => (seen++ === position ? replacement : old));
}
