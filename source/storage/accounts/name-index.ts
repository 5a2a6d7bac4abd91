import {lookalikeKeys, passesForAnOfficial, passesForTheGame} from '../../engine/accounts/similar-names.ts';
import {type Refusal, refuse} from '../../engine/refusal.ts';
import {localPlayer} from '../../scoring/scores.ts';
import {type LongWork, NeedsRebuild} from '../derived/long-work.ts';
import type {Documents} from '../files/documents.ts';
import {changeProfile, profileFile, profileFormat} from '../players/profiles.ts';
import type {DataFolder} from '../store-part.ts';
import {directoryOf, storedPlayers} from './accounts-file.ts';

/** Every name on a server, kept in memory so that a new name can be checked against them all. */
export class Names {
	readonly #folder: DataFolder;
	readonly #documents: Documents;
	readonly #names = new Map<string, string>();
	/** Players by how their names look. Several can share a look: names from version 1.0.0, and those that the admin gave. */
	readonly #byLook = new Map<string, readonly string[]>();
	#isWhole = false;

	constructor(folder: DataFolder) {
		this.#folder = folder;
		this.#documents = folder.documents;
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

	/** Why a player may not have a name, whoever gives it. */
	problemWith(player: string, name: string): string | undefined {
		if (passesForTheGame(name)) {
			return `The name ${name} could be taken for one of the game's own words`;
		}

		return this.holdersOf(name).every((holder) => holder === player)
			? undefined
			: `The name ${name} belongs to another player`;
	}

	/** The first of these names that a player may take by themselves. */
	choose(player: string, names: readonly string[]): string | Refusal {
		const problemOf = (name: string): string | undefined =>
			this.problemWith(player, name) ??
			(passesForAnOfficial(name) ? `The name ${name} can only be given by the server's admin` : undefined);
		return names.find((name) => !problemOf(name)) ?? refuse(names.map(problemOf)[0] ?? 'No name is free');
	}

	set(player: string, name: string): void {
		this.#documents.locked(() => changeProfile(this.#documents, player, (profile) => ({...profile, name})));
		this.refresh(player);
	}

	#index(player: string, name: string | undefined): void {
		const old = this.#names.get(player);
		for (const look of old === undefined ? [] : lookalikeKeys(old)) {
			const others = this.#byLook.get(look)?.filter((other) => other !== player) ?? [];
			if (others.length > 0) {
				this.#byLook.set(look, others);
			} else {
				this.#byLook.delete(look);
			}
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
			throw new NeedsRebuild('the names', () => this.load());
		}
	}

	/** Looks a player's name up again. An account that is joined to another has none. */
	refresh(player: string): void {
		const directory = directoryOf(this.#documents);
		const chosen = (): string | undefined => {
			// A profile that cannot be read is reported to its owner, when they come.
			const reading = this.#documents.inspect(profileFile(player), profileFormat);
			return reading.state === 'sound' ? reading.value.name : undefined;
		};
		const isPlayer =
			player !== localPlayer && directory.playerOf(player) === player && !directory.isErased(player);
		this.#index(player, isPlayer ? (directory.fixedNameOf(player) ?? chosen()) : undefined);
	}

	/** Reads every name, unless that has been done. */
	*load(): LongWork {
		if (!this.#isWhole) {
			const players = [
				...storedPlayers(this.#documents),
				...directoryOf(this.#documents).playersWithFixedNames,
			];
			for (const player of this.#folder.withProgress('Reading the names', players)) {
				this.refresh(player);
				yield;
			}

			this.#isWhole = true;
		}
	}
}
