export function subscribeTo<Listener>(listeners: Set<Listener>, listener: Listener): () => void {
	listeners.add(listener);
	return () => {
		listeners.delete(listener);
	};
}

/** A value that React can subscribe to. */
export class Watched<Value> {
	readonly #listeners = new Set<() => void>();
	#value: Value;

	constructor(value: Value) {
		this.#value = value;
	}

	readonly get = (): Value => this.#value;
	readonly subscribe = (listener: () => void): (() => void) => subscribeTo(this.#listeners, listener);

	set(value: Value): void {
		this.#value = value;
		for (const listener of this.#listeners) {
			listener();
		}
	}
}
