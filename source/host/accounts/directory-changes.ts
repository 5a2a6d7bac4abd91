import pLimit from 'p-limit';
import {atMost, type Cancel} from '../../common/clock.ts';
import type {ServerStorage} from '../../storage/storage.ts';
import type {DirectoryUpkeep, Service} from '../context.ts';
import {storageCause} from '../resources.ts';
import {type Renaming, showNewName} from './renaming.ts';

/** In milliseconds: how long a login waits for a change that is being written. */
const longestWait = 300;
/** In milliseconds: when a disk that refused is tried again. */
export const retryAfter = 10_000;

type Followers = readonly Pick<Service, 'followDirectory' | 'followNames'>[];

export class DirectoryChanges implements DirectoryUpkeep {
	readonly #host: Renaming & {readonly storage: ServerStorage};
	readonly #services: Followers;
	readonly #inTurn = pLimit(1);
	#lastWrite: Promise<unknown> = Promise.resolve();
	#cancelRetry: Cancel | undefined;
	#isClosed = false;

	constructor(host: Renaming & {readonly storage: ServerStorage}, services: Followers) {
		this.#host = host;
		this.#services = services;
	}

	async change(write: (storage: ServerStorage) => Promise<unknown>): Promise<string[]> {
		const written = write(this.#host.storage);
		this.#lastWrite = written.catch(() => undefined);
		await written;
		const cause = await this.catchUp();
		return cause === undefined
			? []
			: [`The order has taken effect, but the tables will follow only once that is possible: ${cause}.`];
	}

	async written(): Promise<void> {
		await atMost(this.#host.resources.clock, longestWait, this.#lastWrite);
	}

	async catchUp(): Promise<string | undefined> {
		const {clock, onFault} = this.#host.resources;
		try {
			await this.#inTurn(() => this.#follow());
			return undefined;
		} catch (error) {
			this.#cancelRetry?.();
			if (!this.#isClosed) {
				this.#cancelRetry = clock.after(retryAfter, () => this.catchUp().catch(onFault));
			}

			return storageCause(error);
		}
	}

	close(): void {
		this.#isClosed = true;
		this.#cancelRetry?.();
	}

	async #tellServices(): Promise<void> {
		for (const service of this.#services.toReversed()) {
			await service.followDirectory?.();
		}
	}

	async #follow(): Promise<void> {
		await this.#tellServices();
		const hasNewNames = await this.#updateNames();
		const hasNewTables = await this.#host.storage.directory.runPendingOperations();
		if (hasNewTables) {
			// Erasing has changed files that the services keep in memory.
			await this.#tellServices();
		}

		if (hasNewNames || hasNewTables) {
			this.#host.players.broadcast({}, [{type: 'scoresChanged'}]);
		}
	}

	/** Tells whether any has changed. */
	async #updateNames(): Promise<boolean> {
		const {storage, resources} = this.#host;
		const changes = await storage.nameChanges.apply();
		for (const {type, player, was, name} of changes) {
			if (type !== 'rename') {
				const verb =
					type === 'merge' ? 'is merged into' : 'is parted, and some of their games are now those of';
				resources.log(`${JSON.stringify(was)} ${verb} ${JSON.stringify(name)}`, {event: type, was, name});
			}

			showNewName(this.#host, player, type === 'rename' ? was : undefined, name);
		}

		if (changes.length > 0) {
			await Promise.all(this.#services.map((service) => service.followNames?.()));
		}

		return changes.length > 0;
	}
}
