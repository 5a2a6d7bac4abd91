import type {HostParts, Service} from '../../../host/context.ts';
import type {ServerStorage} from '../../../storage/storage.ts';
import {Doors} from '../doors.ts';
import {revealsPass} from '../passes.ts';
import {Access} from './access.ts';
import {Classes} from './classes.ts';
import {Logins} from './logins.ts';

declare module '../../../host/context.ts' {
	interface Offers {
		readonly classes: Classes;
		/** Only a server has them. */
		readonly doors?: Doors;
		readonly access?: Access;
		readonly logins?: Logins;
	}
}

export default function startAccounts(host: HostParts<ServerStorage>): Service<ServerStorage> {
	const doors = new Doors();
	const logins = new Logins(host, doors);
	const classes = new Classes(host.storage);
	return {
		commands: {},
		handlers: {},
		offers: {classes, doors, logins, access: new Access(host)},
		load: (): Promise<void> => classes.load(),
		warmUp: (): Promise<void> => logins.guests.removeStale(),
		async followDirectory(): Promise<void> {
			await classes.load();
			await logins.followDirectory();
		},
		revealsSecret: (text): Promise<boolean> => revealsPass(host.storage, text),
		close: (): void => logins.close(),
	};
}

export function loginsOf({offers: {logins}}: Pick<HostParts, 'offers'>): Logins {
	if (!logins) {
		throw new Error('Only a server has logins');
	}

	return logins;
}
