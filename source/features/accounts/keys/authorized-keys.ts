import fs from 'node:fs';
import {setImmediate as nextTurn} from 'node:timers/promises';
import type {Cancel} from '../../../common/clock.ts';
import type {Log} from '../../../common/log.ts';
import {decodeText} from '../../../common/text-files.ts';
import {errorCode} from '../../../storage/files/errors.ts';
import type {AuthorizedKeys, ListedKey} from './key-list.ts';
import {readKeyList} from './key-list.ts';

export const largestKeysFile = 8 * 1024 * 1024;
/** In milliseconds: how often the file is looked at, and how long it is read for before other work gets a turn. */
const lookMilliseconds = 500;
const sliceMilliseconds = 10;

type KeysWatcher = {
	onChange(keys: readonly ListedKey[]): void;
	/** The change has stood for a moment, so it is not an editor halfway through saving. */
	onSteady(): void;
};

export function whyUnreadable(file: string): string | undefined {
	try {
		fs.accessSync(file, fs.constants.R_OK);
		const stats = fs.statSync(file);
		if (!stats.isFile()) {
			return 'it is not a file';
		}

		return stats.size > largestKeysFile ? 'it is larger than 8 MB' : undefined;
	} catch (error) {
		return errorCode(error) === 'ENOENT' ? 'there is no such file' : 'permission was denied';
	}
}

/** An authorized keys file, read again whenever it has changed. While it cannot be read, it admits nobody. */
export class AuthorizedKeysFile {
	readonly #file: string;
	readonly #log: Log;
	/** Of the version that was last read, or else why the file could not be read. */
	#stamp: string | undefined;
	/** The reading of a long file, while that is under way. */
	#reading: Promise<void> | undefined;
	#watcher: KeysWatcher | undefined;
	#permits: AuthorizedKeys['permits'] = new Map();

	constructor(file: string, log: Log) {
		this.#file = file;
		this.#log = log;
	}

	/** Tells of the keys as they are now, and from then on of each change. An unreadable file is no change. */
	watch(watcher: KeysWatcher): Cancel {
		let seen: string | undefined;
		let told: string | undefined;
		this.#watcher = watcher;
		this.#stamp = undefined;
		this.#refresh();
		const timer = setInterval(() => {
			const stamp = this.#refresh();
			if (stamp !== undefined && !this.#reading && stamp === seen && stamp !== told) {
				told = stamp;
				watcher.onSteady();
			}

			seen = stamp;
		}, lookMilliseconds).unref();
		return (): void => clearInterval(timer);
	}

	/** By a key's id, as the file was last read. */
	find(id: string): ListedKey | undefined {
		return this.#permits.get(id);
	}

	/** Looks at the file first. A key that was admitted does not wait for a long file: it is disconnected if it has gone. */
	async permitFor(id: string): Promise<ListedKey | undefined> {
		this.#refresh();
		while (this.#reading && !this.find(id)) {
			await this.#reading;
		}

		return this.find(id);
	}

	/** Reads the file again if it has changed. Gives the stamp of its version, if it can be read. */
	#refresh(): string | undefined {
		let problem = whyUnreadable(this.#file);
		try {
			const stats = problem ? undefined : fs.statSync(this.#file);
			const stamp = stats && `${stats.ino} ${stats.ctimeMs} ${stats.size}`;
			if (stamp !== undefined && stamp !== this.#stamp) {
				this.#take(stamp, readKeyList(decodeText(fs.readFileSync(this.#file))));
			}

			if (stamp !== undefined) {
				return stamp;
			}
		} catch (error) {
			if (!(error instanceof Error && 'syscall' in error)) {
				throw error;
			}

			problem = 'it could not be read';
		}

		if (problem !== this.#stamp) {
			this.#stamp = problem;
			this.#permits = new Map();
			this.#reading = undefined;
			this.#report(`nobody is admitted, as ${problem}`);
		}

		return undefined;
	}

	/** Reads on for one slice of time. A newer version of the file takes the place of one that is still being read. */
	#take(stamp: string, reading: Generator<void, AuthorizedKeys>): void {
		this.#stamp = stamp;
		const deadline = performance.now() + sliceMilliseconds;
		let step = reading.next();
		while (!step.done && performance.now() < deadline) {
			step = reading.next();
		}

		if (!step.done) {
			this.#reading = nextTurn().then(() => (this.#stamp === stamp ? this.#take(stamp, reading) : undefined));
			return;
		}

		const {permits, problems} = step.value;
		[this.#reading, this.#permits] = [undefined, permits];
		for (const problem of [...problems, `${permits.size} admitted`]) {
			this.#report(problem);
		}

		this.#watcher?.onChange([...permits.values()]);
	}

	#report(sentence: string): void {
		this.#log(`authorized keys: ${sentence}`, {event: 'keys'});
	}
}
