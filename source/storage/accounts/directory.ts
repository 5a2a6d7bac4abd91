import type {AccountList, Pass} from './account-list.ts';
import {erasedName, keylessPrefix} from './account-list.ts';

/** Who a credential belongs to. */
export type Holder = Pick<Pass, 'account' | 'askedBy'> & {
	readonly player: string;
	readonly isBanned: boolean;
};

/** Answers who is who, from an account list. A player's id is that of one of their accounts. */
export class Directory {
	readonly list: AccountList;
	readonly #accountByKey: ReadonlyMap<string, string>;
	readonly #passes: ReadonlyMap<string, Pass>;
	readonly #withPasses: ReadonlySet<string>;
	readonly #banned: ReadonlySet<string>;
	readonly #erased: ReadonlySet<string>;
	/** For each joined account, its player. */
	readonly #players = new Map<string, string>();
	/** For each player with several accounts, all of them. */
	readonly #members = new Map<string, readonly string[]>();
	readonly #labels = new Map<string, string>();
	readonly #givenNames: ReadonlyMap<string, string>;
	readonly #numberedNames: ReadonlyMap<string, string>;

	constructor(list: AccountList) {
		this.list = list;
		this.#accountByKey = new Map(list.keys.map(({key, account}) => [key, account]));
		this.#passes = new Map(list.passes.map((pass) => [pass.hash, pass]));
		this.#withPasses = new Set(list.passes.map(({account}) => account));
		// Whatever shuts out the banned, such as a tournament, shuts out the erased too.
		this.#banned = new Set([...list.banned, ...list.erased]);
		this.#erased = new Set(list.erased);
		this.#givenNames = new Map(list.names.map(({account, name}) => [account, name]));
		this.#numberedNames = new Map(list.numbered.map(({account, name}) => [account, name]));
		this.#joinByLabel();
		for (const {account, into} of list.links) {
			this.#join(account, into);
		}
	}

	accountOf(key: string): string {
		return this.#accountByKey.get(key) ?? key;
	}

	accountOfPass(hash: string): string | undefined {
		return this.#passes.get(hash)?.account;
	}

	hasPass(account: string): boolean {
		return this.#withPasses.has(account);
	}

	holderOf(account: string): Holder {
		return {account, player: this.playerOf(account), isBanned: this.isBanned(account)};
	}

	holderOfPass(hash: string): Holder | undefined {
		const pass = this.#passes.get(hash);
		return pass && {...this.holderOf(pass.account), askedBy: pass.askedBy};
	}

	playerOf(account: string): string {
		return this.#players.get(account) ?? account;
	}

	/** The player's own account comes first. An account that is joined to another is no player, and has none. */
	accountsOf(player: string): readonly string[] {
		return this.#members.get(player) ?? (this.#players.has(player) ? [] : [player]);
	}

	keysOf(player: string): string[] {
		const accounts = this.accountsOf(player);
		return [
			...accounts.filter((account) => !account.startsWith(keylessPrefix) && !this.#accountByKey.has(account)),
			...this.list.keys.filter(({account}) => accounts.includes(account)).map(({key}) => key),
		];
	}

	/** The name that the keys file gives a player. */
	labelOf(player: string): string | undefined {
		return this.#labels.get(player);
	}

	/** The name that a player has from the keys file or from the admin, and cannot change. */
	fixedNameOf(player: string): string | undefined {
		if (this.isErased(player)) {
			return erasedName;
		}

		return this.#numberedNames.get(player) ?? this.#labels.get(player) ?? this.#givenNames.get(player);
	}

	get playersWithFixedNames(): string[] {
		return [...new Set([...this.#labels.keys(), ...this.#givenNames.keys()])].filter(
			(id) => !this.#players.has(id),
		);
	}

	get joinedAccounts(): string[] {
		return [...this.#players.keys()];
	}

	/** Every account that the list joins or names. */
	get knownAccounts(): string[] {
		return [...this.#players.keys(), ...this.#labels.keys(), ...this.#givenNames.keys()];
	}

	/** A new key of a banned player is banned too. */
	isBanned(account: string): boolean {
		return this.#banned.has(account) || this.#banned.has(this.playerOf(account));
	}

	isErased(account: string): boolean {
		return this.#erased.has(account);
	}

	#joinByLabel(): void {
		const {labels} = this.list;
		// Most lists join nobody, and a keys file may have 20,000 labels.
		let ages: ReadonlyMap<string, number> | undefined;
		const ageOf = (account: string): number => {
			ages ??= new Map(labels.map((label, index) => [label.account, index]));
			return ages.get(this.playerOf(account)) ?? labels.length;
		};
		const joinToOlder = (one: string, other: string): void =>
			ageOf(one) < ageOf(other) ? this.#join(other, one) : this.#join(one, other);
		const firstWithName = new Map<string, string>();
		for (const {account, name, isListed} of labels) {
			if (!isListed || name === undefined) {
				continue;
			}

			const folded = name.toLowerCase();
			const first = firstWithName.get(folded);
			if (first === undefined) {
				firstWithName.set(folded, account);
				this.#labels.set(account, name);
			} else {
				joinToOlder(account, first);
			}
		}

		for (const {account, follows} of labels) {
			if (follows !== undefined) {
				joinToOlder(account, follows);
			}
		}
	}

	/** Two players with different labels are never joined: the keys file has the last word. */
	#join(account: string, into: string): void {
		const [from, player] = [this.playerOf(account), this.playerOf(into)];
		const label = this.#labels.get(from);
		if (from === player || (label !== undefined && this.#labels.has(player))) {
			return;
		}

		const moved = this.accountsOf(from);
		this.#members.set(player, [...this.accountsOf(player), ...moved]);
		this.#members.delete(from);
		for (const member of moved) {
			this.#players.set(member, player);
		}

		if (label !== undefined) {
			this.#labels.delete(from);
			this.#labels.set(player, label);
		}
	}
}

/** The accounts of every player who has gained or lost one. */
export function regroupedAccounts(before: Directory, after: Directory): string[] {
	const regrouped = [...before.joinedAccounts, ...after.joinedAccounts]
		.filter((account) => before.playerOf(account) !== after.playerOf(account))
		.flatMap((account) => [before.playerOf(account), after.playerOf(account), account]);
	return [...new Set(regrouped)];
}

/** Those, and the accounts whose fixed name is another than before. */
export function changedAccounts(before: Directory, after: Directory): string[] {
	const accounts = [...new Set([...before.knownAccounts, ...after.knownAccounts])];
	const renamed = accounts.filter((account) => before.fixedNameOf(account) !== after.fixedNameOf(account));
	return [...new Set([...regroupedAccounts(before, after), ...renamed])];
}
