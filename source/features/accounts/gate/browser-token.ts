import type {Host} from '../../../host/host.ts';
import {storageCause} from '../../../host/resources.ts';
import type {Credential} from '../../../server/admission/login.ts';
import type {Browser} from '../../../server/admission/remote-command.ts';
import {loginsOf} from '../host/service.ts';
import {hashToken} from '../store/token-store.ts';

/** The token that one tab keeps in place of a pass. A disk that refuses never stops a sign-in or a sign-out. */
export class BrowserToken {
	readonly #host: Host;
	readonly #browser: Browser;
	#token: string | undefined;

	constructor(host: Host, browser: Browser) {
		this.#host = host;
		this.#browser = browser;
	}

	/** Takes up the token that the tab came with, which may be dead. */
	async adopt(token: string): Promise<Credential> {
		const hash = hashToken(token);
		this.#token = token;
		await this.#host.storage.tokens.noteUse(hash, this.#host.resources.clock.now()).catch(storageCause);
		return {kind: 'token', hash};
	}

	/** Makes a token for a pass, in place of any that the tab has. Gives nothing if it cannot be saved. */
	async issue(passHash: string, isRemembered: boolean, guest?: string): Promise<Credential | undefined> {
		const {storage, resources} = this.#host;
		try {
			this.#token = await storage.tokens.issue(passHash, isRemembered, resources.clock.now(), guest);
		} catch (error) {
			storageCause(error);
			this.#token = undefined;
		}

		this.confirm(isRemembered);
		return this.#token === undefined ? undefined : {kind: 'token', hash: hashToken(this.#token)};
	}

	confirm(isRemembered = false): void {
		if (this.#token !== undefined) {
			this.#browser.keep(this.#token, isRemembered);
		}
	}

	/** Tells whether there was a token to remember. */
	async remember(): Promise<boolean> {
		if (this.#token === undefined) {
			return false;
		}

		await this.#host.storage.tokens.remember(hashToken(this.#token));
		this.confirm(true);
		return true;
	}

	/** Ends every connection that plays by the token, so this one must have switched to something else. */
	async revoke(): Promise<void> {
		const token = this.#token;
		this.#token = undefined;
		if (token !== undefined) {
			await loginsOf(this.#host).revokeToken(token);
		}
	}

	async forgetIfDead(): Promise<void> {
		if (
			this.#token !== undefined &&
			(await loginsOf(this.#host).isDead({kind: 'token', hash: hashToken(this.#token)}))
		) {
			this.#token = undefined;
			this.#browser.forget();
		}
	}
}
