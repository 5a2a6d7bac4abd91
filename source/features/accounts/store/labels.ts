// How an edit of the keys file changes the account list. The edit is read as a whole: each listed key's games
// count for the label that it has now. The rest of this file decides where the games of an absent key belong:
// with the keys that shared its label, or, if an earlier file is put back, where they were then.

import {createHash} from 'node:crypto';
import type {AccountFacts, AccountList, Label, Link} from '../../../storage/accounts/account-list.ts';
import type {Directory} from '../../../storage/accounts/directory.ts';

/** A key of the keys file, by its id, with its label if it has one. */
export type KeyLabel = {readonly id: string; readonly player?: string};

/** The label that each listed account now has. */
type Listed = ReadonlyMap<string, string | undefined>;

type HasGames = AccountFacts['hasGames'];

const folded = (name: string | undefined): string | undefined => name?.toLowerCase();

function groupByName(labels: readonly Label[]): Map<string | undefined, Label[]> {
	const groups = new Map<string | undefined, Label[]>();
	for (const label of labels.filter(({name}) => name !== undefined)) {
		const group = groups.get(folded(label.name)) ?? [];
		group.push(label);
		groups.set(folded(label.name), group);
	}

	return groups;
}

/** A key that comes with an absent player's label replaces their lost key. One that had another label is only renamed. */
function withReplacements(labels: readonly Label[], old: ReadonlyMap<string, Label>): Label[] {
	const mayReplace = ({account, name, isListed}: Label): boolean => {
		const was = old.get(account);
		return isListed && (was?.name === undefined || (!was.isListed && folded(was.name) === folded(name)));
	};
	const newKeys = groupByName(labels.filter(mayReplace));
	return labels.map((label) =>
		label.isListed || label.follows !== undefined
			? label
			: {...label, follows: newKeys.get(folded(label.name))?.[0]?.account},
	);
}

/** Once a linked key is seen to carry its player's label, the label is what joins them. */
function withoutLabelLinks(list: AccountList, listed: Listed, old: ReadonlyMap<string, Label>): Link[] {
	return list.links.flatMap((link) => {
		const {mayBeLabel, ...settled} = link;
		const name = listed.get(link.account);
		if (!mayBeLabel || !listed.has(link.account)) {
			return link;
		}

		return name !== undefined && folded(name) === folded(old.get(link.into)?.name) ? [] : settled;
	});
}

/** An account's entry once the file has changed. `sharers` were listed with the label that it had. */
function updated(label: Label, sharers: readonly Label[], listed: Listed): Label {
	const {account, name, isListed, follows} = label;
	if (listed.has(account)) {
		return {account, name: listed.get(account), isListed: true};
	}

	const keeper = sharers.find((other) => folded(listed.get(other.account)) === folded(name));
	if (isListed) {
		// A key that has just left the file leaves its games with the keys that shared its label.
		const heir =
			keeper ??
			sharers.find((other) => listed.get(other.account) !== undefined) ??
			sharers.find((other) => !listed.has(other.account));
		return {
			account,
			name: (heir && listed.get(heir.account)) ?? name,
			isListed: false,
			follows: heir?.account === account ? undefined : heir?.account,
		};
	}

	if (follows === undefined || !listed.has(follows)) {
		return label;
	}

	// It takes a new name with the key that it follows, and stays behind if that key's label is taken off.
	const now = listed.get(follows);
	return now === undefined ? {...label, follows: keeper?.account} : {...label, name: now};
}

/** An account that comes to a label is the youngest there, so that the label's player keeps their id. */
function oldestFirst(labels: readonly Label[], old: ReadonlyMap<string, Label>, hasGames: HasGames): Label[] {
	const hasMoved = ({account, name, isListed}: Label): boolean =>
		isListed && folded(name) !== folded(old.get(account)?.name);
	const moved = labels.filter(hasMoved);
	return [
		...labels.filter((label) => !hasMoved(label)),
		...moved.filter(({account}) => hasGames(account)),
		...moved.filter(({account}) => !hasGames(account)),
	];
}

const versionsKept = 20;
const noFile = 'none';

function digestOf(lines: readonly KeyLabel[] | undefined): string {
	const sorted = lines?.map(({id, player = ''}) => `${id} ${player}`).sort();
	return sorted ? createHash('sha256').update(sorted.join('\n')).digest('hex').slice(0, 16) : noFile;
}

/** An absent key's label, as it stood at a version of the file that has been put back. */
function asAtVersion(label: Label, was: Label | undefined, version: number): Label {
	if (label.isListed || !was) {
		return label;
	}

	const then = was.past?.find(({upTo}) => upTo >= version) ?? (was.isListed ? undefined : was);
	return then ? {...label, name: then.name, follows: then.follows} : label;
}

/** The account list as these lines of the keys file make it. With no lines, the server has no such file. */
export function withLabels(
	directory: Directory,
	lines: readonly KeyLabel[] | undefined,
	hasGames: HasGames,
): AccountList {
	const {list} = directory;
	const known =
		list.versions.length > 0
			? list.versions
			: [{number: 0, digest: list.labels.length > 0 ? 'unknown' : noFile}];
	const {number: lastVersion = 0, digest: lastDigest} = known.at(-1) ?? {};
	const digest = digestOf(lines?.map(({id, player}) => ({id: directory.accountOf(id), player})));
	if (digest === lastDigest) {
		return list;
	}

	const listed = new Map<string, string | undefined>();
	for (const {id, player} of lines ?? []) {
		const account = directory.accountOf(id);
		listed.set(account, listed.get(account) ?? player);
	}

	const old = new Map(list.labels.map((label) => [label.account, label]));
	const sharers = groupByName(list.labels.filter(({isListed}) => isListed));
	const added = [...listed.keys()]
		.filter((account) => !old.has(account))
		.map((account): Label => ({account, isListed: false}));
	const labels = [...list.labels, ...added].map((label) =>
		updated(label, sharers.get(folded(label.name)) ?? [], listed),
	);

	// An empty file is more likely an editor halfway through saving than a file that has been put back.
	const putBack = lines?.length === 0 ? undefined : known.findLast((version) => version.digest === digest);
	const versions = [...known, {number: lastVersion + 1, digest}].slice(-versionsKept);
	const withPast = (label: Label): Label[] => {
		const was = old.get(label.account);
		const now = putBack ? asAtVersion(label, was, putBack.number) : label;
		const wasAbsent = was ? !was.isListed : hasGames(label.account);
		const hasChanged = now.isListed || now.name !== was?.name || now.follows !== was?.follows;
		const past = [
			...(was?.past ?? []),
			...(wasAbsent && hasChanged ? [{upTo: lastVersion, name: was?.name, follows: was?.follows}] : []),
		].filter(({upTo}) => upTo >= (versions[0]?.number ?? 0));
		if (past.length > 0) {
			return [{...now, past}];
		}

		return now.isListed || now.name !== undefined ? [{...now, past: undefined}] : [];
	};

	return {
		...list,
		versions,
		labels: withReplacements(oldestFirst(labels, old, hasGames), old).flatMap(withPast),
		links: withoutLabelLinks(list, listed, old),
	};
}

/** A sentence for each label that had to be numbered. */
export function numberedLabels(directory: Directory): string[] {
	return directory.list.numbered.flatMap(({account, name}) => {
		const label = directory.labelOf(account);
		return label === undefined
			? []
			: `the label ${label} plays as ${name}, since it could be taken for another player or a word of the game's`;
	});
}
