import {fitName, nameChoices} from '../../common/player-names.ts';
import {isRefusal} from '../../engine/refusal.ts';
import type {LongWork} from '../derived/long-work.ts';
import type {Documents} from '../files/documents.ts';
import {profileFile, readProfile} from '../players/profiles.ts';
import type {DataFolder} from '../store-part.ts';
import {handOver} from './account-files.ts';
import {directoryOf, firstDirectoryOf, saveAccounts} from './accounts-file.ts';
import {changedAccounts, type Directory} from './directory.ts';
import {Names} from './name-index.ts';

/** A player's new name, or an account that was joined to a player or parted from one. */
type NameChange = {
	readonly type: 'rename' | 'merge' | 'split';
	readonly player: string;
	readonly was: string;
	readonly name: string;
};

/** By account: what its player was called before a change. */
type OldNames = Map<string, string | undefined>;

function typeOfChange(account: string, before: Directory, after: Directory): NameChange['type'] {
	const player = after.playerOf(account);
	if (before.playerOf(account) === player) {
		return 'rename';
	}

	return account === player ? 'split' : 'merge';
}

/** Puts names right after changes to the directory. */
export class NameChanges {
	readonly #folder: DataFolder;
	readonly #documents: Documents;
	readonly #names: Names;
	/** The directory as it was when names were last put right. Unset until that has been done once. */
	#named: Directory | undefined;

	constructor(folder: DataFolder) {
		this.#folder = folder;
		this.#documents = folder.documents;
		this.#names = folder.shared(Names);
	}

	/** Gives every player a name of their own, and tells what became of whom. */
	*apply(): LongWork<NameChange[]> {
		yield* this.#names.load();
		const heirs = this.#finishHandovers();
		const after = directoryOf(this.#documents);
		const before = this.#named ?? firstDirectoryOf(this.#documents);
		const changed = [...new Set([...changedAccounts(before, after), ...heirs])];
		const oldNames: OldNames = new Map();
		for (const account of changed) {
			const player = before.playerOf(account);
			oldNames.set(account, before.fixedNameOf(player) ?? this.#chosenName(player));
			this.#names.refresh(account);
			yield;
		}

		const absent = new Set(after.list.labels.flatMap(({account, isListed}) => (isListed ? [] : account)));
		const unfixed = changed.filter((id) => after.playerOf(id) === id && after.fixedNameOf(id) === undefined);
		for (const player of unfixed) {
			// A player whose key has left the keys file keeps its label. One whose label was taken off gets their own name back.
			const keepsLabel = absent.has(player) && before.labelOf(player) !== undefined;
			const label = keepsLabel ? before.fixedNameOf(player) : undefined;
			this.#keepName(player, label ?? this.#chosenName(player) ?? oldNames.get(player));
			yield;
		}

		// A run that was killed may have left any fixed name shared with another player.
		for (const player of this.#named ? changed : after.playersWithFixedNames) {
			this.#renameNamesakes(player, oldNames);
			yield;
		}

		this.#named = after;
		return [...oldNames].flatMap(([account, was]): NameChange[] => {
			const player = after.playerOf(account);
			const name = this.#names.all().get(player);
			const type = typeOfChange(account, before, after);
			const isUnchanged = type === 'rename' && (account !== player || was === name);
			return name === undefined || was === undefined || isUnchanged ? [] : [{type, player, was, name}];
		});
	}

	#chosenName(player: string): string | undefined {
		return this.#documents.exists(profileFile(player))
			? readProfile(this.#documents, player).name
			: undefined;
	}

	/** Makes a name the player's chosen one, with a number if it is taken. */
	#keepName(player: string, name: string | undefined): void {
		if (name === undefined || !this.#hasStored(player)) {
			return;
		}

		if (this.#names.holdersOf(name).some((other) => other !== player)) {
			this.#names.set(player, this.#nextFreeName(player, name));
		} else if (name !== this.#chosenName(player)) {
			this.#names.set(player, name);
		}
	}

	/** Numbers those who chose a name that looks like this player's fixed one. */
	#renameNamesakes(player: string, oldNames: OldNames): void {
		const directory = directoryOf(this.#documents);
		const fixed = directory.playerOf(player) === player ? directory.fixedNameOf(player) : undefined;
		for (const other of fixed === undefined ? [] : this.#names.holdersOf(fixed)) {
			const name = this.#names.all().get(other);
			if (name !== undefined && directory.fixedNameOf(other) === undefined) {
				oldNames.set(other, oldNames.get(other) ?? name);
				this.#names.set(other, this.#nextFreeName(other, name));
			}
		}
	}

	/** Gives the accounts on both sides of them. */
	#finishHandovers(): string[] {
		const {list} = directoryOf(this.#documents);
		for (const [index, handover] of list.handovers.entries()) {
			handOver(this.#folder, handover);
			this.#names.refresh(handover.from);
			this.#names.refresh(handover.to);
			saveAccounts(this.#documents, {...list, handovers: list.handovers.slice(index + 1)});
		}

		return list.handovers.flatMap(({from, to}) => [from, to]);
	}

	#hasStored(player: string): boolean {
		return directoryOf(this.#documents)
			.accountsOf(player)
			.some((account) => this.#documents.exists(`players/${account}`));
	}

	#nextFreeName(player: string, name: string): string {
		const chosen = this.#names.choose(player, nameChoices(name, player));
		return isRefusal(chosen) ? fitName(player) : chosen;
	}
}
