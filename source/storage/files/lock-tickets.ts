import os from 'node:os';
import {threadId} from 'node:worker_threads';
import {errorCode} from './errors.ts';

/** Who holds a lock, and since when. */
export type LockHolder = {readonly pid: number; readonly since: number; readonly isOnThisHost: boolean};

function hostName(): string {
	return encodeURIComponent(os.hostname());
}

/** A file name that stands for this thread, now. */
export function makeTicket(): string {
	return [process.pid, threadId, Date.now(), hostName()].join('@');
}

export function isTicket(name: string): boolean {
	return /^\d+@\d+@\d+@/.test(name);
}

export function readTicket(ticket: string): LockHolder {
	const [pid, , since, host] = ticket.split('@');
	return {pid: Number(pid), since: Number(since), isOnThisHost: host === hostName()};
}

export function isRunning(pid: number): boolean {
	try {
		process.kill(pid, 0);
		return true;
	} catch (error) {
		return errorCode(error) === 'EPERM';
	}
}
