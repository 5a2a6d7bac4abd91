/** What an entry is taken to cost besides its key, in characters. */
const entryOverhead = 64;

/**
 * Remembers a pure function's results by key, within a budget counted in characters of key. The oldest
 * entries make way for new ones, so a server that runs for months stays the same size.
 */
export function boundedMemo<Value>(budget: number): (key: string, compute: () => Value) => Value {
	const known = new Map<string, Value>();
	// A Map's iterator is live, so this one always stands at the oldest entry.
	const oldest = known.keys();
	let spent = 0;
	return (key, compute) => {
		let value = known.get(key);
		if (value === undefined) {
			value = compute();
			known.set(key, value);
			spent += key.length + entryOverhead;
			while (spent > budget) {
				const dropped = oldest.next().value ?? '';
				known.delete(dropped);
				spent -= dropped.length + entryOverhead;
			}
		}

		return value;
	};
}

/** Remembers a pure function of two arguments for good. For arguments that take few values. */
export function memoizePair<First, Second, Value>(
	compute: (first: First, second: Second) => Value,
): (first: First, second: Second) => Value {
	const known = new Map<First, Map<Second, Value>>();
	return (first, second) => {
		let value = known.get(first)?.get(second);
		if (value === undefined) {
			value = compute(first, second);
			known.set(first, (known.get(first) ?? new Map<Second, Value>()).set(second, value));
		}

		return value;
	};
}
