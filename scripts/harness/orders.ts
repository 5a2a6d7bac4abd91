import {schemasOf} from '../../source/cli/orders/execute.ts';
import type {Order, OrderDefinition} from '../../source/cli/orders/order.ts';
import {loadOrders} from '../../source/cli/orders/order-table.ts';
import type {Fields} from '../../source/common/definition.ts';
import type {Rules} from '../../source/engine/rules/rules.ts';
import {features} from '../../source/features/index.ts';
import {examplesOf} from './commands.ts';

export const allOrders: readonly OrderDefinition[] = await loadOrders(features);

/** One well-formed order of each type but `stop`, about a player and one of their games. */
export function everyOrder(name: string, game: string, key: string, rules: Rules): Order[] {
	const served = allOrders.filter(({run}) => run);
	const orders = Object.fromEntries(
		served.map((order) => [order.name, {fields: (): Fields => schemasOf(order)}]),
	);
	const named = Object.keys(orders)
		.filter((type) => /^(event|tournament) /.test(type))
		.map((type) => [`${type}.name`, 'spring']);
	const samples = {
		...Object.fromEntries(named),
		'event close.name': 'autumn',
		'event delete.name': 'autumn',
		'tournament delete.name': 'autumn',
		name,
		player: name,
		players: [name],
		'erase.players': [`pupil ${game}`],
		winner: name,
		pupils: [`pupil ${game}`],
		newName: `new ${game}`,
		game,
		key,
		rules,
		until: '2999-01-01',
		table: 'ladder',
	};
	return Object.values(examplesOf(orders, samples)).filter(({type}) => type !== 'stop');
}
