import type {CommandContext} from '../../cli/with-session.ts';
import type {Refusal} from '../../engine/refusal.ts';

/** A way in by a short code, such as a lesson's PIN. Somebody with no name chooses one there, and gets a pass. */
export type Door = {
	/** Of what it leads to. */
	readonly name: string;
	/** Why it takes no further player, if it takes none. This is asked before an account is made. */
	whyFull(): Refusal | undefined;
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
};

/** The doors of every feature. */
export class Doors implements DoorSource {
	readonly #sources: DoorSource[] = [];

	add(source: DoorSource): void {
		this.#sources.push(source);
	}

	async find(code: string): Promise<Door | undefined> {
		const doors = await Promise.all(this.#sources.map((source) => source.find(code)));
		return doors.find((door) => door !== undefined);
	}

	async isAnyOpen(): Promise<boolean> {
		return (await Promise.all(this.#sources.map((source) => source.isAnyOpen()))).includes(true);
	}
}
