import {LRUCache} from 'lru-cache';

/** What an entry is taken to cost besides its key, in characters. */
const entryOverhead = 64;

/**
 * Remembers a pure function's results by key, within a budget counted in characters of key, so that a server
 * that runs for months stays the same size.
 */
export function boundedMemo<Value extends object | string>(
	budget: number,
): (key: string, compute: () => Value) => Value {
	const known = new LRUCache<string, Value, () => Value>({
		maxSize: budget,
		sizeCalculation: (_, key): number => key.length + entryOverhead,
		memoMethod: (_key, _stale, {context: compute}): Value => compute(),
	});
	return (key, compute) => known.memo(key, {context: compute});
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
