import type {Clock} from '../common/clock.ts';
import type {Log} from '../common/log.ts';
import type {TimeZone} from '../common/time-zones.ts';
import type {Random} from '../engine/random/random.ts';
import type {WaysIn} from '../protocol/ways-in.ts';
import type {Solver} from '../solver/types.ts';
import {StorageError} from '../storage/files/errors.ts';
import type {StorageTransport} from '../storage/storage.ts';
import {connectStorage, type ServerStorage} from '../storage/storage.ts';

/** All that the host takes from outside, so that one process can hold many players and tests control time. */
export type Resources = {
	readonly storage: StorageTransport;
	readonly clock: Clock;
	/** Must not be guessable: it hides the ranked fleets. */
	readonly random: Random;
	/** A server has a lobby, and stops a ranked game for a failing disk, where a local one goes on unranked. */
	readonly isServer: boolean;
	/** A new line to the solver. */
	solver(): Solver;
	dailySeed(day: string): string;
	/** Where the daily board turns at midnight, and times are told. */
	readonly timeZone: TimeZone;
	readonly serverName?: string;
	/** Unset unless the server is listening. */
	readonly waysIn?: WaysIn;
	/** The admin has turned chat off. */
	readonly isChatOff?: boolean;
	/** Takes what storage had to tell, and gives what a player may see of it. */
	onNotice(notice: string): string;
	readonly log: Log;
	/** A bug in work that no connection is there to hear of. */
	onFault(error: unknown): void;
};

/** A line to all of a server's stores. What its calls come across goes to `tell`. */
export function connectServerStorage(
	resources: Resources,
	tell: (notice: string) => void = resources.onNotice,
): ServerStorage {
	if (!resources.isServer) {
		throw new Error("The local game has none of a server's stores");
	}

	return connectStorage(resources.storage, tell) as ServerStorage;
}

/** Why the disk refused. Any other error is a bug, and is thrown on. */
export function storageCause(error: unknown): string {
	if (error instanceof StorageError) {
		return error.message;
	}

	throw error;
}

/** For a `catch` round work that may be left undone if the disk refuses. */
export function ignoreStorageError(error: unknown): undefined {
	storageCause(error);
}
