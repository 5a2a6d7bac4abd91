import {setTimeout as sleep} from 'node:timers/promises';
import type {Accounts} from '../../admin/accounts/accounts.ts';
import {bareSecret, hashPass, makePass, printPass} from '../../admin/accounts/passes.ts';
import type {Competition} from '../../admin/lessons/pins.ts';
import {openPins} from '../../admin/lessons/pins.ts';
import type {SignIn} from '../../client/sign-in.ts';
import {parseName} from '../../common/player-names.ts';
import type {Refusal} from '../../engine/refusal.ts';
import {isRefusal, refuse} from '../../engine/refusal.ts';
import type {Host} from '../../host/host.ts';
import {storageCause} from '../../host/resources.ts';
import type {Identity} from '../../protocol/accounts/views.ts';
import {playerIdOf} from '../../protocol/accounts/views.ts';
import type {Credential} from '../../server/admission/login.ts';
import type {RemoteCommand} from '../../server/admission/remote-command.ts';
import type {Pin} from '../../storage/server/server-setup.ts';
import {unlessAborted} from '../io/abort.ts';

/** So that one PIN cannot fill the disk with accounts. */
const mostPerPin = 500;
/** In milliseconds: the wait after a wrong guess, which doubles with each further one. */
const firstPause = 500;
const longestPause = 16_000;

/** Whom a connection has become, and where its PIN leads. */
export type SignedIn = {
	readonly identity: Identity;
	readonly competition?: Competition;
	readonly newPass?: string;
};

/** Signs one remote command in and out, by passes and PINs. */
export class ConnectionSignIn implements SignIn {
	identity: Identity;
	pass: string | undefined;
	/** Hears each change of player. */
	onSignedIn: (signedIn: SignedIn) => void = (): void => {};
	readonly #host: Host;
	readonly #accounts: Accounts;
	readonly #remote: RemoteCommand;
	readonly #cameWith: Credential;
	#wrongGuesses = 0;
	/** The PIN that has been checked, and may be waiting for a nickname. */
	#digits: string | undefined;

	constructor(host: Host, accounts: Accounts, remote: RemoteCommand) {
		this.#host = host;
		this.#accounts = accounts;
		this.#remote = remote;
		this.#cameWith = remote.login.credential;
		this.identity = remote.identity;
	}

	get canRemember(): boolean {
		return this.#remote.keepsPasses;
	}

	get spareKey(): string | undefined {
		return this.#cameWith.kind === 'key' && this.pass !== undefined ? this.#cameWith.fingerprint : undefined;
	}

	/** A right pass is never kept waiting. Guessing one is hopeless at any speed. */
	async withPass(pass: string): Promise<Refusal | undefined> {
		const refusal = await this.#switchToPass(pass, false);
		return refusal ? this.#afterPause(refusal) : void this.onSignedIn({identity: this.identity});
	}

	async remember(): Promise<Refusal | undefined> {
		return this.pass === undefined ? refuse('Sign in first') : this.#switchToPass(this.pass, true);
	}

	checkPin(typed: string): Promise<string | Refusal> {
		const {
			address,
			stdio: {signal},
		} = this.#remote;
		const digits = bareSecret(typed);
		return orDiskRefusal(async () => {
			const found = await this.#accounts.guesses.guess(
				{address, signal, earlierWrong: this.#wrongGuesses},
				() => this.#findPin(digits),
			);
			this.#digits = found && digits;
			return (
				found?.competition.name ??
				this.#afterPause(refuse('That PIN is not open. Check it, or ask whether the room is locked'))
			);
		});
	}

	join(nickname: string | undefined): Promise<Refusal | undefined> {
		return orDiskRefusal(async () => {
			const found = await this.#findPin(this.#digits);
			if (!found || found.pin.members.length >= mostPerPin) {
				return refuse('That PIN lets nobody else in');
			}

			const {pin, competition} = found;
			const newPass = nickname === undefined ? undefined : await this.#makeAccount(nickname);
			const player = playerIdOf(this.identity);
			if (isRefusal(newPass) || player === undefined) {
				return isRefusal(newPass) ? newPass : refuse('A guest needs a nickname');
			}

			await this.#accounts.storage('changePinMember', pin.id, {player, ...(newPass && {isNew: true})});
			const refusal = await competition.enter(player);
			return refusal && !newPass
				? refusal
				: void this.onSignedIn({identity: this.identity, newPass, competition});
		});
	}

	/** Back to what the connection came with: a key, or nothing. */
	async signOut(): Promise<Refusal | undefined> {
		const refusal = await this.#switchTo(this.#cameWith.kind === 'key' ? this.#cameWith : {kind: 'guest'});
		this.pass = refusal && this.pass;
		return refusal ?? void this.onSignedIn({identity: this.identity});
	}

	makePass(): Promise<string | Refusal> {
		return orDiskRefusal(async () => {
			const {identity} = this;
			if (identity.kind !== 'account' || this.pass !== undefined) {
				return refuse('Only somebody who came with a key can ask for a pass');
			}

			const pass = makePass(this.#host.resources.random);
			await this.#accounts.change((storage) =>
				storage('setPass', identity.account ?? identity.id, hashPass(pass)),
			);
			return pass;
		});
	}

	addKey(): Promise<Refusal | undefined> {
		return orDiskRefusal(async () => {
			const {identity} = this;
			const key = this.#cameWith;
			if (key.kind !== 'key' || identity.kind !== 'account') {
				return refuse('You came with no key');
			}

			let refusal: Refusal | undefined;
			await this.#accounts.change(async (storage) => {
				refusal = await storage('addKey', key.id, identity.account ?? identity.id);
			});
			return refusal;
		});
	}

	/** Gives its pass. A nickname that is taken is refused, and never leads into the account that has it. */
	async #makeAccount(nickname: string): Promise<string | Refusal> {
		const [name, pass] = [parseName(nickname), makePass(this.#host.resources.random)];
		const account = isRefusal(name)
			? name
			: await this.#accounts.storage('addNickname', name, hashPass(pass));
		return isRefusal(account) ? account : ((await this.#switchToPass(pass, false)) ?? pass);
	}

	async #findPin(digits: string | undefined): Promise<{pin: Pin; competition: Competition} | undefined> {
		return (await openPins(this.#host, this.#accounts.storage)).find(({pin}) => pin.digits === digits);
	}

	async #switchToPass(pass: string, remember: boolean): Promise<Refusal | undefined> {
		const refusal = await this.#switchTo({kind: 'pass', hash: hashPass(pass)}, {pass, remember});
		this.pass = refusal ? this.pass : printPass(pass);
		return refusal;
	}

	async #switchTo(
		credential: Credential,
		keep?: {pass: string; remember: boolean},
	): Promise<Refusal | undefined> {
		const {identity, refusal} = await this.#remote.switchTo(credential, keep);
		this.identity = refusal === undefined ? identity : this.identity;
		return refusal === undefined ? undefined : refuse(refusal.replace(/\.$/, ''));
	}

	async #afterPause(refusal: Refusal): Promise<Refusal> {
		const pause = Math.min(longestPause, firstPause * 2 ** this.#wrongGuesses++);
		await unlessAborted(sleep(pause), this.#remote.stdio.signal);
		return refusal;
	}
}

function orDiskRefusal<Result>(work: () => Promise<Result>): Promise<Result | Refusal> {
	return work().catch((error: unknown) => refuse(`That could not be done: ${storageCause(error)}`));
}
