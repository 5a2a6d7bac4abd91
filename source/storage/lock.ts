import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import {threadId} from 'node:worker_threads';
import {errorCode, StorageError} from './errors.ts';

/** No holder needs this long, so an older lock was left by a machine that went down. */
const staleAfter = 10_000;
const giveUpAfter = 15_000;
const taken = new Set(['ENOTEMPTY', 'EEXIST', 'EPERM']);

function sleep(milliseconds: number): void {
	Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}

function hostName(): string {
	return encodeURIComponent(os.hostname());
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
	const [pid, , since, host] = ticket.split('@');
	const isRecent = Math.abs(Date.now() - Number(since)) < staleAfter;
	return !isRecent || (host === hostName() && !isRunning(Number(pid)));
}

/** Removes a folder only while it is empty, so that it never takes away another's lock. */
function removeIfEmpty(folder: string): void {
	try {
		fs.rmdirSync(folder);
	} catch {
		// Somebody else has taken it or removed it.
	}
}

function clearAbandoned(folder: string): void {
	let tickets: string[] = [];
	try {
		tickets = fs.readdirSync(folder);
	} catch {
		// Released in the meantime.
	}

	for (const ticket of tickets.filter((name) => name !== 'held' && isAbandoned(name))) {
		fs.rmSync(path.join(folder, ticket), {recursive: true, force: true});
	}
}

function tryToTake(locks: string, held: string): string | undefined {
	const ticket = [process.pid, threadId, Date.now(), hostName()].join('@');
	const claim = path.join(locks, ticket);
	fs.mkdirSync(path.join(claim, ticket), {recursive: true, mode: 0o700});
	try {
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
 * Runs `work` while no other process or thread holds the lock in the folder `locks`.
 *
 * The lock is a folder holding one ticket that names its holder. It arrives whole, by a rename that
 * fails while another ticket is there, so a killed holder's lock can be cleared at once and by name.
 */
export function withLock<Result>(locks: string, work: () => Result): Result {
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

	try {
		return work();
	} finally {
		removeIfEmpty(path.join(held, ticket));
		removeIfEmpty(held);
	}
}
