import type {RequestOf} from '../common/definition.ts';
import {schemaFinder} from '../common/definition.ts';
import {count} from '../engine/notation/notation.ts';
import type {Refusal} from '../engine/refusal.ts';
import {isRefusal, refuse} from '../engine/refusal.ts';
import type {Rules} from '../engine/rules/rules.ts';
import {storageCause} from '../host/resources.ts';
import {accountOrders} from './commands/accounts.ts';
import {chatOrders} from './commands/chat.ts';
import {eventOrders} from './commands/events.ts';
import {exportOrders} from './commands/exports.ts';
import {gameOrders} from './commands/games.ts';
import {describeKey, keyOrders} from './commands/keys.ts';
import {lessonOrders} from './commands/lessons.ts';
import {passOrders} from './commands/passes.ts';
import {restoreOrders} from './commands/restore.ts';
import {serverOrders} from './commands/server.ts';
import {tournamentOrders} from './commands/tournaments.ts';
import type {AdminContext} from './context.ts';
import type {Report} from './report.ts';

/** Everything that the admin can ask of a server. */
export const orders = {
	...serverOrders,
	...accountOrders,
	...keyOrders,
	...passOrders,
	...chatOrders,
	...lessonOrders,
	...gameOrders,
	...eventOrders,
	...tournamentOrders,
	...restoreOrders,
	...exportOrders,
};

export type Order = RequestOf<typeof orders>;

const schemaFor = schemaFinder(orders);

/** An upgrade may have put a newer command beside a running server. */
export function parseOrder(sent: unknown): Order | Refusal {
	return (
		(schemaFor(sent)?.safeParse(sent).data as Order | undefined) ??
		refuse('The server does not understand that order; if it has been upgraded, restart it')
	);
}

/** Merely looking is recorded in the data folder, but is not worth a line of the log. */
const unlogged: readonly Order['type'][] = ['who', 'event list'];

function describe(order: Order): string {
	const values = Object.entries(order).map(([field, value]): unknown => {
		if (field === 'passes' || field === 'isDraft') {
			return undefined;
		}

		if (field === 'rules') {
			return (value as Rules).key;
		}

		if (Array.isArray(value)) {
			return count(value.length, 'name');
		}

		if (field === 'key') {
			return describeKey(String(value));
		}

		return value === true ? `--${field}` : value;
	});
	return values.filter((value) => value !== undefined && value !== '' && value !== false).join(' ');
}

/** Checks an order, carries it out, and records it. */
export async function execute(context: AdminContext, sent: unknown): Promise<Report | Refusal> {
	const order = parseOrder(sent);
	if (isRefusal(order)) {
		return order;
	}

	const {log, clock} = context.host.resources;
	const run = orders[order.type].run as (context: AdminContext, given: Order) => Promise<Report | Refusal>;
	const report = await run(context, order).catch((error: unknown) =>
		refuse(`That could not be done: ${storageCause(error)}`),
	);
	// These change nothing. The projector asks every second, and a draft is followed by the order itself.
	if (order.type === 'projector' || ('isDraft' in order && order.isDraft && !isRefusal(report))) {
		return report;
	}

	const reason = isRefusal(report) ? report.refused : undefined;
	if (!unlogged.includes(order.type)) {
		log(`admin: ${describe(order)}${reason ? `; refused: ${reason}` : ''}`, {
			event: 'admin',
			order: order.type,
			reason,
		});
	}

	const record = {time: new Date(clock.now()).toISOString(), order: describe(order), refused: reason};
	const cause = await context.accounts.storage('recordOrder', record).catch(storageCause);
	// A server that is stopping closes its storage, so the order to stop is recorded first.
	if (order.type === 'stop' && order.seconds === 0) {
		context.stop();
	}

	return isRefusal(report) || cause === undefined
		? report
		: {...report, warnings: [...(report.warnings ?? []), `The order could not be recorded: ${cause}.`]};
}
