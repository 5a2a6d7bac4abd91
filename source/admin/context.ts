import type {Cancel} from '../common/clock.ts';
import type {Host} from '../host/host.ts';
import type {AuthorizedKeysFile} from '../server/accounts/authorized-keys.ts';
import type {Accounts} from './accounts/accounts.ts';

/** What an order is carried out with, in a running server or in the command's own process. */
export type AdminContext = {
	readonly host: Host;
	readonly accounts: Accounts;
	readonly authorizedKeys?: AuthorizedKeysFile;
	/** The timers of a stop that has been ordered. A later order takes its place. */
	readonly countdown: Cancel[];
	/** Asks a running server to stop. */
	stop(): void;
};

export const notRunning = 'The server is not running';
