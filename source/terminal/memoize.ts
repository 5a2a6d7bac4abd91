/**
 * Remembers a pure function's results by key, within a budget counted in characters of key. Entries
 * live for two generations unless used again, so a server that runs for months stays the same size.
 */
export function boundedMemo<Value>(budget: number): (key: string, compute: () => Value) => Value {
	const entryOverhead = 64;
	let current = new Map<string, Value>();
	let previous = new Map<string, Value>();
	let spent = 0;
	return (key, compute) => {
		let value = current.get(key);
		if (value === undefined) {
			value = previous.get(key) ?? compute();
			spent += key.length + entryOverhead;
			if (spent > budget) {
				previous = current;
				current = new Map();
				spent = 0;
			}

			current.set(key, value);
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
