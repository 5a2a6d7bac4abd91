import {isRefusal, type Refusal, refuse} from '../../../engine/refusal.ts';
import type {Host} from '../../../host/host.ts';
import type {Admitted} from '../../../server/admission/login.ts';
import type {RemoteCommand} from '../../../server/admission/remote-command.ts';
import type {Door} from '../doors.ts';
import type {Logins} from '../host/logins.ts';
import {loginsOf} from '../host/service.ts';
import {bareSecret} from '../pass-form.ts';
import {hashPass, makePass, revealsPass} from '../passes.ts';
import type {Pins} from '../sign-in.ts';
import type {Arrival} from './arrival.ts';
import {orDiskRefusal} from './guest-games.ts';
import {type Earlier, ticketFor} from './ticket.ts';

/** What a PIN needs of signing in. Whoever comes by one plays by a pass from then on. */
type Passes = {
	readonly identity: Admitted['identity'];
	readonly wrongGuesses: number;
	switchToPass(pass: string): Promise<Refusal | undefined>;
	switchToHash(hash: string): Promise<Refusal | undefined>;
	becomePlayer(guest: string, name: string): Promise<string | Refusal>;
	afterPause(refusal: Refusal): Promise<Refusal>;
	announce(arrival: Arrival): void;
};

/** Leads one remote command through the door that a PIN opens. */
export class RemotePins implements Pins {
	readonly #host: Host;
	readonly #logins: Logins;
	readonly #remote: RemoteCommand;
	readonly #passes: Passes;
	/** The PIN that has been checked, and may be waiting for a nickname. */
	#code: string | undefined;

	constructor(host: Host, remote: RemoteCommand, passes: Passes) {
		this.#host = host;
		this.#logins = loginsOf(host);
		this.#remote = remote;
		this.#passes = passes;
	}

	enter(typed: string): Promise<string | Refusal | undefined> {
		const {address, stdio} = this.#remote;
		const {guesses, doors} = this.#logins;
		const code = bareSecret(typed);
		return orDiskRefusal(async () => {
			const from = {address, signal: stdio.signal, earlierWrong: this.#passes.wrongGuesses};
			const door = await guesses.guess(from, () => doors.find(code));
			this.#code = door && code;
			if (!door) {
				return this.#passes.afterPause(refuse('That PIN is not open. Check it, and try again'));
			}

			if (door.claimAccount) {
				return this.#comeBack(door, door.claimAccount());
			}

			const needsNickname = this.#passes.identity.kind === 'guest' && !door.madeUpNames;
			return needsNickname ? ((await door.whyNot(undefined)) ?? door.name) : this.#enterDoor(undefined);
		});
	}

	/** Signs in as the player whose ticket the browser has. */
	async carryOn({passHash, door}: Earlier): Promise<Refusal | undefined> {
		const refusal = await this.#passes.switchToHash(passHash);
		if (!refusal) {
			this.#passes.announce({door});
		}

		return refusal;
	}

	join(nickname: string): Promise<Refusal | undefined> {
		return orDiskRefusal(async () => {
			if (!(await revealsPass(this.#host.storage, nickname))) {
				return this.#enterDoor(nickname);
			}

			const refusal = await this.#passes.switchToPass(nickname);
			if (refusal) {
				return this.#passes.afterPause(refusal);
			}

			// They are signed in, even if the door will not have them.
			if (await orDiskRefusal(() => this.#enterDoor(undefined))) {
				this.#passes.announce({});
			}

			return undefined;
		});
	}

	async #enterDoor(nickname: string | undefined): Promise<Refusal | undefined> {
		const door = this.#code === undefined ? undefined : await this.#logins.doors.find(this.#code);
		if (!door) {
			return refuse('That PIN lets nobody else in');
		}

		const {identity} = this.#passes;
		const newPass =
			identity.kind === 'guest' ? await this.#nameAtDoor(door, identity.id, nickname) : undefined;
		if (isRefusal(newPass)) {
			return newPass;
		}

		const refusal = await door.enter(this.#passes.identity.id, newPass !== undefined);
		// A new player is led in whatever the door says, since they have yet to see their pass.
		if (refusal && newPass === undefined) {
			return refusal;
		}

		this.#goThrough(door, newPass);
		return undefined;
	}

	/** Gives the new player's pass. */
	async #nameAtDoor(door: Door, guest: string, nickname: string | undefined): Promise<string | Refusal> {
		const refusal = await door.whyNot(undefined);
		if (refusal) {
			return refusal;
		}

		if (!door.madeUpNames && nickname !== undefined) {
			return (await door.whyNotName(nickname)) ?? this.#passes.becomePlayer(guest, nickname);
		}

		for (const name of door.madeUpNames ?? []) {
			if ((await this.#host.storage.names.namesakes(name)).length === 0) {
				return this.#passes.becomePlayer(guest, name);
			}
		}

		return refuse('No nickname was free. Try again');
	}

	/** The account gets a new pass, which signs it out of the device that it was on. */
	async #comeBack(door: Door, account: string | undefined): Promise<Refusal | undefined> {
		if (account === undefined) {
			return refuse('That code has been used. Ask for another');
		}

		const pass = makePass(this.#host.resources.random);
		await this.#host.directory.change(({passes}) => passes.setPass(account, hashPass(pass)));
		const refusal = await this.#passes.switchToPass(pass);
		if (!refusal) {
			this.#goThrough(door, pass);
		}

		return refusal;
	}

	#goThrough(door: Door, newPass: string | undefined): void {
		if (newPass !== undefined) {
			this.#remote.browser?.keepTicket(ticketFor(this.#passes.identity.id, hashPass(newPass)));
		}

		this.#passes.announce({door, newPass});
	}
}
