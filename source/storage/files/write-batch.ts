import {syncDataAside, syncFolder, syncFolderAside} from './folders.ts';
import {takeLock, withLock} from './lock.ts';

/** Taking the lock costs more than saving a shot, so it is kept this long. No other process gets it meanwhile. */
const holdMilliseconds = 50;

/**
 * Calls that a server's thread answers one straight after another. They share one hold of the lock, and
 * need not wait for each other's last sync. Outside `run`, each call does both for itself.
 */
export class WriteBatch {
	#isRunning = false;
	#hold: {readonly release: () => void; readonly timer: NodeJS.Timeout} | undefined;
	readonly #syncs: Promise<void>[] = [];

	get isRunning(): boolean {
		return this.#isRunning;
	}

	run(calls: () => void): void {
		this.#isRunning = true;
		try {
			calls();
		} finally {
			this.#isRunning = false;
		}
	}

	withLock<Result>(locks: string, work: () => Result): Result {
		if (this.#isRunning) {
			this.#hold ??= {release: takeLock(locks), timer: setTimeout(() => this.unlock(), holdMilliseconds)};
		}

		return this.#hold ? work() : withLock(locks, work);
	}

	/** For a change that no other depends on. */
	readonly syncLast = (folder: string): void => {
		if (this.#isRunning) {
			this.#syncs.push(syncFolderAside(folder));
		} else {
			syncFolder(folder);
		}
	};

	/** For such a change to a file that is still open. It closes the file. */
	syncOpenFile(descriptor: number): void {
		this.#syncs.push(syncDataAside(descriptor));
	}

	/** What the latest call must wait for before it is answered. */
	takeSyncs(): Promise<void>[] {
		return this.#syncs.splice(0);
	}

	unlock(): void {
		clearTimeout(this.#hold?.timer);
		try {
			this.#hold?.release();
		} catch {
			// The calls have been done, and a lock that is left behind is cleared once it is stale.
		}

		this.#hold = undefined;
	}
}
