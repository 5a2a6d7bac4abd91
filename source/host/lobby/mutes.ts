import type {MutesView} from '../../protocol/lobby/views.ts';

/** Somebody who can be muted. */
type Speaker = {readonly handle: string; readonly view: {readonly name: string}};

const mostMuted = 100;

/** Whose chat one player does not want. It lasts until their last window closes. */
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
