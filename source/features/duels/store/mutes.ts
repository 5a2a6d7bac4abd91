import * as z from 'zod/mini';
import {identifier} from '../../../common/schemas.ts';
import {directoryOf} from '../../../storage/accounts/accounts-file.ts';
import {currentName} from '../../../storage/accounts/names.ts';
import type {Documents} from '../../../storage/files/documents.ts';
import type {Format} from '../../../storage/files/format.ts';
import {defineFormat} from '../../../storage/files/format.ts';
import type {DataFolder} from '../../../storage/store-part.ts';

/** Whose chat and challenges a player does not want. `isAll` is for chat alone. */
type StoredMutes = {readonly isAll: boolean; readonly players: readonly string[]};

export const mostMuted = 100;

const mutesFormat: Format<StoredMutes> = defineFormat(() =>
	z.strictObject({isAll: z.boolean(), players: z.array(identifier())}),
);

const noMutes: StoredMutes = {isAll: false, players: []};

function mutesFile(account: string): string {
	return `players/${account}/mutes.json`;
}

/** Those of all of a player's accounts. A mute follows an account that is joined to another. */
function readMutes(documents: Documents, player: string): StoredMutes {
	const directory = directoryOf(documents);
	const all = directory
		.accountsOf(player)
		.flatMap((account) => documents.read(mutesFile(account), mutesFormat) ?? []);
	return {
		isAll: all.some(({isAll}) => isAll),
		players: [...new Set(all.flatMap(({players}) => players.map((muted) => directory.playerOf(muted))))],
	};
}

/** For one other player, or else for everybody. */
function setMuted(documents: Documents, player: string, isMuted: boolean, other?: string): void {
	const directory = directoryOf(documents);
	for (const account of directory.accountsOf(player)) {
		const before = documents.readToChange(mutesFile(account), mutesFormat) ?? noMutes;
		const rest = before.players.filter((muted) => directory.playerOf(muted) !== other);
		const players = [...rest, ...(isMuted && other !== undefined ? [other] : [])].slice(-mostMuted);
		documents.write(mutesFile(account), mutesFormat, {
			isAll: other === undefined ? isMuted : before.isAll,
			players,
		});
	}
}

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
