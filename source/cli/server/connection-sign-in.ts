import {setTimeout as sleep} from 'node:timers/promises';
import type {Accounts} from '../../admin/accounts/accounts.ts';
import {makePass, printPass} from '../../admin/accounts/passes.ts';
import type {Competition} from '../../admin/lessons/pins.ts';
import {openPins} from '../../admin/lessons/pins.ts';
import type {SignIn} from '../../client/sign-in.ts';
import {bareSecret} from '../../common/pass-form.ts';
import {parseName} from '../../common/player-names.ts';
import type {Refusal} from '../../engine/refusal.ts';
import {isRefusal, refuse} from '../../engine/refusal.ts';
import {revealsPass} from '../../host/accounts/pass-guard.ts';
import type {Host} from '../../host/host.ts';
import {storageCause} from '../../host/resources.ts';
import type {Identity} from '../../protocol/accounts/views.ts';
import {playerIdOf} from '../../protocol/accounts/views.ts';
import type {Credential} from '../../server/admission/login.ts';
import type {RemoteCommand} from '../../server/admission/remote-command.ts';
import {hashPass} from '../../storage/accounts/pass-hash.ts';
import type {Pin} from '../../storage/server/server-setup.ts';
import {unlessAborted} from '../io/abort.ts';
import {BrowserToken} from './browser-token.ts';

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
	isSignedIn = false;
	pass: string | undefined;
	/** Hears each change of player. */
	onSignedIn: (signedIn: SignedIn) => void = (): void => {};
	readonly #host: Host;
	readonly #accounts: Accounts;
	readonly #remote: RemoteCommand;
	readonly #cameWith: Credential;
	/** Only in a browser. */
	readonly #token: BrowserToken | undefined;
	#wrongGuesses = 0;
	/** The PIN that has been checked, and may be waiting for a nickname. */
	#digits: string | undefined;

	constructor(host: Host, accounts: Accounts, remote: RemoteCommand) {
		this.#host = host;
		this.#accounts = accounts;
		this.#remote = remote;
		this.#cameWith = remote.login.credential;
		this.#token = remote.browser && new BrowserToken(accounts, host.resources.clock, remote.browser);
		this.identity = remote.identity;
	}

	get canRemember(): boolean {
		return this.#token !== undefined;
	}

	get spareKey(): string | undefined {
		return this.#cameWith.kind === 'key' && this.pass !== undefined ? this.#cameWith.fingerprint : undefined;
	}

	/** Signs in by the token or the pass that the client came with. A browser is told to drop one that is dead. */
	async withOffered(): Promise<Refusal | 'forgotten' | undefined> {
		const {browser, offeredPass} = this.#remote;
		if (!browser || !this.#token) {
			return offeredPass === undefined ? undefined : this.withPass(offeredPass);
		}

		const {offeredToken, remembersPass} = browser;
		let credential: Credential;
		if (offeredToken !== undefined) {
			credential = await this.#token.adopt(offeredToken);
		} else if (offeredPass !== undefined) {
			credential = {kind: 'pass', hash: hashPass(offeredPass)};
		} else {
			return undefined;
		}

		const refusal = await this.#switchTo(credential);
		if (refusal && (await this.#accounts.isDead(credential))) {
			browser.forget();
			return 'forgotten';
		}

		if (!refusal && credential.kind === 'pass') {
			await this.#exchange(credential.hash, remembersPass);
		} else if (!refusal) {
			this.#token.confirm();
		}

		return refusal;
	}

	/** The command is over, perhaps because its token has died. */
	async close(): Promise<void> {
		await this.#token?.forgetIfDead();
	}

	/** A right pass is never kept waiting. Guessing one is hopeless at any speed. */
	async withPass(pass: string): Promise<Refusal | undefined> {
		const refusal = await this.#switchToPass(pass);
		return refusal ? this.#afterPause(refusal) : void this.onSignedIn({identity: this.identity});
	}

	remember(): Promise<Refusal | undefined> {
		return orDiskRefusal(async () =>
			(await this.#token?.remember()) ? undefined : refuse('Sign in again first'),
		);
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
			if (nickname === undefined || !(await revealsPass(this.#accounts.storage, nickname))) {
				return this.#joinByPin(nickname);
			}

			const refusal = await this.#switchToPass(nickname);
			if (refusal) {
				return this.#afterPause(refusal);
			}

			// They are signed in, even if the PIN will not have them.
			if (await this.#joinByPin(undefined)) {
				this.onSignedIn({identity: this.identity});
			}

			return undefined;
		});
	}

	#joinByPin(nickname: string | undefined): Promise<Refusal | undefined> {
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

			await this.#accounts.storage.competitions.changePinMember(pin.id, {
				player,
				...(newPass && {isNew: true}),
			});
			const refusal = await competition.enter(player);
			return refusal && !newPass
				? refusal
				: void this.onSignedIn({identity: this.identity, newPass, competition});
		});
	}

	/** Back to what the connection came with: a key, or nothing. */
	async signOut(): Promise<Refusal | undefined> {
		// Signing out must clear a shared computer, whatever else happens.
		this.#remote.browser?.signOut();
		const refusal = await this.#switchTo(this.#cameWith.kind === 'key' ? this.#cameWith : {kind: 'guest'});
		if (!refusal) {
			this.pass = undefined;
			await this.#token?.revoke();
		}

		return refusal ?? void this.onSignedIn({identity: this.identity});
	}

	makePass(): Promise<string | Refusal> {
		return orDiskRefusal(async () => {
			const {identity} = this;
			const key = this.#cameWith;
			if (key.kind !== 'key' || identity.kind !== 'account' || this.isSignedIn) {
				return refuse('Only somebody who came with a key can ask for a pass');
			}

			const pass = makePass(this.#host.resources.random);
			await this.#accounts.change((storage) =>
				storage.passes.setPass(identity.account ?? identity.id, hashPass(pass), key.id),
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
				refusal = await storage.accounts.addKey(key.id, identity.account ?? identity.id);
			});
			return refusal;
		});
	}

	/** Gives its pass. A nickname that is taken is refused, and never leads into the account that has it. */
	async #makeAccount(nickname: string): Promise<string | Refusal> {
		const [name, pass] = [parseName(nickname), makePass(this.#host.resources.random)];
		const account = isRefusal(name)
			? name
			: await this.#accounts.storage.passes.addNickname(name, hashPass(pass));
		return isRefusal(account) ? account : ((await this.#switchToPass(pass)) ?? pass);
	}

	async #findPin(digits: string | undefined): Promise<{pin: Pin; competition: Competition} | undefined> {
		return (await openPins(this.#host, this.#accounts.storage)).find(({pin}) => pin.digits === digits);
	}

	async #switchToPass(pass: string): Promise<Refusal | undefined> {
		const hash = hashPass(pass);
		const refusal = await this.#switchTo({kind: 'pass', hash});
		if (!refusal) {
			this.pass = printPass(pass);
			await this.#exchange(hash, false);
		}

		return refusal;
	}

	/** In a browser, a token takes the place of the pass that has just been accepted, and of any earlier token. */
	async #exchange(passHash: string, isRemembered: boolean): Promise<void> {
		await this.#token?.revoke();
		const token = await this.#token?.issue(passHash, isRemembered);
		if (token) {
			await this.#switchTo(token);
		}
	}

	async #switchTo(credential: Credential): Promise<Refusal | undefined> {
		const {identity, refusal} = await this.#remote.switchTo(credential);
		if (refusal !== undefined) {
			return refuse(refusal.replace(/\.$/, ''));
		}

		this.identity = identity;
		this.isSignedIn = credential.kind === 'pass' || credential.kind === 'token';
		return undefined;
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
