import type {MutesView} from '../../protocol/lobby/views.ts';
import {mostMuted} from '../../storage/players/mutes.ts';
import type {Storage} from '../../storage/storage.ts';
import {storageCause} from '../resources.ts';

/** Somebody who can be muted. */
export type Speaker = {readonly handle: string; readonly view: {readonly name: string}};

/** Whose chat one player does not want. A guest's mutes, and mutes of a guest, last only until the player's last window closes. */
export class Mutes {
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

/** A player whose mutes cannot be read is let in without them. */
export async function loadMutes(player: string | undefined, storage: Storage): Promise<Mutes> {
	const mutes = new Mutes();
	const stored =
		player === undefined
			? undefined
			: await storage('mutes', player).catch((error: unknown) => void storageCause(error));
	mutes.set(stored?.isAll ?? false);
	for (const {id, name} of stored?.players ?? []) {
		mutes.set(true, {handle: id, view: {name}});
	}

	return mutes;
}
