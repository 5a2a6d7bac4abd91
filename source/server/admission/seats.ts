/** A line that has dropped may still count as open, so a held seat admits this many commands. */
const windowsPerHeldSeat = 4;

/** Counts the commands that are running against the limit on players, keeping room for those whose seat is held. */
export class Seats {
	readonly #limit: number;
	readonly #held: () => readonly string[];
	readonly #byKey = new Map<string | undefined, number>();
	#taken = 0;

	constructor(limit: number, held: () => readonly string[]) {
		this.#limit = limit;
		this.#held = held;
	}

	get isFull(): boolean {
		return this.#taken + this.#held().filter((key) => !this.#byKey.has(key)).length >= this.#limit;
	}

	isHeldFor(key: string | undefined): boolean {
		return (
			key !== undefined && this.#held().includes(key) && (this.#byKey.get(key) ?? 0) < windowsPerHeldSeat
		);
	}

	/** Gives the function that frees the seat. A guest has no key. */
	take(key: string | undefined): () => void {
		this.#count(key, 1);
		return (): void => this.#count(key, -1);
	}

	#count(key: string | undefined, change: number): void {
		const count = (this.#byKey.get(key) ?? 0) + change;
		this.#taken += change;
		if (count > 0) {
			this.#byKey.set(key, count);
		} else {
			this.#byKey.delete(key);
		}
	}
}
