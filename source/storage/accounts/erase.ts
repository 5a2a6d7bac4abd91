// Takes erased players out of the data folder. It can be begun again, however far it had come.

import fs from 'node:fs';
import {rebuildAccounts} from '../derived/derived-files.ts';
import type {LongWork} from '../derived/long-work.ts';
import type {Documents} from '../files/documents.ts';
import {makeFolder, moveFile} from '../files/folders.ts';
import {fromStored, writeGame} from '../games/game-files.ts';
import {gameFormat} from '../games/game-format.ts';
import {orderLogFile, redactOrders} from '../server/order-log.ts';
import type {DataFolder} from '../store-part.ts';
import {type Erasure, erasedName} from './account-list.ts';
import {Names} from './name-index.ts';

type Change = (text: string) => string;

const gameFile = /^(players\/[^/]+\/(playing|finished)|matches|correspondence)\/[^/]+\.json$/;
/** What was set aside, or left by an earlier release. No format tells where these have a name. */
const leftover = /\.(damaged-\d+|restored-\d+|lost|merged-[^/]+)$/;
const stagingFile = 'staging/battleship-next.json.redacted';

/** Finds any of some texts as whole words, in any case, and as JSON would spell them. */
function anyOf(texts: readonly string[]): RegExp {
	const spellings = texts
		.flatMap((text) => [text, JSON.stringify(text).slice(1, -1)])
		.sort((one, other) => other.length - one.length)
		.map((text) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
	return new RegExp(`(?<![\\p{L}\\p{N}])(${spellings.join('|') || '(?!)'})(?![\\p{L}\\p{N}])`, 'giu');
}

function* filesIn(documents: Documents, folder: string): Generator<string> {
	for (const entry of documents.entries(folder)) {
		yield* filesAt(documents, `${folder}/${entry}`);
	}
}

function* filesAt(documents: Documents, name: string): Generator<string> {
	const stats = fs.lstatSync(documents.pathOf(name), {throwIfNoEntry: false});
	if (stats?.isDirectory()) {
		yield* filesIn(documents, name);
	} else if (stats?.isFile()) {
		yield name;
	}
}

function* everyFile(folder: DataFolder, doing: string): Generator<string> {
	const {documents} = folder;
	const names = documents
		.entries('')
		.flatMap((name) => (name === 'players' ? documents.entries(name).map((id) => `${name}/${id}`) : name));
	for (const name of folder.withProgress(doing, names)) {
		yield* filesAt(documents, name);
	}
}

function changeText(documents: Documents, file: string, change: Change): void {
	const before = fs.readFileSync(documents.pathOf(file), 'utf8');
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
	const text = fs.readFileSync(documents.pathOf(file), 'utf8');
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
	const [accounts, names] = [anyOf(erasure.accounts), anyOf(erasure.names)];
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
		if (gameFile.test(file)) {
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
