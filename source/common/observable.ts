import {type Cancel, cancelAll} from './clock.ts';

/** Something to watch, in the shape that React's `useSyncExternalStore` takes. */
export type Watchable<Value> = {
	readonly get: () => Value;
	readonly subscribe: (listener: () => void) => Cancel;
};

/** Adds a listener to a set, until the returned function is called. */
export function subscribeTo<Listener>(listeners: Set<Listener>, listener: Listener): Cancel {
	listeners.add(listener);
	return () => {
		listeners.delete(listener);
	};
}

export class Observable<Value> implements Watchable<Value> {
	readonly #listeners = new Set<() => void>();
	#value: Value;

	constructor(value: Value) {
		this.#value = value;
	}

	readonly get = (): Value => this.#value;

	readonly subscribe = (listener: () => void): Cancel => subscribeTo(this.#listeners, listener);

	set(value: Value): void {
		this.#value = value;
		for (const listener of [...this.#listeners]) {
			listener();
		}
	}
}

/** What follows from a value, worked out once for each change. */
export function derived<Value, Result>(
	source: Watchable<Value>,
	work: (value: Value) => Result,
): Watchable<Result> {
	let value = source.get();
	let result = work(value);
	function get(): Result {
		const now = source.get();
		if (now !== value) {
			result = work(now);
			value = now;
		}

		return result;
	}

	return {get, subscribe: source.subscribe};
}

/** What follows from two values, worked out once for each change in either. */
export function joined<First, Second, Result>(
	one: Watchable<First>,
	other: Watchable<Second>,
	work: (first: First, second: Second) => Result,
): Watchable<Result> {
	let [first, second] = [one.get(), other.get()];
	let result = work(first, second);
	function get(): Result {
		const newFirst = one.get();
		const newSecond = other.get();
		if (newFirst !== first || newSecond !== second) {
			result = work(newFirst, newSecond);
			first = newFirst;
			second = newSecond;
		}

		return result;
	}

	return {
		get,
		subscribe: (listener): Cancel => cancelAll([one.subscribe(listener), other.subscribe(listener)]),
	};
}

const neverChanges = (): Cancel => (): void => {};

export function still<Value>(value: Value): Watchable<Value> {
	return {get: (): Value => value, subscribe: neverChanges};
}

/** Resolves with the first value, this one included, that passes the test. */
export function until<Value>(source: Watchable<Value>, test: (value: Value) => boolean): Promise<Value> {
	return new Promise((resolve) => {
		const check = (): void => {
			if (test(source.get())) {
				stop();
				resolve(source.get());
			}
		};

		const stop = source.subscribe(check);
		check();
	});
}
