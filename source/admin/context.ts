import type * as z from 'zod/mini';
import type {Cancel} from '../common/clock.ts';
import type {Definition, Fields, ValuesOf} from '../common/definition.ts';
import {text} from '../common/schemas.ts';
import type {Refusal} from '../engine/refusal.ts';
import {isRefusal} from '../engine/refusal.ts';
import type {Host} from '../host/host.ts';
import type {AuthorizedKeysFile} from '../server/accounts/authorized-keys.ts';
import type {Accounts} from './accounts/accounts.ts';
import type {Report} from './report.ts';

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

export type OrderDefinition<Of extends Fields> = Definition<Of> & {
	run(context: AdminContext, given: ValuesOf<Of>): Promise<Report | Refusal>;
};

/** Defines an order of the admin's. Its type and its check both follow from the fields. */
export function order<Of extends Fields>(
	fields: () => Of,
	run: OrderDefinition<Of>['run'],
): OrderDefinition<Of> {
	return {fields, run};
}

export const noFields = (): Record<never, never> => ({});

export const notRunning = 'The server is not running';

/** Defines an order about whatever its `name` field names. */
export function namedOrder<Of extends Fields, Found>(
	fields: () => Of,
	find: (context: AdminContext, name: string) => Found | Refusal | Promise<Found | Refusal>,
	run: (context: AdminContext, found: Found, given: ValuesOf<Of>) => Promise<Report | Refusal>,
): OrderDefinition<Of & {name: z.ZodMiniString}> {
	return order(
		() => ({name: text(), ...fields()}),
		async (context, given) => {
			const found = await find(context, (given as unknown as {name: string}).name);
			return isRefusal(found) ? found : run(context, found, given as unknown as ValuesOf<Of>);
		},
	);
}
