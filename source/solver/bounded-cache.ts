/**
 * Remembers recently used values, at most `capacity` of them. They are kept in two generations, and the
 * older is dropped whole, so that a look-up costs no bookkeeping.
 */
export class BoundedCache<Value extends object> {
	readonly #capacity: number;
	#young = new Map<string, Value>();
	#old = new Map<string, Value>();

	constructor(capacity: number) {
		this.#capacity = capacity;
	}

	get(key: string, compute: () => Value): Value {
		const known = this.#young.get(key);
		if (known) {
			return known;
		}

		const value = this.#old.get(key) ?? compute();
		if (2 * (this.#young.size + 1) > this.#capacity) {
			this.#old = this.#young;
			this.#young = new Map();
		}

		this.#young.set(key, value);
		return value;
	}
}
