import fs from 'node:fs';
import type {Cancel} from '../../common/clock.ts';
import type {Log} from '../../common/log.ts';
import {type AuthorizedKeys, decodeKeyFile, type ListedKey, parseAuthorizedKeys} from './key-list.ts';

const largestFile = 8 * 1024 * 1024;
const lookMilliseconds = 500;

export type KeysWatcher = {
	onChange(keys: readonly ListedKey[]): void;
	/** The change has stood for a moment, so it is not an editor halfway through saving. */
	onSteady(): void;
};

/** An authorized keys file, read again whenever it has changed. While it cannot be read, it admits nobody. */
export class AuthorizedKeysFile {
	readonly #file: string;
	readonly #log: Log;
	#stamp = '';
	#watcher: KeysWatcher | undefined;
	#permits: AuthorizedKeys['permits'] = new Map();

	constructor(file: string, log: Log) {
		this.#file = file;
		this.#log = log;
	}

	/** Why the file cannot be read, if it cannot. */
	problem(): string | undefined {
		try {
			fs.accessSync(this.#file, fs.constants.R_OK);
			const stats = fs.statSync(this.#file);
			return !stats.isFile()
				? 'it is not a file'
				: stats.size > largestFile
					? 'it is larger than 8 MB'
					: undefined;
		} catch (error) {
			return (error as NodeJS.ErrnoException).code === 'ENOENT'
				? 'there is no such file'
				: 'permission was denied';
		}
	}

	/** Tells of the keys as they are now, and from then on of each change. An unreadable file is no change. */
	watch(watcher: KeysWatcher): Cancel {
		let [seen, told] = ['', ''];
		this.#watcher = watcher;
		this.#stamp = '';
		this.#refresh();
		const timer = setInterval(() => {
			const stamp = this.#refresh();
			if (stamp !== undefined && stamp === seen && stamp !== told) {
				told = stamp;
				watcher.onSteady();
			}

			seen = stamp ?? '';
		}, lookMilliseconds).unref();
		return (): void => clearInterval(timer);
	}

	permitFor(fingerprint: string): ListedKey | undefined {
		this.#refresh();
		return this.#permits.get(fingerprint);
	}

	/** Gives what tells this version of the file from others, if it can be read. */
	#refresh(): string | undefined {
		let problem = this.problem();
		try {
			const stats = problem ? undefined : fs.statSync(this.#file);
			const stamp = stats && `${stats.ino} ${stats.ctimeMs} ${stats.size}`;
			if (stamp !== undefined && stamp !== this.#stamp) {
				this.#take(stamp, fs.readFileSync(this.#file));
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
			[this.#stamp, this.#permits] = [problem ?? '', new Map()];
			this.#report(`nobody is admitted, as ${problem}`);
		}

		return undefined;
	}

	#take(stamp: string, bytes: Buffer): void {
		const {permits, problems} = parseAuthorizedKeys(decodeKeyFile(bytes));
		[this.#stamp, this.#permits] = [stamp, permits];
		for (const problem of [...problems, `${permits.size} admitted`]) {
			this.#report(problem);
		}

		this.#watcher?.onChange([...permits.values()]);
	}

	#report(sentence: string): void {
		this.#log(`authorized keys: ${sentence}`, {event: 'keys'});
	}
}
