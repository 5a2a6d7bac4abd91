import type {Command} from 'commander';
import type {Order} from '../../admin/orders.ts';

export function addTournamentOrders(
	_admin: Command,
	_give: (order: Order, flags?: {json?: boolean}) => void,
): void {}
