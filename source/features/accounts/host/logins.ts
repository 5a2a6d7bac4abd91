import type {HostParts} from '../../../host/context.ts';
import {storageCause} from '../../../host/resources.ts';
import type {Identity} from '../../../protocol/accounts/views.ts';
import type {Admission, Credential, Login} from '../../../server/admission/login.ts';
import type {ConnectedUser} from '../../../server/admission/remote-command.ts';
import type {Server} from '../../../server/admission/visits.ts';
import type {Holder} from '../../../storage/accounts/directory.ts';
import type {ServerStorage} from '../../../storage/storage.ts';
import type {Doors} from '../doors.ts';
import {revealsPass} from '../passes.ts';
import {hashToken} from '../store/token-store.ts';
import {GuessQueue} from './guess-queue.ts';
import {ListedKeys} from './listed-keys.ts';

const banned = 'You are banned from this server.';
const wrongPass = 'That pass is not known here. Check it, or ask for a new one.';
const unlistedKey = 'Your key is no longer admitted here.';
const unlistedPass = 'The key that asked for this pass is not admitted here. Ask the admin for a new pass.';
const replacedPass = 'Your pass has been replaced, or your account has changed. Sign in again.';
const movedKey = 'Your key now belongs to another player, or has been joined by another. Connect again.';

/** Why somebody who is connected may not stay, given whose their credential has become. */
function whyChanged({player}: ConnectedUser, holder: Holder | undefined): string | undefined {
	if (holder?.isBanned) {
		return banned;
	}

	if (player === undefined || player === holder?.player) {
		return undefined;
	}

	return holder ? movedKey : replacedPass;
}

/** Says whom a login plays as, and disconnects those for whom that has changed. */
export class Logins {
	readonly doors: Doors;
	readonly guesses: GuessQueue;
	readonly keys: ListedKeys;
	readonly #host: HostParts<ServerStorage>;
	/** Unset while no server is listening. */
	#server: Server | undefined;

	constructor(host: HostParts<ServerStorage>, doors: Doors) {
		this.#host = host;
		this.doors = doors;
		this.guesses = new GuessQueue(host.resources.clock);
		this.keys = new ListedKeys(host);
	}

	onListening(server: Server): void {
		this.#server = server;
		this.keys.follow(() => this.#dismissUnlisted().catch(storageCause).catch(this.#host.resources.onFault));
	}

	async identify({credential, name: userName}: Login): Promise<Admission> {
		let login = 'player';
		try {
			// A user name becomes a player's name.
			login = (await revealsPass(this.#host.storage, userName)) ? login : userName;
			await this.#host.directory.written();
			return await this.#admit(credential, login);
		} catch (error) {
			const refusal = `The server cannot tell who you are: ${storageCause(error)}.`;
			return {identity: {kind: 'guest', login}, refusal};
		}
	}

	/** Whether there is any pass or open door, and so a reason to let in somebody without a listed key. */
	async canAnybodySignIn(): Promise<boolean> {
		try {
			return (await this.#host.storage.passes.hasPasses()) || (await this.doors.isAnyOpen());
		} catch (error) {
			storageCause(error);
			return false;
		}
	}

	/** Whether a pass or a token is known to let nobody in. If the disk cannot tell, it is not. */
	async isDead(credential: Credential): Promise<boolean> {
		try {
			const holder = await this.#holderOf(credential);
			return !holder || holder.isBanned;
		} catch (error) {
			storageCause(error);
			return false;
		}
	}

	async revokeToken(token: string): Promise<void> {
		const hash = hashToken(token);
		await this.#host.storage.tokens.revoke(hash).catch(storageCause);
		await this.#server?.dismiss(({login: {credential}}) =>
			credential.kind === 'token' && credential.hash === hash ? 'You have signed out.' : undefined,
		);
	}

	/** Ends each connection that is banned, or whose credential has become another player's. */
	async followDirectory(): Promise<void> {
		await this.#dismiss(whyChanged);
		await this.#host.storage.tokens.removeDead();
	}

	close(): void {
		this.keys.close();
	}

	async #admit(credential: Credential, login: string): Promise<Admission> {
		const {storage} = this.#host;
		if (credential.kind === 'guest') {
			return {
				identity: {kind: 'guest', login},
				mustSignIn: this.keys.file !== undefined || (await storage.directory.isClosed()),
			};
		}

		const holder = await this.#holderOf(credential);
		if (!holder) {
			return {identity: {kind: 'guest', login}, refusal: wrongPass};
		}

		const {account, player, isBanned} = holder;
		const identity: Identity = {kind: 'account', login, id: player, ...(account !== player && {account})};
		if (isBanned) {
			const [name] = await storage.names.namesOf([player]);
			return {identity, name, refusal: banned};
		}

		if (this.#isUnlistedPass(holder)) {
			return {identity, refusal: unlistedPass};
		}

		if (credential.kind === 'key' && (await this.#isStranger(player))) {
			return {identity: {kind: 'guest', login}, mustSignIn: true};
		}

		if (credential.kind === 'key') {
			storage.accounts.keepFingerprint(credential.id, credential.fingerprint).catch(storageCause);
		}

		return {identity};
	}

	/** A guest has no account. */
	async #holderOf(credential: Credential): Promise<Holder | undefined> {
		const {directory, passes, tokens} = this.#host.storage;
		switch (credential.kind) {
			case 'key':
				return (await directory.holdersOfKeys([credential.id]))[0];
			case 'pass':
				return passes.holderOfPass(credential.hash);
			case 'token':
				return tokens.holderOf(credential.hash);
			case 'guest':
				return undefined;
		}
	}

	/** Whether the player of a key is new to a closed server. A keys file has had its say already. */
	async #isStranger(player: string): Promise<boolean> {
		const {directory} = this.#host.storage;
		return !this.keys.file && (await directory.isClosed()) && !(await directory.hasName(player));
	}

	#isUnlistedPass(holder: Holder | undefined): boolean {
		return holder?.askedBy !== undefined && !this.keys.admits(holder.askedBy);
	}

	/** Ends the connections of each key that has left the keys file, and of a pass that it asked for. */
	async #dismissUnlisted(): Promise<void> {
		// This much needs no disk.
		await this.#server?.dismiss(({login: {credential}}) =>
			credential.kind === 'key' && !this.keys.admits(credential.id) ? unlistedKey : undefined,
		);
		await this.#dismiss((_, holder) => (this.#isUnlistedPass(holder) ? unlistedPass : undefined));
	}

	async #dismiss(
		reasonFor: (user: ConnectedUser, holder: Holder | undefined) => string | undefined,
	): Promise<void> {
		const reasons = new Map<Login, string | undefined>();
		await Promise.all(
			(this.#server?.users() ?? []).map(async (user) => {
				reasons.set(user.login, reasonFor(user, await this.#holderOf(user.login.credential)));
			}),
		);
		await this.#server?.dismiss(({login}) => reasons.get(login));
	}
}
