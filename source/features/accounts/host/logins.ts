import {beganAsGuest} from '../../../engine/accounts/guests.ts';
import type {HostParts} from '../../../host/context.ts';
import {storageCause} from '../../../host/resources.ts';
import type {
	Admission,
	Admitted,
	Credential,
	GuestCredential,
	Login,
} from '../../../server/admission/login.ts';
import type {ConnectedUser} from '../../../server/admission/remote-command.ts';
import type {Server} from '../../../server/admission/visits.ts';
import type {Holder} from '../../../storage/accounts/directory.ts';
import type {ServerStorage} from '../../../storage/storage.ts';
import type {Doors} from '../doors.ts';
import {revealsPass} from '../passes.ts';
import {hashToken} from '../store/token-store.ts';
import {GuessQueue} from './guess-queue.ts';
import {Guests} from './guests.ts';
import {ListedKeys} from './listed-keys.ts';

export const closedToStrangers = 'This server admits only the players whom it knows.';
const banned = 'You are banned from this server.';
const wrongPass = 'That pass is not known here. Check it, or ask for a new one.';
const unlistedKey = 'Your key is no longer admitted here.';
const unlistedPass = 'The key that asked for this pass is not admitted here. Ask the admin for a new pass.';
const replacedPass = 'Your pass has been replaced, or your account has changed. Sign in again.';
const movedKey = 'Your key now belongs to another player, or has been joined by another. Connect again.';
const movedGuest = "Your games have become a player's, in another tab.";

type Reasons = Map<Login, string | undefined>;

/** Says whom a login plays as, and disconnects those for whom that has changed. */
export class Logins {
	readonly doors: Doors;
	readonly guesses: GuessQueue;
	readonly guests: Guests;
	readonly keys: ListedKeys;
	readonly #host: HostParts<ServerStorage>;
	/** Unset while no server is listening. */
	#server: Server | undefined;

	constructor(host: HostParts<ServerStorage>, doors: Doors) {
		this.#host = host;
		this.doors = doors;
		this.guesses = new GuessQueue(host.resources.clock);
		this.guests = new Guests(host);
		this.keys = new ListedKeys(host);
	}

	onListening(server: Server): void {
		this.#server = server;
		this.keys.follow(() => this.#dismissUnlisted().catch(storageCause).catch(this.#host.resources.onFault));
		this.guests.cleanEveryHour();
	}

	async identify({credential, name}: Login): Promise<Admission> {
		try {
			// A user name becomes a player's name.
			const login = (await revealsPass(this.#host.storage, name)) ? 'player' : name;
			await this.#host.directory.written();
			return await this.#admit(credential, login);
		} catch (error) {
			return {refusal: `The server cannot tell who you are: ${storageCause(error)}.`};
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

	/** Ends each connection that is banned or has become another player's, and unseats guests if the server has closed. */
	async followDirectory(): Promise<void> {
		await this.#dismiss((user) => (user.isGuest ? this.#whyGuestGoes(user) : this.#whyPlayerGoes(user)));
		if (await this.#host.storage.directory.isClosed()) {
			this.#server?.unseatGuests(closedToStrangers);
		}

		await this.#host.storage.tokens.removeDead();
	}

	close(): void {
		this.keys.close();
		this.guests.close();
	}

	async #admit(credential: Credential, login: string): Promise<Admission> {
		const {storage} = this.#host;
		if (credential.kind === 'guest') {
			return this.#admitGuest(credential, login);
		}

		const holder = await this.#holderOf(credential);
		if (!holder) {
			return {refusal: wrongPass};
		}

		const {account, player, isBanned} = holder;
		if (isBanned) {
			const [name] = await storage.names.namesOf([player]);
			return {name, refusal: banned};
		}

		if (this.#isUnlistedPass(holder)) {
			return {refusal: unlistedPass};
		}

		if (credential.kind === 'key' && (await this.#isStranger(player))) {
			const {id} = credential;
			const {identity} = await this.#admitGuest(
				{kind: 'guest', origin: id, secret: id, canReturn: false},
				login,
			);
			return {identity, whyShutOut: closedToStrangers};
		}

		if (credential.kind === 'key') {
			storage.accounts.keepFingerprint(credential.id, credential.fingerprint).catch(storageCause);
		}

		const chosen = beganAsGuest(player) ? await storage.guests.nameBeingTaken(player) : undefined;
		return {
			identity: {kind: 'account', login: chosen ?? login, id: player, ...(account !== player && {account})},
		};
	}

	/** A banned guest may still sign in, since somebody else may be at that computer. */
	async #admitGuest(credential: GuestCredential, login: string): Promise<Admitted> {
		const {guests, directory} = this.#host.storage;
		const {id, isBanned} = await guests.find(credential);
		const identity = {kind: 'guest', login, id} as const;
		if (isBanned) {
			return {identity, whyShutOut: banned};
		}

		return this.keys.file || (await directory.isClosed())
			? {identity, whyShutOut: closedToStrangers}
			: {identity};
	}

	/** Whether the player of a key is new to a closed server. A keys file has had its say already. */
	async #isStranger(player: string): Promise<boolean> {
		const {directory} = this.#host.storage;
		return !this.keys.file && (await directory.isClosed()) && !(await directory.hasName(player));
	}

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

	async #whyPlayerGoes({login, player}: ConnectedUser): Promise<string | undefined> {
		const holder = await this.#holderOf(login.credential);
		if (holder?.isBanned) {
			return banned;
		}

		if (player === undefined || player === holder?.player) {
			return undefined;
		}

		return holder ? movedKey : replacedPass;
	}

	async #whyGuestGoes({login: {credential}, player, hasSeat}: ConnectedUser): Promise<string | undefined> {
		if (credential.kind !== 'guest' || !hasSeat) {
			return undefined;
		}

		const {id, isBanned} = await this.#host.storage.guests.find(credential);
		if (isBanned) {
			return banned;
		}

		return credential.canReturn && id !== player ? movedGuest : undefined;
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
		await this.#dismiss(async ({login}) =>
			this.#isUnlistedPass(await this.#holderOf(login.credential)) ? unlistedPass : undefined,
		);
	}

	async #dismiss(reasonFor: (user: ConnectedUser) => Promise<string | undefined>): Promise<void> {
		const reasons: Reasons = new Map();
		const users = this.#server?.users() ?? [];
		await Promise.all(users.map(async (user) => reasons.set(user.login, await reasonFor(user))));
		await this.#server?.dismiss(({login}) => reasons.get(login));
	}
}
