import {factsOf} from '../../../storage/accounts/account-files.ts';
import type {AccountList, Label} from '../../../storage/accounts/account-list.ts';
import {directoryOf, saveAccounts} from '../../../storage/accounts/accounts-file.ts';
import type {LongWork} from '../../../storage/derived/long-work.ts';
import type {Documents} from '../../../storage/files/documents.ts';
import {FinishedGames} from '../../../storage/games/finished-games.ts';
import {readOpenOfPlayer} from '../../../storage/games/game-files.ts';
import {readProfile} from '../../../storage/players/profiles.ts';
import type {DataFolder} from '../../../storage/store-part.ts';
import {nameKey} from '../classes/matching.ts';

function withoutAccounts(
	list: AccountList,
	accounts: readonly string[],
	names: readonly string[],
): AccountList {
	const others = <Entry extends {readonly account: string}>(entries: readonly Entry[]): Entry[] =>
		entries.filter(({account}) => !accounts.includes(account));
	// Somebody else's key may once have had their label.
	const isTheirs = ({name}: Pick<Label, 'name'>): boolean => name !== undefined && names.includes(name);
	const labels = others(list.labels).map((label) => ({
		...label,
		name: !label.isListed && isTheirs(label) ? undefined : label.name,
		past: label.past?.filter((absence) => !isTheirs(absence)),
	}));
	return {
		...list,
		labels,
		links: others(list.links),
		names: others(list.names),
		numbered: others(list.numbered),
		passes: others(list.passes),
		pupils: others(list.pupils),
		erased: [...list.erased, ...accounts],
		pendingOperations: [...list.pendingOperations, {type: 'erase', accounts, names}],
	};
}

/** One write erases players for good, and records the work of taking them out of every other file. */
export class Eraser {
	readonly #documents: Documents;

	constructor({documents}: DataFolder) {
		this.#documents = documents;
	}

	/** With `classId`, that class goes too. */
	*erase(players: readonly string[], classId?: string): LongWork {
		const documents = this.#documents;
		const names = new Set<string>();
		for (const player of players) {
			yield* this.#gatherNames(player, names);
		}

		const directory = directoryOf(documents);
		const accounts = players.flatMap((player) => directory.accountsOf(player));
		const list = withoutAccounts(directory.list, accounts, [...names]);
		// A key that comes again is a newcomer's, though a ban holds.
		const keys = players.flatMap((player) =>
			directory.keysOf(player).map((key) => ({key, account: factsOf(documents).newAccount()})),
		);
		const banned = keys.filter(({key}) => directory.isBanned(directory.accountOf(key)));
		saveAccounts(documents, {
			...list,
			keys: [...list.keys.filter(({account}) => !accounts.includes(account)), ...keys],
			banned: [...list.banned, ...banned.map(({account}) => account)],
			classes: list.classes.filter(({id}) => id !== classId),
		});
	}

	/** Every name that a player is known to have had, with their address at school. */
	*#gatherNames(player: string, names: Set<string>): LongWork {
		const documents = this.#documents;
		const directory = directoryOf(documents);
		const accounts = directory.accountsOf(player);
		const {list} = directory;
		const isTheirs = ({account}: {readonly account: string}): boolean => accounts.includes(account);
		const known = [
			...accounts.map((account) => readProfile(documents, account).name),
			...[...list.names, ...list.numbered, ...list.labels].filter(isTheirs).map(({name}) => name),
			...list.pupils.filter(isTheirs).flatMap(({name, fullName, address}) => [name, fullName, address]),
		];
		for (const name of known.filter((text) => text !== undefined)) {
			// The admin may have typed `Ada Okafor` for `Okafor, Ada`.
			names.add(name).add(nameKey(name) || name);
		}

		for (const records of [readOpenOfPlayer(documents, player), new FinishedGames(documents, player)]) {
			for (const {contestants} of records) {
				for (const {name} of contestants.filter((one) => one.kind === 'player' && one.id === player)) {
					names.add(name);
				}

				yield;
			}
		}
	}
}
