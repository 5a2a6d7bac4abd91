import {loadParts} from '../../common/parts.ts';
import type {Feature} from '../../feature.ts';
import {exportOrder} from './exports.ts';
import games from './games.ts';
import type {OrderDefinition} from './order.ts';
import type {OrdersPart} from './orders-part.ts';
import scores from './scores.ts';
import server from './server.ts';

export async function loadOrderParts(features: readonly Feature[]): Promise<OrdersPart[]> {
	return [server, games, scores, ...(await loadParts(features, ({orders}) => orders))];
}

/** Everything that the admin can ask of a server, in the order of the help. */
export async function loadOrders(features: readonly Feature[]): Promise<OrderDefinition[]> {
	const parts = await loadOrderParts(features);
	return [...parts.flatMap(({orders = []}) => orders), exportOrder(parts.flatMap(({tables = []}) => tables))];
}
