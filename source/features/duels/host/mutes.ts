import type {Player} from '../../../host/accounts/player.ts';
import {ignoreStorageError} from '../../../host/resources.ts';
import type {ServerStorage} from '../../../storage/storage.ts';
import {mostMuted} from '../store/mutes.ts';
import type {MutesView} from '../views.ts';

/** Somebody who can be muted. */
export type Speaker = {readonly handle: string; readonly view: {readonly name: string}};

/** Whose chat one player does not want. */
class Mutes {
	#isAll = false;
	/** Names, by handle. */
	readonly #muted = new Map<string, string>();

	get view(): MutesView {
		return {isAll: this.#isAll, names: [...this.#muted.values()]};
	}

	/** Whether they are muted by name, which turns their challenges away too. */
	has(speaker: Speaker): boolean {
		return this.#muted.size > 0 && this.#muted.has(speaker.handle);
	}

	hears(speaker: Speaker): boolean {
		return !this.#isAll && !this.has(speaker);
	}

	/** For one speaker, or else for everybody. */
	set(isMuted: boolean, speaker?: Speaker): void {
		if (!speaker) {
			this.#isAll = isMuted;
		} else if (isMuted) {
			this.#muted.set(speaker.handle, speaker.view.name);
		} else {
			this.#muted.delete(speaker.handle);
		}

		for (const oldest of [...this.#muted.keys()].slice(0, -mostMuted)) {
			this.#muted.delete(oldest);
		}
	}
}

const byPlayer = new WeakMap<Player, Mutes>();

export function mutesOf(player: Player): Mutes {
	const mutes = byPlayer.get(player) ?? new Mutes();
	byPlayer.set(player, mutes);
	return mutes;
}

/** A player whose mutes cannot be read is let in without them. */
export async function loadMutes(player: Player, storage: ServerStorage): Promise<void> {
	const stored = await storage.mutes.ofPlayer(player.id).catch(ignoreStorageError);
	const mutes = mutesOf(player);
	mutes.set(stored?.isAll ?? false);
	for (const {id, name} of stored?.players ?? []) {
		mutes.set(true, {handle: id, view: {name}});
	}
}
