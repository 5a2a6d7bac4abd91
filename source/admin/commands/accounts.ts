import {inColumns} from '../../common/columns.ts';
import {parseName} from '../../common/player-names.ts';
import {text} from '../../common/schemas.ts';
import {count} from '../../engine/notation/notation.ts';
import type {Refusal} from '../../engine/refusal.ts';
import {isRefusal, quote, refuse} from '../../engine/refusal.ts';
import type {Player} from '../../host/accounts/player.ts';
import type {Connection} from '../../host/connection.ts';
import {summarize} from '../../host/games/game-views.ts';
import type {Host} from '../../host/host.ts';
import type {ConnectedUser} from '../../server/admission/remote-command.ts';
import type {Named} from '../accounts/find-player.ts';
import {findAmong, onlinePeople, playerOrder} from '../accounts/find-player.ts';
import type {AdminContext} from '../context.ts';
import {noFields, notRunning, order} from '../context.ts';
import type {Report} from '../report.ts';
import {say} from '../report.ts';
import {takeBackChat} from './chat.ts';

type Activity = {readonly doing: string; readonly game: string | null};

function activityOf({offers: {lobby}}: Host, {room, side, player}: Connection): Activity {
	if (!room) {
		return {doing: lobby?.isWaiting(player) ? 'waiting for an opponent' : 'in the menus', game: null};
	}

	const {record, game} = room.referee;
	const {title, progress} = summarize(record, side ?? 0);
	const doing =
		side === undefined && game.policy.match
			? `watching ${record.contestants.map(({name}) => name).join(' v ')}`
			: `${game.ending ? 'has played' : 'playing'} ${title}: ${progress}`;
	return {doing, game: record.id};
}

async function setBanned(
	{accounts, host, authorizedKeys}: AdminContext,
	{id, name}: Named,
	isBanned: boolean,
): Promise<Report> {
	const warnings = await accounts.change((storage) => storage('setPenalty', 'banned', id, isBanned));
	if (isBanned) {
		takeBackChat(host, {id, name});
	}

	const worth =
		'Keys are free: unless the server has --authorized-keys, they can come back with another, or as a guest.';
	return {
		warnings,
		lines: isBanned
			? [`${name} is banned. Their games and places stay.`, ...(authorizedKeys ? [] : [worth])]
			: [`${name} can come in again.`],
	};
}

async function labelProblem({accounts}: AdminContext, {id, name}: Named): Promise<Refusal | undefined> {
	return (await accounts.storage('labels')).has(id)
		? refuse(`${name} is named by the authorized keys; change player="${name}" there, and their games follow`)
		: undefined;
}

export const accountOrders = {
	who: order(noFields, async ({host, accounts}) => {
		const activities = new Map<Player, Activity[]>();
		for (const connection of host.players.connections) {
			activities.set(connection.player, [
				...(activities.get(connection.player) ?? []),
				activityOf(host, connection),
			]);
		}

		const rows = [...activities]
			.map(([{id, view}, all]) => {
				const {doing = '', game = null} = all.find((activity) => activity.game) ?? all[0] ?? {};
				return {name: view.name, id: id ?? null, guest: id === undefined, windows: all.length, doing, game};
			})
			.sort((a, b) => a.name.localeCompare(b.name));
		const nobody = accounts.server ? 'Nobody is on.' : `${notRunning}.`;
		return {
			lines: rows.length === 0 ? [nobody] : inColumns(rows.map(({name, doing}) => [name, doing])),
			table: {columns: ['name', 'id', 'guest', 'windows', 'doing', 'game'], rows},
		};
	}),

	rename: playerOrder(
		() => ({newName: text()}),
		async (context, player, {newName}) => {
			const name = (await labelProblem(context, player)) ?? parseName(newName);
			if (isRefusal(name)) {
				return name;
			}

			let refusal: Refusal | undefined;
			const warnings = await context.accounts.change(async (storage) => {
				refusal = await storage('giveName', player.id, name);
			});
			return refusal ?? {warnings, lines: [`${player.name} is now ${name}.`]};
		},
	),

	free: playerOrder(
		noFields,
		async (context, player) =>
			(await labelProblem(context, player)) ?? {
				warnings: await context.accounts.change((storage) => storage('freeName', player.id)),
				lines: [`${player.name} can choose another name.`],
			},
	),

	ban: playerOrder(noFields, (context, player) => setBanned(context, player, true)),
	unban: playerOrder(noFields, (context, player) => setBanned(context, player, false)),

	kick: order(
		() => ({name: text()}),
		async ({accounts, host}, {name}) => {
			const person = findAmong(onlinePeople(host), name);
			if (!person || !accounts.server || isRefusal(person)) {
				return isRefusal(person)
					? person
					: refuse(accounts.server ? `Nobody called ${quote(name)} is on` : notRunning);
			}

			const isTheirs = (user: ConnectedUser): boolean =>
				person.id === undefined ? user.name === person.name : user.player === person.id;
			takeBackChat(host, person);
			const ended = await accounts.server.dismiss((user) =>
				isTheirs(user) ? "The server's admin has disconnected you." : undefined,
			);
			return say(`Ended ${count(ended, 'connection')} of ${person.name}, who can come back.`);
		},
	),
};
