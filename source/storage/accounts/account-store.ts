import {fitName, nameChoices} from '../../common/player-names.ts';
import {isRefusal, type Refusal, refuse} from '../../engine/refusal.ts';
import type {LongWork} from '../derived/long-work.ts';
import type {Documents} from '../files/documents.ts';
import {profileFile, readProfile} from '../players/profiles.ts';
import type {DataFolder} from '../store-part.ts';
import {factsOf, handOver, isTakingPart} from './account-files.ts';
import type {AccountList} from './account-list.ts';
import {directoryOf, firstDirectoryOf, saveAccounts} from './accounts-file.ts';
import {compareDirectories, type Directory} from './directory.ts';
import {keepFingerprint, readFingerprint} from './fingerprints.ts';
import {numberedLabels} from './fixed-names.ts';
import {type KeyLabel, withLabels} from './labels.ts';
import {
	isBareKey,
	type KeyGames,
	type Penalty,
	withGivenName,
	withLink,
	withoutKey,
	withPenalty,
} from './links.ts';
import {Names} from './name-index.ts';
import {namesOf} from './names.ts';
import {commitAccounts} from './pending-operations.ts';

/** A player's new name, or an account that was joined to a player or parted from one. */
export type AccountChange = {
	readonly type: 'rename' | 'merge' | 'split';
	readonly player: string;
	readonly was: string;
	readonly name: string;
};

/** A server's keys, labels and links. Each change is one write, after which `updateNames` and `runPendingOperations` do the rest. */
export class AccountStore {
	readonly #folder: DataFolder;
	readonly #documents: Documents;
	readonly #names: Names;
	/** The accounts as they were when names were last put right. Unset until that has been done once. */
	#named: Directory | undefined;

	constructor(folder: DataFolder) {
		this.#folder = folder;
		this.#documents = folder.documents;
		this.#names = folder.shared(Names);
	}

	get #directory(): Directory {
		return directoryOf(this.#documents);
	}

	/** By player: the names that the keys file gives. */
	labels(): Map<string, string> {
		const directory = this.#directory;
		return new Map(
			directory.playersWithFixedNames.flatMap((player) => {
				const name = directory.labelOf(player);
				return name === undefined ? [] : [[player, name] as const];
			}),
		);
	}

	numberedLabels(): string[] {
		return numberedLabels(this.#directory);
	}

	/** Whether the keys file gives this very key a label. */
	isLabelled(key: string): boolean {
		const own = this.#directory.accountOf(key);
		return this.#directory.list.labels.some(
			({account, isListed, name}) => account === own && isListed && name !== undefined,
		);
	}

	keysOf(player: string): {id: string; fingerprint: string}[] {
		return this.#directory
			.keysOf(player)
			.map((id) => ({id, fingerprint: readFingerprint(this.#documents, id)}));
	}

	keepFingerprint(key: string, fingerprint: string): void {
		keepFingerprint(this.#documents, key, fingerprint);
	}

	setLabels(lines: readonly KeyLabel[] | undefined): void {
		// A class list has thousands of keys that have never played, which need no look at the disk.
		const stored = new Set(this.#documents.entries('players'));
		this.#commit(withLabels(this.#directory, lines, (account) => stored.has(account)));
	}

	link(key: string, player: string): void {
		this.#commit(withLink(this.#directory, key, player, factsOf(this.#documents)));
	}

	/** A player's own way to link a key. It never joins two people, so it refuses a key that is anybody's. */
	addKey(key: string, account: string): Refusal | undefined {
		const documents = this.#documents;
		const directory = directoryOf(documents);
		const owner = directory.playerOf(directory.accountOf(key));
		if (owner === directory.playerOf(account)) {
			return undefined;
		}

		if (
			directory.isBanned(owner) ||
			!isBareKey(directory, owner, factsOf(this.#documents)) ||
			isTakingPart(this.#folder, owner)
		) {
			const [name] = namesOf(this.#documents, [owner]);
			return refuse(`That key belongs to ${name}. If that is you too, the admin can join you`);
		}

		this.link(key, account);
		return undefined;
	}

	unlink(key: string, games: KeyGames | undefined): void {
		this.#commit(withoutKey(this.#directory, key, games, factsOf(this.#documents)));
	}

	setPenalty(penalty: Penalty, player: string, applies: boolean): void {
		this.#commit(withPenalty(this.#directory, penalty, player, applies));
	}

	mutedPlayers(): string[] {
		return this.#directory.list.muted.map((account) => this.#directory.playerOf(account));
	}

	giveName(player: string, name: string): Refusal | undefined {
		const problem = this.#names.problemWith(player, name);
		if (problem !== undefined) {
			return refuse(problem);
		}

		this.#commit(withGivenName(this.#directory, player, name));
		return undefined;
	}

	/** The player keeps the name until they choose another. */
	freeName(player: string): void {
		const name = this.#directory.fixedNameOf(player);
		if (name !== undefined) {
			this.#names.set(player, name);
		}

		this.#commit(withGivenName(this.#directory, player, undefined));
	}

	/** Gives every player a name of their own after the changes so far, and tells what became of whom. */
	*updateNames(): LongWork<AccountChange[]> {
		yield* this.#names.load();
		const heirs = this.#finishHandovers();
		const after = this.#directory;
		const before = this.#named ?? firstDirectoryOf(this.#documents);
		const changed = [...new Set([...compareDirectories(before, after).changed, ...heirs])];
		const chosenName = (player: string): string | undefined =>
			this.#documents.exists(profileFile(player)) ? readProfile(this.#documents, player).name : undefined;
		const oldNames = new Map<string, string | undefined>();
		for (const account of changed) {
			const player = before.playerOf(account);
			oldNames.set(account, before.fixedNameOf(player) ?? chosenName(player));
			this.#names.refresh(account);
			yield;
		}

		const absent = new Set(after.list.labels.flatMap(({account, isListed}) => (isListed ? [] : account)));
		for (const player of changed.filter(
			(id) => after.playerOf(id) === id && after.fixedNameOf(id) === undefined,
		)) {
			// A player whose key has left the keys file keeps its label. One whose label was taken off gets their own name back.
			const label =
				absent.has(player) && before.labelOf(player) !== undefined ? before.fixedNameOf(player) : undefined;
			const name =
				label ?? chosenName(player) ?? (this.#hasStored(player) ? oldNames.get(player) : undefined);
			const isTaken = (wanted: string): boolean =>
				this.#names.holdersOf(wanted).some((other) => other !== player);
			if (name !== undefined && this.#hasStored(player) && (name !== chosenName(player) || isTaken(name))) {
				this.#names.set(player, isTaken(name) ? this.#nextFreeName(player, name) : name);
			}

			yield;
		}

		// A run that was killed may have left any fixed name shared with another player.
		for (const player of this.#named ? changed : after.playersWithFixedNames) {
			const fixed = after.playerOf(player) === player ? after.fixedNameOf(player) : undefined;
			for (const other of fixed === undefined ? [] : this.#names.holdersOf(fixed)) {
				const name = this.#names.all().get(other) ?? '';
				if (after.fixedNameOf(other) === undefined) {
					oldNames.set(other, oldNames.get(other) ?? name);
					this.#names.set(other, this.#nextFreeName(other, name));
				}
			}

			yield;
		}

		this.#named = after;
		return [...oldNames].flatMap(([account, was]): AccountChange[] => {
			const [old, player] = [before.playerOf(account), after.playerOf(account)];
			const name = this.#names.all().get(player);
			if (name === undefined || (old === player && (account !== player || was === name))) {
				return [];
			}

			const type = old === player ? 'rename' : account === player ? 'split' : 'merge';
			return was === undefined ? [] : [{type, player, was, name}];
		});
	}

	/** Gives the accounts on both sides of them. */
	#finishHandovers(): string[] {
		const {list} = this.#directory;
		for (const [index, handover] of list.handovers.entries()) {
			handOver(this.#folder, handover);
			this.#names.refresh(handover.from);
			this.#names.refresh(handover.to);
			saveAccounts(this.#documents, {...list, handovers: list.handovers.slice(index + 1)});
		}

		return list.handovers.flatMap(({from, to}) => [from, to]);
	}

	#hasStored(player: string): boolean {
		return this.#directory.accountsOf(player).some((account) => this.#documents.exists(`players/${account}`));
	}

	#nextFreeName(player: string, name: string): string {
		const chosen = this.#names.choose(player, nameChoices(name, player));
		return isRefusal(chosen) ? fitName(player) : chosen;
	}

	#commit(list: AccountList): void {
		commitAccounts(this.#documents, list);
	}
}
