// What the orders `link`, `unlink`, `rename` and `pass` do to the account list.

import type {AccountFacts, AccountList, Link} from '../../../storage/accounts/account-list.ts';
import {Directory} from '../../../storage/accounts/directory.ts';

/** Whether the games that a key has played stay with its player when it is unlinked, or go with the key. */
export type KeyGames = 'stay' | 'go';

/** Whether an account has anything to lose but games and a profile. */
function isInUse({list}: Directory, account: string, {hasBelongings}: AccountFacts): boolean {
	return hasBelongings(account) || [...list.passes, ...list.names].some((entry) => entry.account === account);
}

/** Whether a player is no more than one key that has come in, so that it can be nobody's loss to join them to another. */
export function isBareKey(directory: Directory, player: string, facts: AccountFacts): boolean {
	return (
		directory.accountsOf(player).length === 1 &&
		directory.labelOf(player) === undefined &&
		!directory.list.muted.includes(player) &&
		!facts.hasGames(player) &&
		!isInUse(directory, player, facts)
	);
}

function withKeyAt(list: AccountList, key: string, account: string): AccountList {
	const others = list.keys.filter((entry) => entry.key !== key);
	return {...list, keys: key === account ? others : [...others, {key, account}]};
}

/** Gives all that one account has to another, but for its key, its games and its joins. */
function withHeir(list: AccountList, from: string, to: string): AccountList {
	const moved = <Entry extends {account: string}>(entries: readonly Entry[]): Entry[] =>
		entries.map((entry) => (entry.account === from ? {...entry, account: to} : entry));
	const shared = (accounts: readonly string[]): readonly string[] =>
		accounts.includes(from) ? [...new Set([...accounts, to])] : accounts;
	return {
		...list,
		names: moved(list.names),
		passes: moved(list.passes),
		pupils: moved(list.pupils),
		banned: shared(list.banned),
		muted: shared(list.muted),
		handovers: [...list.handovers, {from, to, isProfileOnly: false}],
	};
}

/** Joins the player of a key to that of the account `into`. */
export function withLink(directory: Directory, key: string, into: string, facts: AccountFacts): AccountList {
	const {list} = directory;
	const account = directory.accountOf(key);
	const player = directory.playerOf(into);
	if (directory.playerOf(account) === player) {
		return list;
	}

	const accounts = directory.accountsOf(directory.playerOf(account));
	const hadGames = accounts.some(facts.hasGames);
	const wasInUse = accounts.length > 1 || isInUse(directory, account, facts);
	// A key that was unlinked from this player, and has not played since, gets its first account again.
	const mayReturn = directory.playerOf(key) === player && accounts.length === 1 && !hadGames;
	if (mayReturn && key === player && !wasInUse) {
		return withKeyAt(list, key, key);
	}

	if (mayReturn && key !== player && (!wasInUse || lastLinkOf(list, key)?.wasInUse)) {
		return withKeyAt(withHeir(list, account, key), key, key);
	}

	return {...list, links: [...list.links, {account, into, hadGames, wasInUse}]};
}

function lastLinkOf({links}: AccountList, account: string): Link | undefined {
	return links.findLast((link) => link.account === account);
}

function withoutLink(list: AccountList, link: Link): AccountList {
	return {...list, links: list.links.filter((other) => other !== link)};
}

function holds(list: AccountList, account: string, player: string): boolean {
	return new Directory(list).playerOf(account) === player;
}

/** The link that brought an account to its player: its own, or that of another key of the player that it was. */
function linkThatJoined(directory: Directory, account: string, player: string): Link | undefined {
	const {list} = directory;
	const accounts = directory.accountsOf(player);
	return (
		lastLinkOf(list, account) ??
		list.links.findLast(
			(link) => accounts.includes(link.account) && !holds(withoutLink(list, link), account, player),
		)
	);
}

/** Parts an account that is held only by the label that its key once had. */
function withoutOldLabel(list: AccountList, account: string, player: string): AccountList {
	const labels = list.labels
		.filter((label) => label.account !== account)
		.map((label) =>
			label.follows === account ? {...label, follows: label.account === player ? undefined : player} : label,
		);
	return {...list, labels};
}

/** Puts `heir` in the place of an account in every link, and leaves the account alone with the player. */
function withGamesLeft(parted: AccountList, account: string, heir: string, player: string): AccountList {
	const replaced = (id: string): string => (id === account ? heir : id);
	const links = parted.links.map((link) => ({
		...link,
		account: replaced(link.account),
		into: replaced(link.into),
	}));
	return {...parted, links: [...links, {account, into: player, hadGames: true, wasInUse: true}]};
}

/**
 * A key that was somebody's before it was joined takes back all that is theirs. Unless `games` says otherwise, the
 * games go with it if it had any by then. A game cannot change its account, so where they stay the key gets a new one.
 */
export function withoutKey(
	directory: Directory,
	key: string,
	games: KeyGames | undefined,
	facts: AccountFacts,
): AccountList {
	const {list} = directory;
	const account = directory.accountOf(key);
	const player = directory.playerOf(account);
	const heir = facts.newAccount();
	if (account === player) {
		// The key may be in the wrong hands, so a pass that it asked for ends with it.
		return {...withKeyAt(list, key, heir), passes: list.passes.filter(({askedBy}) => askedBy !== key)};
	}

	const link = linkThatJoined(directory, account, player);
	const parted = link ? withoutLink(list, link) : withoutOldLabel(list, account, player);
	// A label may still hold the account, and then its games cannot leave.
	const canPart = !holds(parted, account, player);
	const wasSomebody = link?.hadGames || (link?.wasInUse ?? isInUse(directory, account, facts));
	const takesGames = games === undefined ? link?.hadGames : games === 'go';
	if (canPart && (takesGames || (wasSomebody && !facts.hasGames(account)))) {
		return parted;
	}

	if (wasSomebody) {
		const left = canPart ? withGamesLeft(parted, account, heir, player) : list;
		return withKeyAt(withHeir(left, account, heir), key, heir);
	}

	// It was only a spare key, and any pass of its account is one that it asked for.
	return {
		...withKeyAt(list, key, heir),
		passes: list.passes.filter((pass) => pass.account !== account),
		handovers: [...list.handovers, {from: account, to: heir, isProfileOnly: true}],
	};
}

/** With no name, the player may choose their own again. */
export function withGivenName(
	{list}: Pick<Directory, 'list'>,
	player: string,
	name: string | undefined,
): AccountList {
	const others = list.names.filter(({account}) => account !== player);
	return {...list, names: name === undefined ? others : [...others, {account: player, name}]};
}

/** A player has one pass at most. With no hash, they are left with none. */
export function withPass(
	directory: Directory,
	account: string,
	hash: string | undefined,
	askedBy?: string,
): AccountList {
	const {list} = directory;
	const others = list.passes.filter(
		(pass) => directory.playerOf(pass.account) !== directory.playerOf(account),
	);
	return {...list, passes: hash === undefined ? others : [...others, {hash, account, askedBy}]};
}
