import fs from 'node:fs';
import path from 'node:path';
import {errorCode, StorageError} from './errors.ts';
import {makeFolder, removeIfEmpty, sleep} from './folders.ts';
import {isRunning, isTicket, makeTicket, readTicket} from './lock-tickets.ts';

/** No holder needs this long, so an older lock was left by a machine that went down. */
const staleAfter = 10_000;
const giveUpAfter = 15_000;
const taken = new Set(['ENOTEMPTY', 'EEXIST', 'EPERM', 'EBUSY', 'EACCES']);

function isAbandoned(ticket: string): boolean {
	const {pid, since, isOnThisHost} = readTicket(ticket);
	const isRecent = Math.abs(Date.now() - since) < staleAfter;
	return !isRecent || (isOnThisHost && !isRunning(pid));
}

function clearAbandoned(folder: string): void {
	let tickets: string[] = [];
	try {
		tickets = fs.readdirSync(folder);
	} catch {
		// Released in the meantime.
	}

	for (const ticket of tickets.filter((name) => isTicket(name) && isAbandoned(name))) {
		fs.rmSync(path.join(folder, ticket), {recursive: true, force: true});
	}
}

function tryToTake(locks: string, held: string): string | undefined {
	const ticket = makeTicket();
	const claim = path.join(locks, ticket);
	makeFolder(locks);
	fs.mkdirSync(claim, {mode: 0o700});
	try {
		fs.closeSync(fs.openSync(path.join(claim, ticket), 'w'));
		fs.renameSync(claim, held);
		return ticket;
	} catch (error) {
		fs.rmSync(claim, {recursive: true, force: true});
		if (taken.has(errorCode(error))) {
			return undefined;
		}

		throw error;
	}
}

/**
 * Waits until no other process or thread holds the lock in the folder `locks`, and gives the way to release it.
 *
 * The lock is a folder holding one ticket that names its holder. It arrives whole, by a rename that
 * fails while another ticket is there, so a killed holder's lock can be cleared at once and by name.
 */
export function takeLock(locks: string): () => void {
	const held = path.join(locks, 'held');
	const deadline = Date.now() + giveUpAfter;
	let ticket = tryToTake(locks, held);
	while (!ticket) {
		if (Date.now() > deadline) {
			throw new StorageError('another copy of the game holds the lock');
		}

		clearAbandoned(locks);
		clearAbandoned(held);
		removeIfEmpty(held);
		sleep(2);
		ticket = tryToTake(locks, held);
	}

	const own = path.join(held, ticket);
	return (): void => {
		fs.rmSync(own, {force: true});
		removeIfEmpty(held);
	};
}

export function withLock<Result>(locks: string, work: () => Result): Result {
	const release = takeLock(locks);
	try {
		return work();
	} finally {
		release();
	}
}
