import {createHash, randomBytes} from 'node:crypto';
import * as z from 'zod/mini';
import {identifier, time} from '../../../common/schemas.ts';
import {directoryOf} from '../../../storage/accounts/accounts-file.ts';
import type {Holder} from '../../../storage/accounts/directory.ts';
import {isGuest} from '../../../storage/accounts/guests.ts';
import type {Documents} from '../../../storage/files/documents.ts';
import type {Format} from '../../../storage/files/format.ts';
import {defineFormat} from '../../../storage/files/format.ts';
import type {DataFolder} from '../../../storage/store-part.ts';

const tokensFile = 'tokens.json';
const mostPerAccount = 10;
const mostTokens = 10_000;
const hour = 60 * 60 * 1000;
/** A token that is not remembered belongs to one tab, which may have been closed on a shared computer. */
const longestUnused = 12 * hour;

/** What stands for an account in one browser. */
type Token = {
	readonly hash: string;
	readonly account: string;
	/** The account's player and the hash of its pass when the token was made. It dies if either changes. */
	readonly player: string;
	readonly pass: string;
	readonly isRemembered: boolean;
	/** To within an hour, so that a reload costs no write. */
	readonly usedAt: number;
};

const tokensFormat: Format<{readonly tokens: readonly Token[]}> = defineFormat(
	() =>
		z.strictObject({
			tokens: z.array(
				z.strictObject({
					hash: identifier(),
					account: identifier(),
					player: identifier(),
					pass: identifier(),
					isRemembered: z.boolean(),
					usedAt: time(),
				}),
			),
		}),
	{isLarge: true},
);

export function hashToken(token: string): string {
	return createHash('sha256').update(`battleship token ${token}`).digest('hex');
}

/** Leaves room for one more. Remembered tokens are the last to go, and otherwise the least recently used goes first. */
function beyondLimit(tokens: readonly Token[], limit: number): Token[] {
	return tokens
		.toSorted(
			(one, other) => Number(other.isRemembered) - Number(one.isRemembered) || other.usedAt - one.usedAt,
		)
		.slice(limit - 1);
}

/** The tokens that browsers keep in place of a pass. Only their hashes are stored. */
export class TokenStore {
	readonly #documents: Documents;

	constructor({documents}: DataFolder) {
		this.#documents = documents;
	}

	/** Makes a token for the account of a pass, if the pass has one, or for the guest who is about to get it. */
	issue(pass: string, isRemembered: boolean, now: number, guest?: string): string | undefined {
		const directory = directoryOf(this.#documents);
		const account = directory.accountOfPass(pass) ?? guest;
		if (account === undefined) {
			return undefined;
		}

		const token = randomBytes(24).toString('base64url');
		const player = directory.playerOf(account);
		this.#change((tokens) => {
			const own = tokens.filter((other) => other.account === account);
			const dropped = new Set([...beyondLimit(own, mostPerAccount), ...beyondLimit(tokens, mostTokens)]);
			return [
				{hash: hashToken(token), account, player, pass, isRemembered, usedAt: now},
				...tokens.filter((other) => !dropped.has(other)),
			];
		});
		return token;
	}

	/** The hash of an account's pass, which its tokens and its ticket stand for. */
	passOf(account: string): string | undefined {
		return directoryOf(this.#documents).list.passes.find((pass) => pass.account === account)?.hash;
	}

	/** A banned player's token is still known until `removeDead`, so that they can be told why it fails. */
	holderOf(hash: string): Holder | undefined {
		const token = this.#find(hash);
		return token && this.#holderOf(token);
	}

	/** A browser has come with this token. It is revoked if it has lain unused for too long. */
	noteUse(hash: string, now: number): void {
		const token = this.#find(hash);
		if (token && !token.isRemembered && now - token.usedAt > longestUnused) {
			this.revoke(hash);
		} else if (token && now - token.usedAt > hour) {
			this.#update(hash, {usedAt: now});
		}
	}

	remember(hash: string): void {
		this.#update(hash, {isRemembered: true});
	}

	revoke(hash: string): void {
		this.#removeWhere((token) => token.hash === hash);
	}

	/** Follows each change of the accounts, so that lifting a ban or undoing a join brings no token back. A guest's waits for its pass. */
	removeDead(): void {
		this.#removeWhere((token) => {
			const holder = this.#holderOf(token);
			return holder ? holder.isBanned : !isGuest(this.#documents, token.account);
		});
	}

	#holderOf({account, player, pass}: Token): Holder | undefined {
		const directory = directoryOf(this.#documents);
		const isUnchanged = directory.accountOfPass(pass) === account && directory.playerOf(account) === player;
		return isUnchanged ? {account, player, isBanned: directory.isBanned(account)} : undefined;
	}

	#read(): readonly Token[] {
		return this.#documents.readToChange(tokensFile, tokensFormat)?.tokens ?? [];
	}

	#find(hash: string): Token | undefined {
		return this.#read().find((token) => token.hash === hash);
	}

	#update(hash: string, change: Partial<Token>): void {
		this.#change((tokens) => tokens.map((token) => (token.hash === hash ? {...token, ...change} : token)));
	}

	#removeWhere(isUnwanted: (token: Token) => boolean): void {
		if (this.#read().some(isUnwanted)) {
			this.#change((tokens) => tokens.filter((token) => !isUnwanted(token)));
		}
	}

	#change(change: (tokens: readonly Token[]) => Token[]): void {
		this.#documents.locked(() =>
			this.#documents.write(tokensFile, tokensFormat, {tokens: change(this.#read())}),
		);
	}
}
