// A ticket lets a browser carry on as the player whom a door made there, after the tab has closed. It signs nobody
// in by itself: it works only for as long as that door says so, and dies with the pass.
import {createHash} from 'node:crypto';
import type {Host} from '../../../host/host.ts';
import type {Door} from '../doors.ts';
import {loginsOf} from '../host/service.ts';

export type Earlier = {readonly name: string; readonly passHash: string; readonly door: Door};

export function ticketFor(account: string, passHash: string): string {
	const proof = createHash('sha256').update(`battleship ticket ${passHash}`).digest('base64url');
	return `${account} ${proof.slice(0, 32)}`;
}

/** Whom a browser may carry on as. */
export async function holderOfTicket(host: Host, ticket: string): Promise<Earlier | undefined> {
	const [account = ticket] = ticket.split(' ');
	const door = await loginsOf(host).doors.thatMade(account);
	const passHash = door && (await host.storage.tokens.passOf(account));
	if (!door || passHash === undefined || ticket !== ticketFor(account, passHash)) {
		return undefined;
	}

	const [name = account] = await host.storage.names.namesOf([account]);
	return {name, passHash, door};
}
