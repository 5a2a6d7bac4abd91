import type {Order} from '../../source/admin/orders.ts';
import type {Rules} from '../../source/engine/rules/rules.ts';

/** One well-formed order of each type but `stop`, about a player and one of their games. */
export function everyOrder(name: string, game: string, key: string, rules: Rules): Order[] {
	return [
		{type: 'who'},
		{type: 'say', text: 'Five minutes'},
		{type: 'motd', text: 'Welcome'},
		{type: 'rename', name, newName: `new ${game}`},
		{type: 'link', name, key},
		{type: 'kick', name},
		{type: 'ban', name},
		{type: 'unban', name},
		{type: 'strike', game, player: name},
		{type: 'unstrike', game, player: name},
		{type: 'review', game, player: name},
		{type: 'export', table: 'ladder'},
		{type: 'event create', name: 'spring', games: 3, until: '2999-01-01', rules},
		{type: 'event list'},
		{type: 'event extend', name: 'spring', until: '2999-01-02'},
		{type: 'event close', name: 'autumn'},
	];
}
