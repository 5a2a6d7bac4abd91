import type {Service} from '../../../host/context.ts';
import {Doors} from '../doors.ts';

declare module '../../../host/context.ts' {
	interface Offers {
		/** Only a server has them. */
		readonly doors?: Doors;
	}
}

export default function startAccounts(): Service {
	return {commands: {}, handlers: {}, offers: {doors: new Doors()}};
}
