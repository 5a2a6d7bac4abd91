import {Observable} from '../common/observable.ts';

/** What storage had to tell one player, such as where a damaged file went. Each is told once. */
export class Notices extends Observable<readonly string[]> {
	readonly #told = new Set<string>();

	constructor() {
		super([]);
	}

	readonly tell = (notice: string): void => {
		if (!this.#told.has(notice)) {
			this.#told.add(notice);
			this.set([...this.get(), notice]);
		}
	};

	/** Hands over the notices not yet taken. */
	take(): readonly string[] {
		const waiting = this.get();
		if (waiting.length > 0) {
			this.set([]);
		}

		return waiting;
	}

	all(): string[] {
		return [...this.#told];
	}
}
