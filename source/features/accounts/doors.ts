import type {CommandContext} from '../../cli/with-session.ts';
import type {Refusal} from '../../engine/refusal.ts';

/** A way in by a short code, such as a lesson's PIN. Somebody with no name chooses one there, and gets a pass. */
export type Door = {
	/** Of what it leads to. */
	readonly name: string;
	/** Set if newcomers are given a name: those to try in turn. */
	readonly madeUpNames?: readonly string[];
	/** Set if it leads into one account, once. Gives that account, unless somebody has just used it. */
	claimAccount?(): string | undefined;
	/** Why it does not take a player, or with none, somebody who has yet to get an account. */
	whyNot(player: string | undefined): Promise<Refusal | undefined>;
	whyNotName(name: string): Promise<Refusal | undefined>;
	/** `isNew`: the player's name and pass were made at this door. */
	enter(player: string, isNew: boolean): Promise<Refusal | undefined>;
	/** Takes a player who has entered to what it leads to, and gives the exit code. */
	leadIn(context: CommandContext, newPass: string | undefined): Promise<number>;
};

/** The doors of one feature. */
export type DoorSource = {
	/** The open door that has this code. Guessing is slowed by the caller. */
	find(code: string): Promise<Door | undefined>;
	isAnyOpen(): Promise<boolean>;
	/** The door that made a player's account, for as long as their browser may carry on as them. */
	thatMade(player: string): Promise<Door | undefined>;
	/** The door to lead a player through as they sign in. */
	awaiting(player: string): Promise<Door | undefined>;
	/** The players who had this name until they were put out of a door. */
	removedAs(name: string): string[];
};

/** The doors of every feature. */
export class Doors implements DoorSource {
	readonly #sources: DoorSource[] = [];

	add(source: DoorSource): void {
		this.#sources.push(source);
	}

	find(code: string): Promise<Door | undefined> {
		return this.#first((source) => source.find(code));
	}

	thatMade(player: string): Promise<Door | undefined> {
		return this.#first((source) => source.thatMade(player));
	}

	awaiting(player: string): Promise<Door | undefined> {
		return this.#first((source) => source.awaiting(player));
	}

	removedAs(name: string): string[] {
		return [...new Set(this.#sources.flatMap((source) => source.removedAs(name)))];
	}

	async isAnyOpen(): Promise<boolean> {
		return (await Promise.all(this.#sources.map((source) => source.isAnyOpen()))).includes(true);
	}

	async #first(ask: (source: DoorSource) => Promise<Door | undefined>): Promise<Door | undefined> {
		return (await Promise.all(this.#sources.map(ask))).find((door) => door !== undefined);
	}
}
