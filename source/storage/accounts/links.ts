// What the orders `link`, `unlink`, `rename`, `ban`, `mute` and `pass` do to the account list.

import type {AccountFacts, AccountList} from './account-list.ts';
import {Directory} from './directory.ts';

/** Whether the games that a key has played stay with its player when it is unlinked, or go with the key. */
export type KeyGames = 'stay' | 'go';

export function withLink(
	directory: Directory,
	key: string,
	player: string,
	{hasGames}: AccountFacts,
): AccountList {
	const {list} = directory;
	const account = directory.accountOf(key);
	if (directory.playerOf(account) === player) {
		return list;
	}

	const hadGames = directory.accountsOf(directory.playerOf(account)).some(hasGames);
	// A key that was unlinked from this player, and has not played since, gets its first account again.
	return directory.playerOf(key) === player && !hadGames
		? {...list, keys: list.keys.filter((entry) => entry.key !== key)}
		: {...list, links: [...list.links, {account, into: player, hadGames}]};
}

/** Parts an account from its player, with all the games that it has played. */
function withoutAccount({list}: Directory, account: string, player: string): AccountList {
	const link = list.links.findLast((other) => other.account === account);
	const labels = list.labels
		.filter((label) => link !== undefined || label.account !== account)
		.map((label) =>
			!link && label.follows === account
				? {...label, follows: label.account === player ? undefined : player}
				: label,
		);
	return {...list, labels, links: list.links.filter((other) => other !== link)};
}

/** Unless `games` says otherwise, they go with a key that had games of its own before it was linked. */
export function withoutKey(
	directory: Directory,
	key: string,
	games: KeyGames | undefined,
	{newAccount}: AccountFacts,
): AccountList {
	const {list} = directory;
	const account = directory.accountOf(key);
	const player = directory.playerOf(account);
	const hadGames = list.links.findLast((link) => link.account === account)?.hadGames;
	const takesGames = account !== player && (games === undefined ? hadGames : games === 'go');
	const parted = takesGames ? withoutAccount(directory, account, player) : undefined;
	// A label may still hold the account, and then only the key can leave.
	return parted && new Directory(parted).playerOf(account) !== player
		? parted
		: {...list, keys: [...list.keys.filter((entry) => entry.key !== key), {key, account: newAccount()}]};
}

/** With no name, the player may choose their own again. */
export function withGivenName({list}: Directory, player: string, name: string | undefined): AccountList {
	const others = list.names.filter(({account}) => account !== player);
	return {...list, names: name === undefined ? others : [...others, {account: player, name}]};
}

/** Bans or mutes all of a player's accounts, or lifts that. */
export function withPenalty(
	directory: Directory,
	penalty: Penalty,
	player: string,
	applies: boolean,
): AccountList {
	const accounts = directory.accountsOf(player);
	const others = directory.list[penalty].filter((account) => !accounts.includes(account));
	return {...directory.list, [penalty]: applies ? [...others, ...accounts] : others};
}

/** A player has one pass at most. With no hash, they are left with none. */
export function withPass(directory: Directory, account: string, hash: string | undefined): AccountList {
	const {list} = directory;
	const others = list.passes.filter(
		(pass) => directory.playerOf(pass.account) !== directory.playerOf(account),
	);
	return {...list, passes: hash === undefined ? others : [...others, {hash, account}]};
}

export type Penalty = 'banned' | 'muted';
