import {currentName} from '../accounts/names.ts';
import type {Documents} from '../files/documents.ts';
import {readMutes, setMuted} from '../players/mutes.ts';
import type {DataFolder} from '../store-part.ts';

/** Whom each player has muted. */
export class MuteStore {
	readonly #documents: Documents;

	constructor(folder: DataFolder) {
		this.#documents = folder.documents;
	}

	ofPlayer(player: string): {isAll: boolean; players: {id: string; name: string}[]} {
		const {isAll, players} = readMutes(this.#documents, player);
		return {isAll, players: players.map((id) => ({id, name: currentName(this.#documents, id) ?? id}))};
	}

	setMuted(player: string, isMuted: boolean, other?: string): void {
		this.#documents.locked(() => setMuted(this.#documents, player, isMuted, other));
	}
}
