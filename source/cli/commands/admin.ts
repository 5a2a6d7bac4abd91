// The admin's side of every order: its command line, and its way to the server.

import {notRunning} from '../../admin/context.ts';
import {giveOrder} from '../../admin/transport/socket.ts';
import {isRefusal, type Refusal, refuse, spellOutControls} from '../../engine/refusal.ts';
import {Documents} from '../../storage/files/documents.ts';
import {mayManage} from '../../storage/files/ownership.ts';
import type {StoreOptions} from '../../storage/store-part.ts';
import type {Stdio} from '../../terminal/terminal.ts';
import {combine} from '../arguments/fields.ts';
import {type CommandDefinition, type LocalPlace, localCommand} from '../command.ts';
import {unlessAborted} from '../io/abort.ts';
import {progressBar} from '../io/progress-bar.ts';
import {
	type AdminSide,
	type Answer,
	type Order,
	type OrderDefinition,
	sentFields,
	typedFields,
} from '../orders/order.ts';
import {loadOrders} from '../orders/order-table.ts';
import {printAnswer} from '../orders/print-answer.ts';
import {callClaimant} from '../server/folder-claim.ts';
import {retry} from '../server/retry.ts';
import {adminSecret, openServerFolder} from '../server/secrets.ts';
import {settleSettings} from '../server/settings.ts';
import {executeOnStoppedServer} from '../server/stopped-server.ts';
import {type Machine, storePlace} from '../startup/machine.ts';

/** What was typed, and the order that is made of the part of it which is sent. */
type TypedOrder = {readonly typed: Readonly<Record<string, unknown>>; readonly order: Order};

function secretOf(folder: string, mayMakeIt: boolean, stdio: Stdio): string | Refusal {
	if (!mayManage(folder)) {
		return refuse(`${folder} is another user's; give the order as its owner, or as root`);
	}

	const secret = adminSecret(folder);
	if (secret !== undefined || !mayMakeIt) {
		return secret ?? refuse(`No server has used ${folder}; give the --data-dir that the server has`);
	}

	stdio.writeError(
		`No server has used ${spellOutControls(folder)} yet. This is for one that is started with that folder.\n`,
	);
	const opened = openServerFolder(folder);
	if (isRefusal(opened)) {
		return opened;
	}

	const settings = settleSettings(new Documents(folder, () => {}), {});
	return isRefusal(settings) ? settings : opened.secrets.dailySecret;
}

/** To the running server, or with none, to the folder itself. */
async function deliver(
	order: Order,
	place: StoreOptions,
	secret: string,
	stdio: Stdio,
	machine: Machine,
): Promise<Answer> {
	const bar = progressBar(stdio);
	const answer = await retry(async () => {
		const socket = await callClaimant(place.folder, secret);
		return socket
			? giveOrder(socket, secret, order, bar.show)
			: executeOnStoppedServer(order, place, secret, stdio, machine, bar.show);
	}).finally(bar.end);
	return answer ?? refuse(`Another process has ${place.folder}, and takes no orders`);
}

async function deliverIfRunning(order: Order, folder: string, secret: string): Promise<Answer> {
	const socket = await callClaimant(folder, secret);
	return (socket && (await giveOrder(socket, secret, order))) ?? refuse(notRunning);
}

function adminSide(
	{mayPrecedeStart = false}: OrderDefinition,
	{typed, order}: TypedOrder,
	local: LocalPlace,
	machine: Machine,
): AdminSide {
	const {stdio} = local;
	const place = storePlace(local.options, 'server');
	async function sendAnother(another: Order): Promise<Answer> {
		const secret = secretOf(place.folder, mayPrecedeStart, stdio);
		return isRefusal(secret) ? secret : deliver(another, place, secret, stdio, machine);
	}

	return {
		...local,
		folder: place.folder,
		folderProblem: (): Refusal | undefined =>
			[secretOf(place.folder, mayPrecedeStart, stdio)].find(isRefusal),
		send: (more): Promise<Answer> => sendAnother({...order, ...more}),
		sendAnother,
		async sendIfRunning(another): Promise<Answer> {
			const secret = secretOf(place.folder, false, stdio);
			return isRefusal(secret) ? secret : deliverIfRunning(another, place.folder, secret);
		},
		print: (answer): Promise<number> => printAnswer(stdio, answer, typed),
	};
}

async function sendAndPrint(side: AdminSide): Promise<number> {
	return side.print(await side.send());
}

function commandFor(definition: OrderDefinition, machine: Machine): CommandDefinition {
	const {description, job, run, check, give} = definition;
	const name = `admin ${definition.name}`;
	// Only the list of all orders is long enough for headings.
	const heading = definition.name.includes(' ') ? undefined : job;
	if (!run && !give) {
		return {name, description, heading, where: 'local'};
	}

	const given = combine(typedFields(definition), (typed): TypedOrder => {
		check?.(typed);
		const sent = Object.entries(typed).filter(([field]) => field in sentFields(definition));
		return {typed, order: {type: definition.name, ...Object.fromEntries(sent)}};
	});
	return localCommand({
		name,
		description,
		heading,
		fields: {given},
		run(local, values): Promise<number | undefined> {
			const side = adminSide(definition, values.given, local, machine);
			return unlessAborted(give ? give(side, values.given.typed) : sendAndPrint(side), local.stdio.signal);
		},
	});
}

export async function loadAdminCommands(machine: Machine): Promise<CommandDefinition[]> {
	const orders = await loadOrders(machine.features);
	return orders.filter(({isHidden}) => !isHidden).map((definition) => commandFor(definition, machine));
}
