import type {HostParts} from '../../../host/context.ts';
import type {ServerStorage} from '../../../storage/storage.ts';

export const describeClosed =
	'It admits passes, open PINs, listed keys and players who have a name already. Anybody else is asked for a pass or a PIN.';

type Parts = Pick<HostParts<ServerStorage>, 'directory' | 'storage'>;

/** Whether a server admits strangers. */
export class Access {
	readonly #host: Parts;

	constructor(host: Parts) {
		this.#host = host;
	}

	/**
	 * Closes the server for the sake of pupils, after any change that brings them. Gives the warnings for the admin,
	 * which say so if it was open.
	 */
	async close(change?: () => Promise<unknown>): Promise<string[]> {
		const {directory, storage} = this.#host;
		const wasClosed = await storage.directory.isClosed();
		const warnings = await directory.change(async () => {
			await change?.();
			await storage.directory.setClosed(true);
		});
		const notice = `The server is now closed to strangers. ${describeClosed} "admin access open" undoes that.`;
		return wasClosed ? warnings : [...warnings, notice];
	}
}
