import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import {threadId} from 'node:worker_threads';
import {errorCode, StorageError} from './errors.ts';
import {makeFolder, removeFile, removeIfEmpty, sleep} from './folders.ts';

/** No holder needs this long, so an older lock was left by a machine that went down. */
const staleAfter = 10_000;
const giveUpAfter = 15_000;
const retryAfter = 2;
/** Whoever wanted the lock and has not come for it by now has stopped waiting. */
const longestTurnKept = 100;
const taken = new Set(['ENOTEMPTY', 'EEXIST', 'EPERM', 'EBUSY', 'EACCES']);

/** Who holds a lock, and since when. */
type LockHolder = {readonly pid: number; readonly since: number; readonly isOnThisHost: boolean};

function hostName(): string {
	return encodeURIComponent(os.hostname());
}

/** A file name that stands for this thread, now. */
function makeTicket(): string {
	return [process.pid, threadId, Date.now(), hostName()].join('@');
}

function isTicket(name: string): boolean {
	return /^\d+@\d+@\d+@/.test(name);
}

function readTicket(ticket: string): LockHolder {
	const [pid, , since, host] = ticket.split('@');
	return {pid: Number(pid), since: Number(since), isOnThisHost: host === hostName()};
}

function isRunning(pid: number): boolean {
	try {
		process.kill(pid, 0);
		return true;
	} catch (error) {
		return errorCode(error) === 'EPERM';
	}
}

function isAbandoned(ticket: string): boolean {
	const {pid, since, isOnThisHost} = readTicket(ticket);
	const isRecent = Math.abs(Date.now() - since) < staleAfter;
	return !isRecent || (isOnThisHost && !isRunning(pid));
}

function abandonedTickets(folder: string): string[] {
	try {
		return fs.readdirSync(folder).filter((name) => isTicket(name) && isAbandoned(name));
	} catch {
		// Released in the meantime.
		return [];
	}
}

/** A claim is a folder named after the one ticket in it, on its way to becoming the lock. */
function removeClaim(locks: string, ticket: string): void {
	removeFile(path.join(locks, ticket, ticket));
	removeIfEmpty(path.join(locks, ticket));
}

function clearAbandoned(locks: string, held: string): void {
	for (const ticket of abandonedTickets(locks)) {
		removeClaim(locks, ticket);
	}

	for (const ticket of abandonedTickets(held)) {
		removeFile(path.join(held, ticket));
	}

	removeIfEmpty(held);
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
		removeClaim(locks, ticket);
		if (taken.has(errorCode(error))) {
			return undefined;
		}

		throw error;
	}
}

/** A busy server takes the lock again the moment that it gives it up, so others would never find it free. */
function letWaiterGoFirst(wanted: string): void {
	for (let waited = 0; fs.existsSync(wanted); waited += retryAfter) {
		if (waited >= longestTurnKept) {
			removeIfEmpty(wanted);
			return;
		}

		sleep(retryAfter);
	}
}

function markWanted(wanted: string): void {
	try {
		// With `recursive`, it would fail if another waiter removed the folder just then.
		fs.mkdirSync(wanted, {mode: 0o700});
	} catch (error) {
		if (errorCode(error) !== 'EEXIST') {
			throw error;
		}
	}
}

/** The folder `wanted` stands for as long as this waits. */
function waitToTake(locks: string, held: string, wanted: string): string {
	const deadline = Date.now() + giveUpAfter;
	try {
		while (Date.now() <= deadline) {
			markWanted(wanted);
			clearAbandoned(locks, held);
			sleep(retryAfter);
			const ticket = tryToTake(locks, held);
			if (ticket) {
				return ticket;
			}
		}
	} finally {
		removeIfEmpty(wanted);
	}

	throw new StorageError('another copy of the game holds the lock');
}

/**
 * Waits until no other process or thread holds the lock in the folder `locks`, and gives the way to release it.
 *
 * The lock is a folder holding one ticket that names its holder. It arrives whole, by a rename that
 * fails while another ticket is there, so a killed holder's lock can be cleared at once and by name.
 */
export function takeLock(locks: string): () => void {
	const held = path.join(locks, 'held');
	const wanted = path.join(locks, 'wanted');
	letWaiterGoFirst(wanted);
	const ticket = tryToTake(locks, held) ?? waitToTake(locks, held, wanted);
	const own = path.join(held, ticket);
	return (): void => {
		removeFile(own);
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
