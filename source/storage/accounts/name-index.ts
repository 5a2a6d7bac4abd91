import {identifierPattern} from '../../common/schemas.ts';
import {lookalikeKeys} from '../../engine/accounts/similar-names.ts';
import {localPlayer} from '../../scoring/scores.ts';
import {type LongWork, NeedsRebuild} from '../derived/long-work.ts';
import type {Documents} from '../files/documents.ts';
import {profileFile, profileFormat} from '../players/profiles.ts';

/** A server's names, read from the profiles once. No file could be more right, since one process has the folder. */
export class NameIndex {
	readonly #documents: Documents;
	readonly #names = new Map<string, string>();
	/** Names from before the rule on likeness, and those of a class list, may share a look. */
	readonly #byLook = new Map<string, readonly string[]>();
	#isWhole = false;

	constructor(documents: Documents) {
		this.#documents = documents;
	}

	/** By player. */
	all(): ReadonlyMap<string, string> {
		this.#demand();
		return this.#names;
	}

	/** The players whose names could be taken for this one. */
	holdersOf(name: string): string[] {
		this.#demand();
		return [...new Set(lookalikeKeys(name).flatMap((look) => this.#byLook.get(look) ?? []))];
	}

	set(player: string, name: string | undefined): void {
		const old = this.#names.get(player);
		for (const look of old === undefined ? [] : lookalikeKeys(old)) {
			const others = this.#byLook.get(look)?.filter((other) => other !== player) ?? [];
			void (others.length > 0 ? this.#byLook.set(look, others) : this.#byLook.delete(look));
		}

		this.#names.delete(player);
		if (name !== undefined) {
			this.#names.set(player, name);
			for (const look of new Set(lookalikeKeys(name))) {
				this.#byLook.set(look, [...(this.#byLook.get(look) ?? []), player]);
			}
		}
	}

	#demand(): void {
		if (!this.#isWhole) {
			throw new NeedsRebuild('the names', () => this.#read());
		}
	}

	*#read(): LongWork {
		for (const player of this.#documents.entries('players')) {
			const isPlayer = identifierPattern.test(player) && player !== localPlayer;
			// A profile that cannot be read is its owner's news, when they come.
			const reading = isPlayer ? this.#documents.inspect(profileFile(player), profileFormat) : undefined;
			this.set(player, reading?.state === 'sound' ? reading.value.name : undefined);
			yield;
		}

		this.#isWhole = true;
	}
}
