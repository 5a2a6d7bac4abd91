import {type AdminContext, notRunning} from '../../../admin/context.ts';
import type {Named} from '../../../admin/find-player.ts';
import {findAmong, findPerson, onlinePeople, type Somebody} from '../../../admin/find-player.ts';
import type {Report} from '../../../admin/report.ts';
import {say} from '../../../admin/report.ts';
import {argument} from '../../../cli/arguments/fields.ts';
import {anyText} from '../../../cli/arguments/value-types.ts';
import {
	type Answer,
	nameArgument,
	type OrderDefinition,
	order,
	ordersAbout,
	playerOrder,
} from '../../../cli/orders/order.ts';
import type {OrdersPart} from '../../../cli/orders/orders-part.ts';
import {parseName} from '../../../common/player-names.ts';
import {count} from '../../../engine/notation/notation.ts';
import type {Refusal} from '../../../engine/refusal.ts';
import {isRefusal, quote, refuse} from '../../../engine/refusal.ts';
import type {ConnectedUser} from '../../../server/admission/remote-command.ts';
import {loginsOf} from '../host/service.ts';
import {revealsPass} from '../passes.ts';
import {classOrders} from './class-orders.ts';
import {eraseOrders} from './erase.ts';
import {keyOrders} from './keys.ts';
import {passOrders} from './passes.ts';
import {playerRows} from './players-table.ts';

async function setBanned(
	{host, storage}: AdminContext,
	{id, name, isGuest}: Somebody,
	isBanned: boolean,
): Promise<Report> {
	const warnings = await host.directory.change(() => storage.directory.setPenalty('banned', id, isBanned));
	if (isBanned) {
		host.silence({id, name});
	}

	if (isGuest && isBanned) {
		const limit =
			'A guest is known only by a browser, or by an address and a user name; "admin access closed" stops them all.';
		return {warnings, lines: [`${name} is banned; "admin unban ${id}" lifts that.`, limit]};
	}

	const worth =
		'Keys are free: unless the server is closed or has --authorized-keys, they can come back with another, or as a guest.';
	return {
		warnings,
		lines: isBanned
			? [`${name} is banned. Their games and places stay.`, ...(loginsOf(host).keys.file ? [] : [worth])]
			: [`${name} can come in again.`],
	};
}

async function labelProblem({storage}: AdminContext, {id, name}: Named): Promise<Refusal | undefined> {
	return (await storage.accounts.labels()).has(id)
		? refuse(`${name} is named by the authorized keys; change player="${name}" there, and their games follow`)
		: undefined;
}

const personOrder = ordersAbout(findPerson);

const job = 'Players';

const accountOrders: readonly OrderDefinition[] = [
	playerOrder({
		name: 'rename',
		description: 'give a player a name that they cannot change',
		job,
		fields: {name: argument('<old>', '', anyText), newName: argument('<new>', '', anyText)},
		async run(context, player, {newName}): Promise<Answer> {
			const name = (await labelProblem(context, player)) ?? parseName(newName);
			if (isRefusal(name)) {
				return name;
			}

			if (await revealsPass(context.storage, name)) {
				return refuse('That looks like a pass, and everybody would see it; choose another name');
			}

			let refusal: Refusal | undefined;
			const warnings = await context.host.directory.change(async (storage) => {
				refusal = await storage.accounts.giveName(player.id, name);
			});
			return refusal ?? {warnings, lines: [`${player.name} is now ${name}.`]};
		},
	}),

	playerOrder({
		name: 'free',
		description: 'let a player whom you renamed choose a name again',
		job,
		fields: {},
		run: async (context, player): Promise<Answer> =>
			(await labelProblem(context, player)) ?? {
				warnings: await context.host.directory.change((storage) => storage.accounts.freeName(player.id)),
				lines: [`${player.name} can choose another name.`],
			},
	}),

	order({
		name: 'kick',
		description: 'disconnect a player',
		job,
		fields: {name: nameArgument},
		async run({host, server}, {name}): Promise<Answer> {
			const person = findAmong(onlinePeople(host), name);
			if (isRefusal(person)) {
				return person;
			}

			if (!server || !person) {
				return refuse(server ? `Nobody called ${quote(name)} is on` : notRunning);
			}

			const isTheirs = (user: ConnectedUser): boolean =>
				person.isGuest ? user.name === person.name : user.player === person.id;
			host.silence(person);
			const ended = await server.dismiss((user) =>
				isTheirs(user) ? "The server's admin has disconnected you." : undefined,
			);
			return say(`Ended ${count(ended, 'connection')} of ${person.name}, who can come back.`);
		},
	}),

	personOrder({
		name: 'ban',
		description: 'shut out a player or a guest',
		job,
		fields: {},
		run: (context, player): Promise<Answer> => setBanned(context, player, true),
	}),

	personOrder({
		name: 'unban',
		description: 'let them in again',
		job,
		fields: {},
		run: (context, player): Promise<Answer> => setBanned(context, player, false),
	}),
];

const part: OrdersPart = {
	orders: [...classOrders, ...accountOrders, ...eraseOrders, ...keyOrders, ...passOrders],
	tables: [
		{
			name: 'players',
			columns: 'name id listed banned games dailies duelsWon duelsLost rating lastPlayed',
			rows: playerRows,
		},
	],
};
export default part;
