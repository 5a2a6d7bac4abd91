import {isRefusal, type Refusal, refuse} from '../engine/refusal.ts';
import {storageCause} from '../host/resources.ts';
import {people} from './commands/accounts.ts';
import {events} from './commands/events.ts';
import {exporting} from './commands/exports.ts';
import {games} from './commands/games.ts';
import {announcing} from './commands/server.ts';
import type {AdminContext, OrderHandlers} from './context.ts';
import {type Order, parseOrder, type Report} from './orders.ts';

const handlers: OrderHandlers<Order['type']> = {...announcing, ...people, ...games, ...events, ...exporting};

/** Looking is not worth a line of the log. */
const unlogged: readonly Order['type'][] = ['who', 'event list'];

function describe(order: Order): string {
	const values = Object.entries(order).map(([field, value]) =>
		field === 'rules' && order.type === 'event create' ? order.rules.key : field === 'key' ? '' : value,
	);
	return values.filter((value) => value !== undefined && value !== '').join(' ');
}

/** Checks an order, does it, and logs it. */
export async function execute(context: AdminContext, sent: unknown): Promise<Report | Refusal> {
	const order = parseOrder(sent);
	if (isRefusal(order)) {
		return order;
	}

	const handler = handlers[order.type] as (context: AdminContext, order: Order) => Promise<Report | Refusal>;
	const report = await handler(context, order).catch((error: unknown) =>
		refuse(`That could not be done: ${storageCause(error)}`),
	);
	if (!unlogged.includes(order.type)) {
		const reason = isRefusal(report) ? report.refused : undefined;
		const sentence = `admin: ${describe(order)}${reason ? `; refused: ${reason}` : ''}`;
		context.host.resources.log(sentence, {event: 'admin', order: order.type, reason});
	}

	return report;
}
