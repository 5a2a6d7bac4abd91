// The server's side of every order.
import * as z from 'zod/mini';
import type {AdminContext} from '../../admin/context.ts';
import {count} from '../../engine/notation/notation.ts';
import {isRefusal, refuse} from '../../engine/refusal.ts';
import {storageCause} from '../../host/resources.ts';
import {type Answer, type Order, type OrderDefinition, sentFields} from './order.ts';

export function schemasOf(definition: OrderDefinition): Record<string, z.ZodMiniType> {
	return Object.fromEntries(
		Object.entries(sentFields(definition)).map(([name, {schema}]) => [name, schema()]),
	);
}

/** Gives nothing for an order that is unknown or malformed. */
export function parseOrder(
	orders: readonly OrderDefinition[],
	sent: unknown,
): {definition: OrderDefinition; order: Order} | undefined {
	const definition = orders.find(({name}) => name === (sent as Partial<Order> | undefined)?.type);
	if (!definition?.run) {
		return undefined;
	}

	const {data: order} = z
		.strictObject({type: z.literal(definition.name), ...schemasOf(definition)})
		.safeParse(sent);
	return order && {definition, order};
}

function describeValue(name: string, value: unknown): string | undefined {
	if (Array.isArray(value)) {
		return count(value.length, 'name');
	}

	return value === true ? `--${name}` : String(value);
}

function describe(definition: OrderDefinition, order: Order): string {
	const values = Object.entries(sentFields(definition)).map(([name, field]) => {
		const value = order[name];
		if (value === undefined || value === false) {
			return undefined;
		}

		return field.describe ? field.describe(value) : describeValue(name, value);
	});
	return [order.type, ...values].filter(Boolean).join(' ');
}

/** Checks an order, carries it out, and records it. */
export async function execute(
	orders: readonly OrderDefinition[],
	context: AdminContext,
	sent: unknown,
): Promise<Answer> {
	const parsed = parseOrder(orders, sent);
	if (!parsed?.definition.run) {
		// An upgrade may have put a newer command beside a running server.
		return refuse('The server does not understand that order; if it has been upgraded, restart it');
	}

	const {definition, order} = parsed;
	const {log, clock} = context.host.resources;
	const answer = await parsed.definition
		.run(context, order)
		.catch((error: unknown) => refuse(`That could not be done: ${storageCause(error)}`));
	if (definition.leavesNoTrace?.(order, answer)) {
		return answer;
	}

	const described = describe(definition, order);
	const reason = isRefusal(answer) ? answer.refused : undefined;
	if (!definition.isUnlogged) {
		log(`admin: ${described}${reason ? `; refused: ${reason}` : ''}`, {
			event: 'admin',
			order: order.type,
			reason,
		});
	}

	const record = {time: new Date(clock.now()).toISOString(), order: described, refused: reason};
	const cause = await context.storage.admin.recordOrder(record).catch(storageCause);
	definition.afterRecording?.(context, order);
	return isRefusal(answer) || cause === undefined
		? answer
		: {...answer, warnings: [...(answer.warnings ?? []), `The order could not be recorded: ${cause}.`]};
}
