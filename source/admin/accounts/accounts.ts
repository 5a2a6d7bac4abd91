import pLimit from 'p-limit';
import type {Cancel} from '../../common/clock.ts';
import {atMost} from '../../common/clock.ts';
import {revealsPass} from '../../host/accounts/pass-guard.ts';
import {showNewName} from '../../host/accounts/renaming.ts';
import type {Host} from '../../host/host.ts';
import {storageCause} from '../../host/resources.ts';
import type {Identity} from '../../protocol/accounts/views.ts';
import type {Admission, Credential, Login} from '../../server/admission/login.ts';
import type {Server} from '../../server/admission/visits.ts';
import type {Holder} from '../../storage/accounts/directory.ts';
import type {KeyLabel} from '../../storage/accounts/labels.ts';
import {hashToken} from '../../storage/accounts/token-store.ts';
import type {ServerStorage} from '../../storage/storage.ts';
import {connectStorage} from '../../storage/storage.ts';
import {openPins} from '../lessons/pins.ts';
import {GuessQueue} from './guess-queue.ts';

const bannedSentence = 'You are banned from this server.';
export const wrongPass = 'That pass is not known here. Check it, or ask for a new one.';
const unlistedSentence = 'Your key is no longer admitted here.';
const unlistedPassSentence =
	'The key that asked for this pass is not admitted here. Ask the admin for a new pass.';
const replacedSentence = 'Your pass has been replaced, or your account has changed. Sign in again.';
const movedSentence = 'Your key now belongs to another player, or has been joined by another. Connect again.';
/** In milliseconds: how long a login waits for a change that is being written, and when a full disk is tried again. */
const loginPatience = 300;
const retryAfter = 10_000;

/** Says whom a login plays as, and keeps connections, names and tables in step with the accounts. */
export class Accounts {
	/** Unset while no server is listening. */
	server: Server | undefined;
	readonly storage: ServerStorage;
	readonly guesses: GuessQueue;
	readonly #host: Host;
	readonly #admitsKey: (key: string) => boolean;
	#lastWrite: Promise<unknown> = Promise.resolve();
	readonly #inTurn = pLimit(1);
	#cancelRetry: Cancel | undefined;
	#cancelLabels: Cancel | undefined;
	#isClosed = false;

	constructor(host: Host, admitsKey: (key: string) => boolean = (): boolean => true) {
		this.#host = host;
		this.#admitsKey = admitsKey;
		this.guesses = new GuessQueue(host.resources.clock);
		this.storage = connectStorage(host.resources.storage, host.resources.onNotice);
	}

	async identify({credential, name: userName}: Login): Promise<Admission> {
		let login = 'player';
		try {
			// A user name becomes a player's name.
			login = (await revealsPass(this.storage, userName)) ? login : userName;
			await atMost(this.#host.resources.clock, loginPatience, this.#lastWrite);
			const [holder] = await this.#holdersOf([credential]);
			if (!holder) {
				return {
					identity: {kind: 'guest', login},
					refusal: credential.kind === 'guest' ? undefined : wrongPass,
				};
			}

			const {account, player, isBanned} = holder;
			const identity: Identity = {kind: 'account', login, id: player, ...(account !== player && {account})};
			if (isBanned) {
				const [name] = await this.storage.names.namesOf([player]);
				return {identity, name, refusal: bannedSentence};
			}

			if (this.#isUnlistedPass(holder)) {
				return {identity, refusal: unlistedPassSentence};
			}

			if (credential.kind === 'key') {
				this.storage.accounts.keepFingerprint(credential.id, credential.fingerprint).catch(storageCause);
			}

			return {identity};
		} catch (error) {
			return {
				identity: {kind: 'guest', login},
				refusal: `The server cannot tell who you are: ${storageCause(error)}.`,
			};
		}
	}

	/**
	 * Makes a change, and then brings everything else up to date. It throws only if the change was not made. Gives
	 * warnings if the rest has to wait for the disk.
	 */
	async change(write: (storage: ServerStorage) => Promise<unknown>): Promise<string[]> {
		const written = write(this.storage);
		this.#lastWrite = written.catch(() => undefined);
		await written;
		const cause = await this.catchUp();
		return cause === undefined
			? []
			: [`The order has taken effect, but the tables will follow only once that is possible: ${cause}.`];
	}

	/** Does all that earlier changes have left to do. Gives the cause if the disk refuses, and tries again later. */
	catchUp(): Promise<string | undefined> {
		const {clock, onFault} = this.#host.resources;
		return this.#inTurn(() => this.#applyChanges()).catch((error: unknown) => {
			this.#cancelRetry?.();
			this.#cancelRetry = this.#isClosed
				? undefined
				: clock.after(retryAfter, () => void this.catchUp().catch(onFault));
			return storageCause(error);
		});
	}

	/** Takes in the labels of the keys file, if there is one. If the disk refuses, everybody stays who they were, until it is tried again. */
	async setLabels(lines: readonly KeyLabel[] | undefined): Promise<void> {
		const {clock, log, onFault} = this.#host.resources;
		this.#cancelLabels?.();
		await this.change(async (storage) => {
			await storage.accounts.setLabels(lines?.map(({id, player}) => ({id, player})));
			for (const sentence of await storage.accounts.numberedLabels()) {
				log(`authorized keys: ${sentence}`, {event: 'keys'});
			}
		}).catch((error: unknown) => {
			log(`authorized keys: the labels could not be taken in: ${storageCause(error)}`, {event: 'keys'});
			this.#cancelLabels = this.#isClosed
				? undefined
				: clock.after(retryAfter, () => void this.setLabels(lines).catch(onFault));
		});
	}

	/** Ends the connections of each key that has left the keys file, and of a pass that it asked for. */
	async dismissUnlisted(): Promise<void> {
		await this.server?.dismiss(({login: {credential}}) =>
			credential.kind === 'key' && !this.#admitsKey(credential.id) ? unlistedSentence : undefined,
		);
		const logins = (this.server?.users() ?? []).map(({login}) => login);
		const holders = await this.#holdersOf(logins.map(({credential}) => credential));
		const unlisted = logins.filter((_, index) => this.#isUnlistedPass(holders[index]));
		await this.server?.dismiss(({login}) => (unlisted.includes(login) ? unlistedPassSentence : undefined));
	}

	/** Whether there is any pass or open PIN, and so a reason to let in somebody without a listed key. */
	async admitsPasses(): Promise<boolean> {
		const isSo = async (): Promise<boolean> =>
			(await this.storage.passes.hasPasses()) || (await openPins(this.#host, this.storage)).length > 0;
		return isSo().catch((error: unknown) => !storageCause(error));
	}

	/** Whether a pass or a token is known to let nobody in. If the disk cannot tell, it is not. */
	isDead(credential: Credential): Promise<boolean> {
		return this.#holdersOf([credential]).then(
			([holder]) => !holder || holder.isBanned,
			(error: unknown) => !storageCause(error),
		);
	}

	async revokeToken(token: string): Promise<void> {
		const hash = hashToken(token);
		await this.storage.tokens.revoke(hash).catch(storageCause);
		await this.server?.dismiss(({login: {credential}}) =>
			credential.kind === 'token' && credential.hash === hash ? 'You have signed out.' : undefined,
		);
	}

	close(): void {
		this.#isClosed = true;
		this.#cancelRetry?.();
		this.#cancelLabels?.();
	}

	#isUnlistedPass(holder: Holder | undefined): boolean {
		return holder?.askedBy !== undefined && !this.#admitsKey(holder.askedBy);
	}

	/** In the order of the credentials. A guest has no account. */
	#holdersOf(credentials: readonly Credential[]): Promise<(Holder | undefined)[]> {
		return Promise.all(
			credentials.map(async (credential): Promise<Holder | undefined> => {
				switch (credential.kind) {
					case 'key':
						return (await this.storage.directory.holdersOfKeys([credential.id]))[0];
					case 'pass':
						return this.storage.passes.holderOfPass(credential.hash);
					case 'token':
						return this.storage.tokens.holderOf(credential.hash);
					case 'guest':
						return undefined;
				}
			}),
		);
	}

	async #applyChanges(): Promise<undefined> {
		const {
			players,
			resources,
			offers: {lobby},
		} = this.#host;
		// This comes first, so that a tournament knows why a duel of its own is void.
		await this.#host.offers.tournaments?.catchUp();
		await lobby?.voidDuelsOfMoved(async (accounts) =>
			(await this.storage.directory.holdersOfAccounts(accounts)).map(({player}) => player),
		);
		await this.#disconnectMoved();
		await this.storage.tokens.removeDead();
		lobby?.chat.setMutedPlayers(await this.storage.accounts.mutedPlayers());
		const changes = await this.storage.accounts.updateNames();
		for (const {type, player, was, name} of changes) {
			if (type !== 'rename') {
				const verb =
					type === 'merge' ? 'is merged into' : 'is parted, and some of their games are now those of';
				resources.log(`${JSON.stringify(was)} ${verb} ${JSON.stringify(name)}`, {event: type, was, name});
			}

			showNewName(this.#host, player, type === 'rename' ? was : undefined, name);
		}

		await (changes.length > 0 && this.#host.offers.tournaments?.refreshNames());
		if ((await this.storage.directory.runPendingOperations()) || changes.length > 0) {
			players.broadcast({}, [{type: 'scoresChanged'}]);
		}

		return undefined;
	}

	/** Ends each connection that is banned, or whose credential is now another player's. */
	async #disconnectMoved(): Promise<void> {
		const users = this.server?.users() ?? [];
		const holders = await this.#holdersOf(users.map(({login}) => login.credential));
		const reasons = new Map(
			users.map(({login, player}, index) => {
				const holder = holders[index];
				const hasMoved = player !== undefined && player !== holder?.player;
				return [
					login,
					holder?.isBanned
						? bannedSentence
						: hasMoved
							? holder
								? movedSentence
								: replacedSentence
							: undefined,
				];
			}),
		);
		await this.server?.dismiss(({login}) => reasons.get(login));
	}
}
