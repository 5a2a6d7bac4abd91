import {randomBytes} from 'node:crypto';
import {fitName, nameChoices} from '../../common/player-names.ts';
import type {Refusal} from '../../engine/refusal.ts';
import {isRefusal, refuse} from '../../engine/refusal.ts';
import type {LongWork} from '../derived/long-work.ts';
import {writeScoresFile} from '../derived/scores-file.ts';
import {hasGames} from '../games/game-files.ts';
import {profileFile, readProfile} from '../players/profiles.ts';
import {ServerStore} from '../server/server-store.ts';
import {handOver, hasBelongings, isTakingPart} from './account-files.ts';
import type {AccountFacts, AccountList, PendingOperation} from './account-list.ts';
import {keylessPrefix} from './account-list.ts';
import {directoryOf, saveAccounts} from './accounts-file.ts';
import {compareDirectories, Directory, type Holder} from './directory.ts';
import {keepFingerprint, readFingerprint} from './fingerprints.ts';
import {numberedLabels, withNumberedNames} from './fixed-names.ts';
import type {KeyLabel} from './labels.ts';
import {withLabels} from './labels.ts';
import type {KeyGames, Penalty} from './links.ts';
import {isBareKey, withGivenName, withLink, withoutKey, withPenalty} from './links.ts';
import {runOperation} from './pending-operations.ts';

/** A player's new name, or an account that was joined to a player or parted from one. */
export type AccountChange = {
	readonly type: 'rename' | 'merge' | 'split';
	readonly player: string;
	readonly was: string;
	readonly name: string;
};

/** The calls that read and change a server's accounts. Each change is one write, after which `updateNames` and `runPendingOperations` do the rest. */
export class AccountStore extends ServerStore {
	/** The accounts as they were when names were last put right. Unset until that has been done once. */
	#named: Directory | undefined;
	#atStart: Directory | undefined;

	protected readonly facts: AccountFacts = {
		hasGames: (account: string): boolean => hasGames(this.documents, account),
		hasBelongings: (account: string): boolean => hasBelongings(this.documents, account),
		newAccount: (): string => keylessPrefix + randomBytes(15).toString('hex'),
	};

	protected get directory(): Directory {
		const directory = directoryOf(this.documents);
		this.#atStart ??= directory;
		return directory;
	}

	holdersOfAccounts(accounts: readonly string[]): Holder[] {
		return accounts.map((account) => this.directory.holderOf(account));
	}

	holdersOfKeys(keys: readonly string[]): Holder[] {
		return this.holdersOfAccounts(keys.map((key) => this.directory.accountOf(key)));
	}

	/** By player: the names that the keys file gives. */
	labels(): Map<string, string> {
		const {directory} = this;
		return new Map(
			directory.playersWithFixedNames.flatMap((player) => {
				const name = directory.labelOf(player);
				return name === undefined ? [] : [[player, name] as const];
			}),
		);
	}

	numberedLabels(): string[] {
		return numberedLabels(this.directory);
	}

	/** Whether the keys file gives this very key a label. */
	isLabelled(key: string): boolean {
		const own = this.directory.accountOf(key);
		return this.directory.list.labels.some(
			({account, isListed, name}) => account === own && isListed && name !== undefined,
		);
	}

	keysOf(player: string): {id: string; fingerprint: string}[] {
		return this.directory
			.keysOf(player)
			.map((id) => ({id, fingerprint: readFingerprint(this.documents, id)}));
	}

	keepFingerprint(key: string, fingerprint: string): void {
		keepFingerprint(this.documents, key, fingerprint);
	}

	setLabels(lines: readonly KeyLabel[] | undefined): void {
		// A class list has thousands of keys that have never played, which need no look at the disk.
		const stored = new Set(this.documents.entries('players'));
		this.commit(withLabels(this.directory, lines, (account) => stored.has(account)));
	}

	link(key: string, player: string): void {
		this.commit(withLink(this.directory, key, player, this.facts));
	}

	/** A player's own way to link a key. It never joins two people, so it refuses a key that is anybody's. */
	addKey(key: string, account: string): Refusal | undefined {
		const {directory, documents} = this;
		const owner = directory.playerOf(directory.accountOf(key));
		if (owner === directory.playerOf(account)) {
			return undefined;
		}

		if (
			directory.isBanned(owner) ||
			!isBareKey(directory, owner, this.facts) ||
			isTakingPart(documents, owner)
		) {
			const [name] = this.namesOf([owner]);
			return refuse(`That key belongs to ${name}. If that is you too, the admin can join you`);
		}

		this.link(key, account);
		return undefined;
	}

	unlink(key: string, games: KeyGames | undefined): void {
		this.commit(withoutKey(this.directory, key, games, this.facts));
	}

	countPasses(): number {
		return this.directory.list.passes.length;
	}

	setPenalty(penalty: Penalty, player: string, applies: boolean): void {
		this.commit(withPenalty(this.directory, penalty, player, applies));
	}

	mutedPlayers(): string[] {
		return this.directory.list.muted.map((account) => this.directory.playerOf(account));
	}

	giveName(player: string, name: string): Refusal | undefined {
		const problem = this.nameProblem(player, name);
		return problem === undefined
			? void this.commit(withGivenName(this.directory, player, name))
			: refuse(problem);
	}

	/** The player keeps the name until they choose another. */
	freeName(player: string): void {
		const name = this.directory.fixedNameOf(player);
		if (name !== undefined) {
			this.setName(player, name);
		}

		this.commit(withGivenName(this.directory, player, undefined));
	}

	addPendingOperation(operation: PendingOperation): void {
		const {list} = this.directory;
		this.commit({...list, pendingOperations: [...list.pendingOperations, operation]});
	}

	/** Gives every player a name of their own after the changes so far, and tells what became of whom. */
	*updateNames(): LongWork<AccountChange[]> {
		yield* this.nameIndex.load();
		const heirs = this.#finishHandovers();
		const after = this.directory;
		const before = this.#named ?? this.#atStart ?? after;
		const changed = [...new Set([...compareDirectories(before, after).changed, ...heirs])];
		const chosenName = (player: string): string | undefined =>
			this.documents.exists(profileFile(player)) ? readProfile(this.documents, player).name : undefined;
		const oldNames = new Map<string, string | undefined>();
		for (const account of changed) {
			const player = before.playerOf(account);
			oldNames.set(account, before.fixedNameOf(player) ?? chosenName(player));
			this.nameIndex.refresh(account);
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
				this.nameIndex.holdersOf(wanted).some((other) => other !== player);
			if (name !== undefined && this.#hasStored(player) && (name !== chosenName(player) || isTaken(name))) {
				this.setName(player, isTaken(name) ? this.#nextFreeName(player, name) : name);
			}

			yield;
		}

		// A run that was killed may have left any fixed name shared with another player.
		for (const player of this.#named ? changed : after.playersWithFixedNames) {
			const fixed = after.playerOf(player) === player ? after.fixedNameOf(player) : undefined;
			for (const other of fixed === undefined ? [] : this.nameIndex.holdersOf(fixed)) {
				const name = this.nameIndex.all().get(other) ?? '';
				if (after.fixedNameOf(other) === undefined) {
					oldNames.set(other, oldNames.get(other) ?? name);
					this.setName(other, this.#nextFreeName(other, name));
				}
			}

			yield;
		}

		this.#named = after;
		return [...oldNames].flatMap(([account, was]): AccountChange[] => {
			const [old, player] = [before.playerOf(account), after.playerOf(account)];
			const name = this.nameIndex.all().get(player);
			if (name === undefined || (old === player && (account !== player || was === name))) {
				return [];
			}

			const type = old === player ? 'rename' : account === player ? 'split' : 'merge';
			return was === undefined ? [] : [{type, player, was, name}];
		});
	}

	/** Finishes the work that changes have left, and rewrites the scores file. Tells whether there was any. */
	*runPendingOperations(): LongWork<boolean> {
		const operations = this.directory.list.pendingOperations;
		for (const operation of operations) {
			this.games.recover();
			yield* runOperation(this.documents, operation, this.options);
			const {list} = this.directory;
			saveAccounts(this.documents, {...list, pendingOperations: list.pendingOperations.slice(1)});
		}

		if (this.documents.exists('players')) {
			writeScoresFile(this.documents, this.options);
		}

		return operations.length > 0;
	}

	/** Saves the list, together with a note to rebuild the files of every player whose accounts have changed. */
	protected commit(changed: AccountList): void {
		const list = withNumberedNames(changed);
		const {regrouped} = compareDirectories(this.directory, new Directory(list));
		const stored = new Set(regrouped.length > 0 ? this.documents.entries('players') : []);
		const accounts = regrouped.filter((account) => stored.has(account));
		const players = accounts.map((account) => this.directory.playerOf(account));
		const rebuild: PendingOperation[] =
			accounts.length > 0 ? [{type: 'rebuild', accounts: [...new Set([...accounts, ...players])]}] : [];
		saveAccounts(this.documents, {...list, pendingOperations: [...list.pendingOperations, ...rebuild]});
	}

	/** Gives the accounts on both sides of them. */
	#finishHandovers(): string[] {
		const {list} = this.directory;
		for (const [index, handover] of list.handovers.entries()) {
			handOver(this.documents, handover);
			this.nameIndex.refresh(handover.from);
			this.nameIndex.refresh(handover.to);
			saveAccounts(this.documents, {...list, handovers: list.handovers.slice(index + 1)});
		}

		return list.handovers.flatMap(({from, to}) => [from, to]);
	}

	#hasStored(player: string): boolean {
		return this.directory.accountsOf(player).some((account) => this.documents.exists(`players/${account}`));
	}

	#nextFreeName(player: string, name: string): string {
		const chosen = this.chooseName(player, nameChoices(name, player));
		return isRefusal(chosen) ? fitName(player) : chosen;
	}
}
