// The two ways in which a guest's games become a player's: the guest takes a name, or brings them to an account.
import {parseName} from '../../../common/player-names.ts';
import {isRefusal, type Refusal, refuse} from '../../../engine/refusal.ts';
import {showNewName} from '../../../host/accounts/renaming.ts';
import type {Host} from '../../../host/host.ts';
import {storageCause} from '../../../host/resources.ts';
import type {Admitted, Login} from '../../../server/admission/login.ts';
import {loginsOf} from '../host/service.ts';
import {hashPass, makePass, revealsPass} from '../passes.ts';
import {describeNewPass} from '../sign-in.ts';
import type {Questions} from './ask.ts';

/** Past this many passes, nobody gets an account just by asking. */
const mostPasses = 10_000;

export function orDiskRefusal<Result>(work: () => Promise<Result>): Promise<Result | Refusal> {
	return work().catch((error: unknown) => refuse(`That could not be done: ${storageCause(error)}`));
}

/**
 * Gives the new player's pass. A name that is taken is refused, and never leads into the account that has it.
 * `prepare` hears the hash of the pass while the account is still a guest's, and may refuse.
 */
export async function nameGuest(
	host: Host,
	guest: string,
	typed: string,
	prepare?: (passHash: string) => Promise<Refusal | undefined>,
): Promise<string | Refusal> {
	const name = parseName(typed);
	if (isRefusal(name)) {
		return name;
	}

	const {guests} = host.storage;
	const problem = await guests.whyNotName(guest, name);
	if (problem) {
		return problem;
	}

	const pass = makePass(host.resources.random);
	const hash = hashPass(pass);
	const refusal = (await prepare?.(hash)) ?? (await guests.giveName(guest, name, hash));
	if (refusal) {
		return refusal;
	}

	showNewName(host, guest, undefined, name);
	return pass;
}

/** The id of the guest whom a login plays as, provided that they may take a name with no PIN. */
export async function guestFreeToChoose(host: Host, login: Login): Promise<string | Refusal> {
	const admission = await loginsOf(host).identify(login);
	if ('refusal' in admission || admission.whyShutOut !== undefined || admission.identity.kind !== 'guest') {
		return refuse('Only a guest on an open server can choose a name');
	}

	return (await host.storage.passes.countPasses()) < mostPasses
		? admission.identity.id
		: refuse('This server has room for no more players. Ask its admin');
}

export function bringAlong(
	host: Host,
	guest: string,
	player: Admitted['identity'],
): Promise<Refusal | undefined> {
	return orDiskRefusal(async () => {
		let refusal: Refusal | undefined;
		await host.directory.change(async ({guests}) => {
			refusal = await guests.joinTo(guest, player.id);
		});
		return refusal;
	});
}

async function keepFor(host: Host, login: Login, guest: string, typed: string): Promise<string | Refusal> {
	if (!(await revealsPass(host.storage, typed))) {
		const pass = await nameGuest(host, guest, typed);
		await host.directory.catchUp();
		return isRefusal(pass) ? pass : describeNewPass(pass);
	}

	const admission = await loginsOf(host).identify({
		...login,
		credential: {kind: 'pass', hash: hashPass(typed)},
	});
	if ('refusal' in admission) {
		return refuse(admission.refusal.replace(/\.$/, ''));
	}

	return (await bringAlong(host, guest, admission.identity)) ?? 'Sign in with that pass next time.';
}

/** Offers a guest who is leaving to keep their games. Gives the lines to print. */
export async function keepBeforeLeaving(host: Host, login: Login, questions: Questions): Promise<string[]> {
	const guest = await orDiskRefusal(() => guestFreeToChoose(host, login));
	const lines: string[] = [];
	if (!isRefusal(guest)) {
		await questions.keepGames(async (typed) => {
			const outcome = await orDiskRefusal(() => keepFor(host, login, guest, typed));
			if (isRefusal(outcome)) {
				return outcome;
			}

			lines.push('Your games are kept.', outcome);
			return undefined;
		});
	}

	return lines;
}
