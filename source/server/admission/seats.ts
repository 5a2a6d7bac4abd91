/** A connection that was lost may still count as open, so a held seat admits this many commands. */
const commandsPerHeldSeat = 4;

/** What decides which guest gives up a seat first, and how they are made to. */
export type SeatedGuest = {
	/** They will find their games again. */
	readonly canReturn: boolean;
	lastInput(): number;
	/** It must free the seat. */
	unseat(reason: string): void;
};

type Seat = {readonly player: string; readonly guest: SeatedGuest | undefined};

/** Counts the commands that are running against the limit on players, keeping room for those whose seat is held. */
export class Seats {
	readonly #limit: number;
	readonly #held: () => readonly string[];
	readonly #taken = new Set<Seat>();

	constructor(limit: number, held: () => readonly string[]) {
		this.#limit = limit;
		this.#held = held;
	}

	get isFull(): boolean {
		const seated = new Set([...this.#taken].map(({player}) => player));
		return this.#taken.size + this.#held().filter((player) => !seated.has(player)).length >= this.#limit;
	}

	/** Those who could give way to a player: first those who lose nothing by it, and of those the longest idle. A duellist never does. */
	get guests(): SeatedGuest[] {
		const held = this.#held();
		return [...this.#taken]
			.flatMap(({player, guest}) => (guest && !held.includes(player) ? [guest] : []))
			.sort(
				(one, other) =>
					Number(other.canReturn) - Number(one.canReturn) || one.lastInput() - other.lastInput(),
			);
	}

	isHeldFor(player: string): boolean {
		return (
			this.#held().includes(player) &&
			[...this.#taken].filter((seat) => seat.player === player).length < commandsPerHeldSeat
		);
	}

	/** Gives the function that frees the seat. */
	take(player: string, guest: SeatedGuest | undefined): () => void {
		const seat = {player, guest};
		this.#taken.add(seat);
		return (): void => {
			this.#taken.delete(seat);
		};
	}
}
