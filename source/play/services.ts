import type {Random} from '../engine/random.ts';
import type {Solver} from '../solver/types.ts';
import {StorageError} from '../storage/errors.ts';
import type {Storage} from '../storage/storage.ts';
import type {Clock} from './clock.ts';
import type {Changes} from './observable.ts';

/** What every game needs from the world. */
export type World = {
	readonly storage: Storage;
	readonly clock: Clock;
	/** Must not be guessable: it hides the ranked fleets. */
	readonly random: Random;
	/** Announces that a table may have changed. */
	readonly scoreChanges: Changes;
};

/** What one player's session needs besides. */
export type Services = World & {
	readonly solver: Solver;
	dailySeed(day: string): string;
};

/** Why the disk refused. Any other error is a bug, and is thrown on. */
export function storageCause(error: unknown): string {
	if (error instanceof StorageError) {
		return error.message;
	}

	throw error;
}
