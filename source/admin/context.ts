import type {Cancel} from '../common/clock.ts';
import type {OnProgress} from '../common/progress.ts';
import type {Host} from '../host/host.ts';
import type {Server} from '../server/admission/visits.ts';
import type {ServerStorage} from '../storage/storage.ts';

/** What an order is carried out with, in a running server or in the command's own process. */
export type AdminContext = {
	readonly host: Host;
	readonly storage: ServerStorage;
	/** Unset while no server is listening. */
	readonly server?: Server;
	/** The timers of a stop that has been ordered. A later order takes its place. */
	readonly countdown: Cancel[];
	/** Leads to the bar of the admin who gave the order. */
	readonly onProgress?: OnProgress;
	/** Asks a running server to stop. */
	stop(): void;
};

export const notRunning = 'The server is not running';

export function stoppedContext(host: Host): AdminContext {
	return {host, storage: host.storage, countdown: [], stop(): void {}};
}
