import {syncFolder, syncFolderAside} from './folders.ts';
import {takeLock, withLock} from './lock.ts';

/**
 * Calls that a server's thread answers one straight after another. They share one hold of the lock, and
 * need not wait for each other's last sync. Outside `run`, each call does both for itself.
 */
export class WriteBatch {
	#isRunning = false;
	#release: (() => void) | undefined;
	readonly #syncs: Promise<void>[] = [];

	run(calls: () => void): void {
		this.#isRunning = true;
		try {
			calls();
		} finally {
			this.#isRunning = false;
			this.#unlock();
		}
	}

	withLock<Result>(locks: string, work: () => Result): Result {
		if (!this.#isRunning) {
			return withLock(locks, work);
		}

		this.#release ??= takeLock(locks);
		return work();
	}

	/** For a change that no other depends on. */
	readonly syncLast = (folder: string): void => {
		if (this.#isRunning) {
			this.#syncs.push(syncFolderAside(folder));
		} else {
			syncFolder(folder);
		}
	};

	/** What the latest call must wait for before it is answered. */
	takeSyncs(): Promise<void>[] {
		return this.#syncs.splice(0);
	}

	#unlock(): void {
		try {
			this.#release?.();
		} catch {
			// The calls have been done, and a lock that is left behind is cleared once it is stale.
		}

		this.#release = undefined;
	}
}
