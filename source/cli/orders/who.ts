import {notRunning} from '../../admin/context.ts';
import {inColumns} from '../../common/columns.ts';
import type {Player} from '../../host/accounts/player.ts';
import type {Connection} from '../../host/connection.ts';
import {describeProgress, summarize} from '../../host/games/game-views.ts';
import type {Host} from '../../host/host.ts';
import {asJson} from '../arguments/options.ts';
import {type Answer, order} from './order.ts';

type Activity = {readonly doing: string; readonly game: string | null};

function activityOf({services}: Host, {room, side, player}: Connection): Activity {
	if (!room) {
		const [doing = 'in the menus'] = services.flatMap((service) => service.activityOf?.(player) ?? []);
		return {doing, game: null};
	}

	const {record, game} = room.referee;
	const {title} = summarize(record, side ?? 0);
	const progress = describeProgress(
		game,
		side ?? 0,
		record.contestants.map(({name}) => name),
		'shot',
	);
	const doing =
		side === undefined && game.policy.match
			? `watching ${record.contestants.map(({name}) => name).join(' v ')}`
			: `${game.ending ? 'has played' : 'playing'} ${title}: ${progress}`;
	return {doing, game: record.id};
}

export const who = order({
	name: 'who',
	description: 'list who is on, and doing what',
	job: 'The server',
	fields: {json: asJson},
	isUnlogged: true,
	async run({host, server}): Promise<Answer> {
		const activities = new Map<Player, Activity[]>();
		for (const connection of host.players.connections) {
			activities.set(connection.player, [
				...(activities.get(connection.player) ?? []),
				activityOf(host, connection),
			]);
		}

		const rows = [...activities]
			.map(([{id, view, isGuest}, all]) => {
				const {doing = '', game = null} = all.find((activity) => activity.game) ?? all[0] ?? {};
				return {name: view.name, id: isGuest ? null : id, guest: isGuest, windows: all.length, doing, game};
			})
			.sort((a, b) => a.name.localeCompare(b.name));
		const nobody = server ? 'Nobody is on.' : `${notRunning}.`;
		return {
			lines: rows.length === 0 ? [nobody] : inColumns(rows.map(({name, doing}) => [name, doing])),
			table: {columns: ['name', 'id', 'guest', 'windows', 'doing', 'game'], rows},
		};
	},
});
