import {inColumns} from '../../common/columns.ts';
import {parseName} from '../../common/player-names.ts';
import {count} from '../../engine/notation/notation.ts';
import {isRefusal, quote, type Refusal, refuse} from '../../engine/refusal.ts';
import type {Player} from '../../host/accounts/player.ts';
import {renamePlayer} from '../../host/accounts/renaming.ts';
import type {Connection} from '../../host/connection.ts';
import {summarize} from '../../host/games/game-views.ts';
import type {Host} from '../../host/host.ts';
import {isSameName, labelOf, playerOf} from '../../scoring/accounts.ts';
import {type ListedKey, parseAuthorizedKeys} from '../../server/accounts/key-list.ts';
import {findPlayer} from '../accounts/find-player.ts';
import {type AdminContext, notRunning, type OrderHandlers, say} from '../context.ts';
import type {Report} from '../orders.ts';

type Activity = {readonly doing: string; readonly game: string | null};

function activityOf({lobby}: Host, {room, side, player}: Connection): Activity {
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

function parseKeyFile(text: string): ListedKey | Refusal {
	const {permits, problems} = parseAuthorizedKeys(text);
	const [key, another] = permits.values();
	if (key && !another) {
		return key;
	}

	const why = problems[0]?.replace(/^.*?: /, '') ?? 'it is empty';
	return refuse(another ? 'That file holds several keys; give one' : `That file will not do: ${why}`);
}

async function setBanned(
	{accounts, host, authorizedKeys}: AdminContext,
	typed: string,
	isBanned: boolean,
): Promise<Report | Refusal> {
	const guest = [...host.players.values()].find(({id, view}) => id === undefined && view.name === typed);
	const player = guest
		? refuse(`${typed} has no key to ban; kick them, or use --authorized-keys`)
		: await findPlayer(accounts.storage, typed);
	if (isRefusal(player)) {
		return player;
	}

	await accounts.change((storage) => storage('setBanned', player.id, isBanned));
	const worth =
		'Keys are free: unless the server has --authorized-keys, they can come back with another, or as a guest.';
	return isBanned
		? say(`${player.name} is banned. Their games and places stay.`, ...(authorizedKeys ? [] : [worth]))
		: say(`${player.name} can come in again.`);
}

export const people: OrderHandlers<'who' | 'rename' | 'link' | 'kick' | 'ban' | 'unban'> = {
	ban: (context, {name}) => setBanned(context, name, true),
	unban: (context, {name}) => setBanned(context, name, false),

	async who({host, accounts}): Promise<Report> {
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
	},

	async rename({host, accounts: {storage, roster}}, order): Promise<Report | Refusal> {
		const [player, name] = [await findPlayer(storage, order.name), parseName(order.newName)];
		if (isRefusal(player) || isRefusal(name)) {
			return isRefusal(player) ? player : (name as Refusal);
		}

		if (labelOf(roster, player.id) !== undefined) {
			return refuse(
				`${player.name} is named by the authorized keys; change player="${player.name}" there, and their games follow`,
			);
		}

		const given = await renamePlayer({...host, storage}, player.id, [name]);
		return isRefusal(given) ? given : say(`${player.name} is now ${given}.`);
	},

	async link({accounts, authorizedKeys}, order): Promise<Report | Refusal> {
		const [player, key] = [await findPlayer(accounts.storage, order.name), parseKeyFile(order.key)];
		if (isRefusal(player) || isRefusal(key)) {
			return isRefusal(player) ? player : (key as Refusal);
		}

		const former = playerOf(accounts.roster, key.id);
		const owner = former === player.id ? undefined : labelOf(accounts.roster, former);
		if (owner !== undefined) {
			return refuse(`That key is ${owner}'s, whom the authorized keys name; change its label there`);
		}

		const merged = former === player.id ? undefined : (await accounts.storage('names')).get(former);
		await accounts.change((storage) => storage('link', key.id, player.id));
		const isShutOut = authorizedKeys && !authorizedKeys.permitFor(key.fingerprint);
		return say(
			`The key ${key.fingerprint} plays as ${player.name}.`,
			...(merged === undefined ? [] : [`It has played as ${merged}, whose games are now ${player.name}'s.`]),
			...(isShutOut ? ['To let it in, add this line to the authorized keys:', key.text] : []),
		);
	},

	async kick({accounts, host}, {name}): Promise<Report | Refusal> {
		const online = [...host.players.values()];
		const player =
			online.find(({id, view}) => view.name === name || id === name) ??
			online.find(({view}) => isSameName(view.name, name));
		if (!player || !accounts.server) {
			return refuse(accounts.server ? `Nobody called ${quote(name)} is on` : notRunning);
		}

		const ended = await accounts.server.dismiss((user) =>
			(player.id === undefined ? user.name === player.view.name : user.player === player.id)
				? "The server's host has disconnected you."
				: undefined,
		);
		return say(`Ended ${count(ended, 'connection')} of ${player.view.name}, who can come back.`);
	},
};
