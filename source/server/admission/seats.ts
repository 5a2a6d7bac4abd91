/** A connection that was lost may still count as open, so a held seat admits this many commands. */
const commandsPerHeldSeat = 4;

/** Counts the commands that are running against the limit on players, keeping room for those whose seat is held. */
export class Seats {
	readonly #limit: number;
	readonly #held: () => readonly string[];
	readonly #byPlayer = new Map<string | undefined, number>();
	#taken = 0;

	constructor(limit: number, held: () => readonly string[]) {
		this.#limit = limit;
		this.#held = held;
	}

	get isFull(): boolean {
		return this.#taken + this.#held().filter((player) => !this.#byPlayer.has(player)).length >= this.#limit;
	}

	isHeldFor(player: string | undefined): boolean {
		return (
			player !== undefined &&
			this.#held().includes(player) &&
			(this.#byPlayer.get(player) ?? 0) < commandsPerHeldSeat
		);
	}

	/** Gives the function that frees the seat. A guest has no player id. */
	take(player: string | undefined): () => void {
		this.#count(player, 1);
		return (): void => this.#count(player, -1);
	}

	#count(player: string | undefined, change: number): void {
		const count = (this.#byPlayer.get(player) ?? 0) + change;
		this.#taken += change;
		if (count > 0) {
			this.#byPlayer.set(player, count);
		} else {
			this.#byPlayer.delete(player);
		}
	}
}
