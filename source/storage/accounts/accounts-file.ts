import * as z from 'zod/mini';
import {identifier, identifierPattern, label, time, whole} from '../../common/schemas.ts';
import type {Documents} from '../files/documents.ts';
import {StorageError} from '../files/errors.ts';
import type {Format, Upgrade} from '../files/format.ts';
import {defineFormat, fieldsOf} from '../files/format.ts';
import {adviceFor, isLost, noteVitalFiles} from '../server/lost-files.ts';
import type {AccountList} from './account-list.ts';
import {firstClass, keylessPrefix, noAccounts} from './account-list.ts';
import {Directory} from './directory.ts';

const accountsFile = 'roster.json';

type Format1 = {
	readonly keys: readonly {readonly key: string; readonly player: string}[];
	readonly labels: readonly {readonly name: string; readonly player: string; readonly isListed: boolean}[];
	readonly chores: readonly (
		| {readonly type: 'merge'; readonly from: string; readonly into: string}
		| {readonly type: 'strike'}
	)[];
};

/** Format 1 moved a joined player's games into the other's folder. A move that was cut short needs no finishing. */
const fromFormat1: Upgrade = (content) => {
	if (
		![content.keys, content.labels, content.chores].every(
			(list) => Array.isArray(list) && list.every(Boolean),
		)
	) {
		return {};
	}

	const {keys, labels, chores} = content as Format1;
	const merges = chores.filter((chore) => chore.type === 'merge');
	// Such a key was given to somebody else, while the account with its id kept its games.
	const players = new Set([...keys, ...labels].map(({player}) => player));
	const joined = keys.filter(({key}) => !players.has(key));
	const unjoined = merges.filter(({from}) => !joined.some(({key}) => key === from));
	return {
		...content,
		keys: keys.filter(({key}) => players.has(key)).map(({player, ...rest}) => ({...rest, account: player})),
		links: [
			...joined.map(({key, player, ...rest}) => ({
				...rest,
				account: key,
				into: player,
				hadGames: merges.some(({from}) => from === key),
				mayBeLabel: true,
			})),
			...unjoined.map(({from, into}) => ({account: from, into, hadGames: true})),
		],
		labels: labels.map(({player, ...rest}) => ({...rest, account: player})),
		versions: [],
		names: [],
		passes: [],
		pupils: [],
		muted: [],
		chores: chores.map((chore) =>
			chore.type === 'merge' ? {type: 'rebuild', accounts: [chore.from, chore.into]} : chore,
		),
	};
};

/** Whether a class list or a PIN has made any account, which then has a pass and no key. */
function hasPupils({pupils, passes, keys}: Record<string, unknown>): boolean {
	const accountsOf = (entries: unknown): unknown[] =>
		Array.isArray(entries) ? entries.map((entry) => fieldsOf(entry).account) : [];
	const withKeys = accountsOf(keys);
	const isKeyless = (account: unknown): boolean =>
		String(account).startsWith(keylessPrefix) && !withKeys.includes(account);
	return accountsOf(pupils).length > 0 || accountsOf(passes).some(isKeyless);
}

function inFirstClass(pupils: unknown): Record<string, unknown> {
	if (!Array.isArray(pupils) || pupils.length === 0) {
		return {classes: []};
	}

	return {
		classes: [firstClass],
		pupils: pupils.map((pupil) => ({...fieldsOf(pupil), classId: firstClass.id})),
	};
}

/** No release recorded where its keys file was, so a folder that had one must not come up open without it. */
function hadKeysFile({labels}: Record<string, unknown>): boolean {
	return Array.isArray(labels) && labels.some((label) => fieldsOf(label).isListed === true);
}

const fromFormat2: Upgrade = ({chores, ...content}) => ({
	...content,
	...inFirstClass(content.pupils),
	erased: [],
	pendingOperations: chores,
	numbered: [],
	isClosed: hasPupils(content) || hadKeysFile(content),
	handovers: [],
});

const accountsFormat: Format<AccountList> = defineFormat(
	() => {
		const account = identifier();
		const absence = {name: z.optional(label()), follows: z.optional(account)};
		return z.strictObject({
			keys: z.array(z.strictObject({key: identifier(), account})),
			links: z.array(
				z.strictObject({
					account,
					into: account,
					hadGames: z.boolean(),
					wasInUse: z.optional(z.boolean()),
					mayBeLabel: z.optional(z.boolean()),
				}),
			),
			labels: z.array(
				z.strictObject({
					account,
					...absence,
					isListed: z.boolean(),
					past: z.optional(z.array(z.strictObject({...absence, upTo: whole()}))),
				}),
			),
			versions: z.array(z.strictObject({number: whole(), digest: identifier()})),

			names: z.array(z.strictObject({account, name: label()})),
			numbered: z.array(z.strictObject({account, name: label()})),
			passes: z.array(z.strictObject({hash: identifier(), account, askedBy: z.optional(identifier())})),
			classes: z.array(z.strictObject({id: identifier(), name: label()})),
			pupils: z.array(
				z.strictObject({
					account,
					fullName: label(),
					name: label(),
					classId: identifier(),
					listedAt: z.optional(time()),
					since: z.optional(time()),
					schoolId: z.optional(label()),
					address: z.optional(label()),
				}),
			),
			erased: z.array(account),
			banned: z.array(account),
			muted: z.array(account),
			isClosed: z.boolean(),
			handovers: z.array(z.strictObject({from: account, to: account, isProfileOnly: z.boolean()})),
			pendingOperations: z.array(
				z.discriminatedUnion('type', [
					z.strictObject({type: z.literal('erase'), accounts: z.array(account), names: z.array(label())}),
					z.strictObject({type: z.literal('rebuild'), accounts: z.array(account)}),
					z.strictObject({
						type: z.literal('strike'),
						game: identifier(),
						players: z.array(account),
						isStruck: z.boolean(),
					}),
				]),
			),
		});
	},
	{isLarge: true, upgrades: [fromFormat1, fromFormat2]},
);

/** Every game that is read asks who its players are. Only the process that has claimed the folder changes that. */
const directories = new WeakMap<Documents, {readonly first: Directory; latest: Directory}>();

/** Nothing stands in for a damaged or lost list: that would lift every ban, and part players from their games. */
function readAccounts(documents: Documents): AccountList {
	if (!documents.exists(accountsFile) && !isLost(documents, accountsFile)) {
		return noAccounts;
	}

	const reading = documents.inspect(accountsFile, accountsFormat);
	switch (reading.state) {
		case 'sound':
			return reading.value;
		case 'closed':
			throw new StorageError(`${accountsFile} was left alone: ${reading.cause}`);
		case 'missing':
		case 'damaged':
			throw new StorageError(
				`${accountsFile} is ${reading.state}; ${adviceFor(accountsFile, reading.state, 'start with no passes, linked keys or bans')}`,
			);
	}
}

function directoriesOf(documents: Documents): {readonly first: Directory; latest: Directory} {
	let known = directories.get(documents);
	if (!known) {
		const first = new Directory(readAccounts(documents));
		known = {first, latest: first};
		directories.set(documents, known);
	}

	return known;
}

export function directoryOf(documents: Documents): Directory {
	return directoriesOf(documents).latest;
}

/** The accounts as this process found them. */
export function firstDirectoryOf(documents: Documents): Directory {
	return directoriesOf(documents).first;
}

/** As they would be written. Most changes leave most fields the very same. */
function isSameList(one: AccountList, other: AccountList): boolean {
	return (Object.keys(one) as (keyof AccountList)[]).every(
		(field) => one[field] === other[field] || JSON.stringify(one[field]) === JSON.stringify(other[field]),
	);
}

/** This one write is what makes an order take effect. If it throws, nothing has changed. */
export function saveDirectory(documents: Documents, directory: Directory): void {
	if (!isSameList(directory.list, directoryOf(documents).list)) {
		documents.write(accountsFile, accountsFormat, directory.list);
		directoriesOf(documents).latest = directory;
		noteVitalFiles(documents);
	}
}

export function saveAccounts(documents: Documents, list: AccountList): void {
	saveDirectory(documents, new Directory(list));
}

/** The players who have anything stored. */
export function storedPlayers(documents: Documents): string[] {
	const directory = directoryOf(documents);
	const accounts = documents
		.entries('players')
		.filter((account) => identifierPattern.test(account) && !directory.isErased(account));
	return [...new Set(accounts.map((account) => directory.playerOf(account)))];
}
