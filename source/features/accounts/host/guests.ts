import type {Cancel} from '../../../common/clock.ts';
import type {HostParts} from '../../../host/context.ts';
import {storageCause} from '../../../host/resources.ts';
import type {ServerStorage} from '../../../storage/storage.ts';

const hour = 60 * 60 * 1000;

/** Keeps the accounts of the guests who are here, and clears away those that nobody will come back to. */
export class Guests {
	readonly #host: HostParts<ServerStorage>;
	/** A guest is listed once for each of their commands. */
	readonly #present: string[] = [];
	#cancelCleaning: Cancel | undefined;

	constructor(host: HostParts<ServerStorage>) {
		this.#host = host;
	}

	cleanEveryHour(): void {
		const {clock, onFault} = this.#host.resources;
		this.removeStale().catch(storageCause).catch(onFault);
		this.#cancelCleaning = clock.after(hour, () => this.cleanEveryHour());
	}

	async arrive(guest: string): Promise<void> {
		this.#present.push(guest);
		await this.#noteVisit(guest).catch(storageCause);
	}

	async leave(guest: string): Promise<void> {
		this.#present.splice(this.#present.indexOf(guest), 1);
		try {
			if (await this.#noteVisit(guest)) {
				await this.removeStale();
			}
		} catch (error) {
			storageCause(error);
		}
	}

	close(): void {
		this.#cancelCleaning?.();
	}

	#noteVisit(guest: string): Promise<boolean> {
		return this.#host.storage.guests.noteVisit(guest, this.#host.resources.clock.now());
	}

	removeStale(): Promise<void> {
		const {storage, resources, rooms} = this.#host;
		return storage.guests.removeStale(resources.clock.now(), [...this.#present, ...rooms.livePlayers]);
	}
}
