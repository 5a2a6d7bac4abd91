import {nameChoices} from '../../common/player-names.ts';
import {isRefusal} from '../../engine/refusal.ts';
import {renamePlayer} from '../../host/accounts/renaming.ts';
import type {Host} from '../../host/host.ts';
import {storageCause} from '../../host/resources.ts';
import type {Identity} from '../../protocol/accounts/views.ts';
import {emptyRoster, isSameName, type Label, labelOf, playerOf, type Roster} from '../../scoring/accounts.ts';
import type {ListedKey} from '../../server/accounts/key-list.ts';
import type {ConnectedUser} from '../../server/ssh/connection.ts';
import type {Server} from '../../server/ssh/server.ts';
import {connectStorage, type Storage} from '../../storage/storage.ts';

const bannedSentence = 'You are banned from this server.';
const changedSentence =
	'Your key now belongs to another player, or has been joined by another. Connect again.';

function labelsOf(keys: readonly ListedKey[]): Label[] {
	const labels: {name: string; keys: string[]}[] = [];
	for (const {player: name, id} of keys) {
		const label = name === undefined ? undefined : labels.find((other) => isSameName(other.name, name));
		label?.keys.push(id);
		labels.push(...(name === undefined || label ? [] : [{name, keys: [id]}]));
	}

	return labels;
}

/** Says whom a key plays as, and keeps connections, names and stored games in step with the roster. */
export class Accounts {
	roster: Roster = emptyRoster;
	/** Unset while no server is listening. */
	server: Server | undefined;
	readonly storage: Storage;
	readonly #host: Host;
	#lastChange: Promise<unknown> = Promise.resolve();

	constructor(host: Host) {
		this.#host = host;
		this.storage = connectStorage(host.resources.storage, host.resources.onNotice);
	}

	/** Whoever comes during a change waits for it, so as not to meet half of their games. */
	async identify(identity: Identity): Promise<{identity: Identity; name?: string; refusal?: string}> {
		for (let awaited: unknown; awaited !== this.#lastChange; ) {
			awaited = this.#lastChange;
			await awaited;
		}

		const id = identity.kind === 'key' ? playerOf(this.roster, identity.id) : undefined;
		if (id === undefined || !this.roster.banned.includes(id)) {
			return {identity: id === undefined ? identity : {kind: 'key', login: identity.login, id}};
		}

		const [name] = await this.storage('namesOf', [id]).catch(() => []);
		return {identity, name, refusal: bannedSentence};
	}

	/** Makes a change to the roster, after any before it, and does all that follows from it. */
	change(write: (storage: Storage) => Promise<Roster>): Promise<void> {
		const change = this.#lastChange.then(async () => {
			this.roster = await write(this.storage);
			await this.#clearTheWay();
			if (this.roster.pendingOperations.length > 0) {
				this.roster = await this.storage('runPendingOperations');
				this.#host.players.broadcast({}, [{type: 'scoresChanged'}]);
			}

			await this.#nameTheListed();
		});
		this.#lastChange = change.catch(() => undefined);
		return change;
	}

	/** Takes in the labels of the authorized keys. If the disk refuses, the roster stays as it was. */
	async list(keys: readonly ListedKey[]): Promise<void> {
		await this.change((storage) => storage('setLabels', labelsOf(keys))).catch((error: unknown) =>
			this.#host.resources.log(`authorized keys: the labels could not be taken in: ${storageCause(error)}`, {
				event: 'keys',
			}),
		);
	}

	#reasonToLeave({login: {identity}, player}: ConnectedUser): string | undefined {
		const now = identity.kind === 'key' ? playerOf(this.roster, identity.id) : undefined;
		const isMerging = this.roster.pendingOperations.some(
			(operation) => operation.type === 'merge' && operation.into === player,
		);
		if (now !== undefined && this.roster.banned.includes(now)) {
			return bannedSentence;
		}

		return player !== undefined && (player !== now || isMerging) ? changedSentence : undefined;
	}

	/** No game may be in play while its files are moved. */
	async #clearTheWay(): Promise<void> {
		const {lobby, resources} = this.#host;
		for (const operation of this.roster.pendingOperations) {
			if (operation.type === 'merge') {
				const [was, name] = await this.storage('namesOf', [operation.from, operation.into]);
				resources.log(`${JSON.stringify(was)} is merged into ${JSON.stringify(name)}`, {
					event: 'merge',
					was,
					name,
				});
				await lobby?.seatOf({token: operation.from})?.room.referee.submit({type: 'void'});
			}
		}

		await this.server?.dismiss((user) => this.#reasonToLeave(user));
	}

	/** A label is its player's name, so anybody else who had taken it gets the next that is free. */
	async #nameTheListed(): Promise<void> {
		const listed = this.roster.labels.filter(({isListed}) => isListed);
		const names = await this.storage(
			'namesOf',
			listed.map(({player}) => player),
		);
		for (const {name, player} of listed.filter((label, index) => label.name !== names[index])) {
			await this.#rename(player, [name]);
		}

		for (const {name} of listed) {
			const others = await this.#squattersOn(name);
			for (const other of others) {
				await this.#rename(other, nameChoices(name, other));
			}
		}
	}

	/** A label that only looks like another is the host's own choice, even while its key is being replaced. */
	async #squattersOn(name: string): Promise<string[]> {
		const holders = (await this.storage('namesakes', name)).filter((id) => !labelOf(this.roster, id));
		const names = await this.storage('namesOf', holders);
		return holders.filter(
			(id, index) => !this.roster.labels.some((label) => label.player === id && label.name === names[index]),
		);
	}

	async #rename(player: string, names: readonly string[]): Promise<void> {
		const result = await renamePlayer({...this.#host, storage: this.storage}, player, names);
		if (isRefusal(result)) {
			this.#host.resources.log(`${names[0]}: ${result.refused}`, {event: 'keys'});
		}
	}
}
