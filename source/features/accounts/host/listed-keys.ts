import type {Cancel} from '../../../common/clock.ts';
import {retryAfter} from '../../../host/accounts/directory-changes.ts';
import type {HostParts} from '../../../host/context.ts';
import {storageCause} from '../../../host/resources.ts';
import type {ServerStorage} from '../../../storage/storage.ts';
import type {AuthorizedKeysFile} from '../keys/authorized-keys.ts';
import type {KeyLabel} from '../store/labels.ts';

/** A server's keys file, if it has one, whose labels the directory follows. */
export class ListedKeys {
	file: AuthorizedKeysFile | undefined;
	readonly #host: HostParts<ServerStorage>;
	#stopWatching: Cancel | undefined;
	#cancelRetry: Cancel | undefined;
	#isClosed = false;

	constructor(host: HostParts<ServerStorage>) {
		this.#host = host;
	}

	admits(key: string): boolean {
		return !this.file || this.file.find(key) !== undefined;
	}

	/** This also finishes what a kill cut short, and reads the names before the first newcomer needs them. */
	follow(onSteady: () => void): void {
		const {directory, resources} = this.#host;
		if (!this.file) {
			this.setLabels(undefined).catch(resources.onFault);
			return;
		}

		directory.catchUp().catch(resources.onFault);
		this.#stopWatching = this.file.watch({
			onChange: (keys) => this.setLabels(keys).catch(resources.onFault),
			onSteady,
		});
	}

	/** If the disk refuses, everybody stays who they were until it is tried again. */
	async setLabels(lines: readonly KeyLabel[] | undefined): Promise<void> {
		const {clock, log, onFault} = this.#host.resources;
		this.#cancelRetry?.();
		try {
			await this.#host.directory.change(async ({accounts}) => {
				await accounts.setLabels(lines?.map(({id, player}) => ({id, player})));
				for (const sentence of await accounts.numberedLabels()) {
					log(`authorized keys: ${sentence}`, {event: 'keys'});
				}
			});
		} catch (error) {
			log(`authorized keys: the labels could not be taken in: ${storageCause(error)}`, {event: 'keys'});
			if (!this.#isClosed) {
				this.#cancelRetry = clock.after(retryAfter, () => this.setLabels(lines).catch(onFault));
			}
		}
	}

	close(): void {
		this.#isClosed = true;
		this.#stopWatching?.();
		this.#cancelRetry?.();
	}
}
