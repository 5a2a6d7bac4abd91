import {isSameName} from '../../common/player-names.ts';
import type {Profile} from '../../engine/accounts/profile.ts';
import {isRefusal, type Refusal, refuse} from '../../engine/refusal.ts';
import type {LongWork} from '../derived/long-work.ts';
import {writeScoresFile} from '../derived/scores-file.ts';
import type {Documents} from '../files/documents.ts';
import type {DataFolder} from '../store-part.ts';
import {directoryOf} from './accounts-file.ts';
import {Names} from './name-index.ts';
import {namesOf, withFixedName} from './names.ts';

/** The names of a server's players, of which no two may look alike. */
export class NameStore {
	readonly #folder: DataFolder;
	readonly #documents: Documents;
	readonly #names: Names;

	constructor(folder: DataFolder) {
		this.#folder = folder;
		this.#documents = folder.documents;
		this.#names = folder.shared(Names);
	}

	/** Reads every name now, so that no newcomer has to wait for that. */
	*load(): LongWork {
		yield* this.#names.load();
	}

	/** By player. */
	all(): Map<string, string> {
		return new Map(this.#names.all());
	}

	/** By player, with the whole name of a pupil whose name was shortened for the screen. */
	fullNames(): Map<string, string> {
		return new Map([...this.#names.all(), ...this.#shortened()]);
	}

	/** The few players whom the admin may mean by a name or an id. */
	candidates(typed: string): {id: string; name: string; fullName: string}[] {
		const wanted = [typed, typed.normalize('NFC').trim()].map((name) => name.toLowerCase());
		const namesakes = this.namesakes(typed);
		const fullNames = this.#shortened();
		const found = [];
		for (const [id, name] of this.#names.all()) {
			const fullName = fullNames.get(id) ?? name;
			const isCalledSo = wanted.includes(name.toLowerCase()) || wanted.includes(fullName.toLowerCase());
			if (isCalledSo || id === typed || namesakes.includes(id)) {
				found.push({id, name, fullName});
			}
		}

		return found;
	}

	namesOf(players: readonly string[]): string[] {
		return namesOf(this.#documents, players);
	}

	/** The same from memory, for a long list. A change of name may show here a moment later. */
	rememberedNamesOf(players: readonly string[]): string[] {
		const names = this.#names.all();
		return players.flatMap((player) => names.get(player) ?? this.namesOf([player]));
	}

	/** The player who has a name, in any case of letters. */
	playerNamed(typed: string): {id: string; name: string; isBanned: boolean} | undefined {
		const named = this.namesakes(typed).map((id) => ({id, name: this.#names.all().get(id) ?? id}));
		const found = named.find(({name}) => name === typed) ?? named.find(({name}) => isSameName(name, typed));
		return found && {...found, isBanned: directoryOf(this.#documents).isBanned(found.id)};
	}

	/** The players whose names could be taken for this one. */
	namesakes(name: string): string[] {
		return this.#names.holdersOf(name);
	}

	/** A newcomer takes the first of these names that is free. */
	enrol(player: string, names: readonly string[]): Profile {
		const name =
			withFixedName(this.#documents, player).name === undefined
				? this.#names.choose(player, names)
				: undefined;
		if (typeof name === 'string') {
			this.#names.set(player, name);
		}

		return withFixedName(this.#documents, player);
	}

	rename(player: string, names: readonly string[]): string | Refusal {
		const directory = directoryOf(this.#documents);
		const fixed = directory.fixedNameOf(player);
		if (fixed !== undefined) {
			const by = directory.labelOf(player) === undefined ? "the server's admin" : "the server's list of keys";
			return names[0] === fixed ? fixed : refuse(`The name ${fixed} is fixed by ${by}`);
		}

		const name = this.#names.choose(player, names);
		if (!isRefusal(name)) {
			this.#names.set(player, name);
			this.#documents.locked(() => writeScoresFile(this.#folder));
		}

		return name;
	}

	/** By player: the whole names of the pupils who go by the name that their list gave them. */
	#shortened(): Map<string, string> {
		const names = this.#names.all();
		const {pupils} = directoryOf(this.#documents).list;
		return new Map(
			pupils
				.filter(({account, name}) => names.get(account) === name)
				.map(({account, fullName}) => [account, fullName]),
		);
	}
}
