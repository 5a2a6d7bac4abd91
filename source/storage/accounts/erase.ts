// Takes erased players out of the data folder. It can be begun again, however far it had come.

import fs from 'node:fs';
import path from 'node:path';
import {rebuildAccounts} from '../derived/derived-files.ts';
import type {LongWork} from '../derived/long-work.ts';
import type {Documents} from '../files/documents.ts';
import {errorCode} from '../files/errors.ts';
import {makeFolder, moveFile} from '../files/folders.ts';
import {fromStored, writeGame} from '../games/game-files.ts';
import {gameFormat} from '../games/game-format.ts';
import {orderLogFile, redactOrders} from '../server/order-log.ts';
import type {DataFolder} from '../store-part.ts';
import {type Erasure, erasedName} from './account-list.ts';
import {Names} from './name-index.ts';

type Change = (text: string) => string;
type Entry = {readonly name: string; readonly type: fs.Dirent};

const gameFile = /^(players\/[^/]+\/(playing|finished)|matches|correspondence)\/[^/]+\.json$/;
/** What was set aside, or left by an earlier release. No format tells where these have a name. */
const leftover = /\.(damaged-\d+|restored-\d+|lost|merged-[^/]+)$/;
const stagingFile = 'staging/battleship-next.json.redacted';

/** A pattern for any of some texts, also as JSON would spell them. */
function anyOf(texts: readonly string[]): string {
	const spellings = texts
		.flatMap((text) => [text, JSON.stringify(text).slice(1, -1)])
		.sort((one, other) => other.length - one.length)
		.map((text) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
	return spellings.join('|') || '(?!)';
}

function asWholeWords(texts: readonly string[]): RegExp {
	return new RegExp(`(?<![\\p{L}\\p{N}])(${anyOf(texts)})(?![\\p{L}\\p{N}])`, 'giu');
}

function entriesOf(documents: Documents, folder: string): Entry[] {
	return documents.typedEntries(folder).map((type) => ({name: path.posix.join(folder, type.name), type}));
}

function* filesAt(documents: Documents, {name, type}: Entry): Generator<string> {
	if (type.isFile()) {
		yield name;
	} else if (type.isDirectory()) {
		for (const entry of entriesOf(documents, name)) {
			yield* filesAt(documents, entry);
		}
	}
}

function* everyFile(folder: DataFolder, doing: string): Generator<string> {
	const {documents} = folder;
	const entries = entriesOf(documents, '').flatMap((entry) =>
		entry.name === 'players' ? entriesOf(documents, entry.name) : entry,
	);
	for (const entry of folder.withProgress(doing, entries)) {
		yield* filesAt(documents, entry);
	}
}

/** Empty for a file that has moved on since its folder was listed, as a game does when it ends. */
function readText(documents: Documents, file: string): string {
	try {
		return fs.readFileSync(documents.pathOf(file), 'utf8');
	} catch (error) {
		if (errorCode(error) !== 'ENOENT') {
			throw error;
		}

		return '';
	}
}

function changeText(documents: Documents, file: string, change: Change): void {
	const before = readText(documents, file);
	const after = change(before);
	if (after !== before) {
		documents.locked(() => {
			makeFolder(documents.pathOf('staging'));
			fs.writeFileSync(documents.pathOf(stagingFile), after, {mode: 0o600, flush: true});
			moveFile(documents.pathOf(stagingFile), documents.pathOf(file));
		});
	}
}

/** Opponents keep their copies. Writing a game leaves out the name of anybody who is erased. */
function eraseFromGame(documents: Documents, file: string, accounts: RegExp, redact: Change): void {
	const text = readText(documents, file);
	const isTheirs = text.search(accounts) >= 0;
	if (!isTheirs && redact(text) === text) {
		return;
	}

	const reading = documents.inspect(file, gameFormat);
	if (reading.state !== 'sound') {
		changeText(documents, file, redact);
	} else if (isTheirs) {
		writeGame(documents, file, fromStored(documents, reading.value));
	}
}

export function* erase(folder: DataFolder, erasure: Erasure): LongWork {
	const {documents} = folder;
	const [accounts, names] = [asWholeWords(erasure.accounts), asWholeWords(erasure.names)];
	// This finds more than those do, in a fraction of the time.
	const anyTrace = new RegExp(anyOf([...erasure.accounts, ...erasure.names]), 'iu');
	const redact = (text: string): string => text.replace(names, erasedName);
	function removeFolders(): void {
		for (const account of erasure.accounts) {
			documents.locked(() =>
				fs.rmSync(documents.pathOf(`players/${account}`), {recursive: true, force: true}),
			);
			folder.shared(Names).refresh(account);
		}
	}

	removeFolders();
	for (const file of everyFile(folder, 'Erasing from the games')) {
		if (gameFile.test(file) && anyTrace.test(readText(documents, file))) {
			eraseFromGame(documents, file, accounts, redact);
		}

		yield;
	}

	for (const part of folder.parts) {
		yield* part.erase?.(folder, erasure) ?? [];
	}

	yield* rebuildAccounts(folder, erasure.accounts);
	// The rebuild leaves an empty career.
	removeFolders();
	// These come last, since the steps above set aside what they find damaged.
	for (const file of everyFile(folder, 'Erasing from other files')) {
		if (file === orderLogFile) {
			changeText(documents, file, (text) => redactOrders(text, redact));
		} else if (leftover.test(file)) {
			changeText(documents, file, redact);
		}

		yield;
	}
}
