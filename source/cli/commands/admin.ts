import fs from 'node:fs';
import path from 'node:path';
import {setTimeout as pause} from 'node:timers/promises';
import type {Order, Report, ReportTable} from '../../admin/orders.ts';
import {giveOrder} from '../../admin/transport/socket.ts';
import {count} from '../../engine/notation/notation.ts';
import {isRefusal, type Refusal, refuse} from '../../engine/refusal.ts';
import {decodeKeyFile} from '../../server/accounts/key-list.ts';
import {diskCause} from '../../storage/files/errors.ts';
import {mayManage} from '../../storage/files/ownership.ts';
import {backUp} from '../../storage/server/backup.ts';
import type {StoreOptions} from '../../storage/store.ts';
import type {Stdio} from '../../terminal/terminal.ts';
import type {AdminRequest} from '../arguments/admin.ts';
import type {LocalOptions} from '../arguments/request.ts';
import {printCsv} from '../io/csv.ts';
import {fail, printJson, printLines} from '../io/output.ts';
import {callClaimant} from '../server/folder-claim.ts';
import {adminSecret, openServerFolder} from '../server/secrets.ts';
import {executeOnStoppedServer} from '../server/stopped-server.ts';
import {type Machine, storePlace} from '../startup/machine.ts';

const largestKeyFile = 16 * 1024;
/** Another command, or a server that is starting or stopping, may have the folder for a moment. */
const [tries, pauseMilliseconds] = [600, 100];
/** These may come before the server's first start. */
const preparations: readonly string[] = ['motd', 'event create'];

function readKeyFile(file: string): string | Refusal {
	try {
		const bytes = Buffer.alloc(largestKeyFile + 1);
		const length = fs.readSync(fs.openSync(file, 'r'), bytes);
		return length > largestKeyFile
			? refuse(`${file} is too large to be a public key`)
			: decodeKeyFile(bytes.subarray(0, length));
	} catch (error) {
		return refuse(`${file} cannot be read: ${diskCause(error)}`);
	}
}

function makeBackup(folder: string, copy: string): Report | Refusal {
	try {
		return {lines: [`Copied ${count(backUp(folder, path.resolve(copy)), 'file')} to ${path.resolve(copy)}.`]};
	} catch (error) {
		return refuse(`No backup could be made in ${copy}: ${diskCause(error)}`);
	}
}

function secretOf(folder: string, mayMakeIt: boolean, stdio: Stdio): string | Refusal {
	if (!mayManage(folder)) {
		return refuse(`${folder} is another user's; give the order as its owner, or as root`);
	}

	const secret = adminSecret(folder);
	if (secret !== undefined || !mayMakeIt) {
		return secret ?? refuse(`No server has used ${folder}; give the --data-dir that the server has`);
	}

	stdio.writeError(`No server has used ${folder} yet. This is for one that is started with that folder.\n`);
	const opened = openServerFolder(folder);
	return isRefusal(opened) ? opened : opened.secrets.dailySecret;
}

async function untilStopped(folder: string, secret: string): Promise<void> {
	for (let tried = 0; tried < tries && (await callClaimant(folder, secret))?.destroy(); tried++) {
		await pause(pauseMilliseconds);
	}
}

/** To the running server, or with none, to the folder itself. */
async function deliver(
	order: Order,
	place: StoreOptions,
	secret: string,
	stdio: Stdio,
	machine: Machine,
): Promise<Report | Refusal> {
	for (let tried = 0; tried < tries; tried++) {
		const socket = await callClaimant(place.folder, secret);
		const report = await (socket
			? giveOrder(socket, secret, order)
			: executeOnStoppedServer(order, place, secret, stdio, machine));
		if (report) {
			await (order.type === 'stop' && order.seconds === 0 ? untilStopped(place.folder, secret) : undefined);
			return report;
		}

		await pause(pauseMilliseconds);
	}

	return refuse(`Another process has ${place.folder}, and takes no orders`);
}

async function obtain(
	{order, ...request}: AdminRequest & LocalOptions,
	stdio: Stdio,
	machine: Machine,
): Promise<Report | Refusal> {
	const place = storePlace(request, 'server');
	const secret = secretOf(place.folder, preparations.includes(order.type), stdio);
	if (isRefusal(secret)) {
		return secret;
	}

	switch (order.type) {
		case 'backup':
			return makeBackup(place.folder, order.folder);
		case 'linkFile': {
			const key = readKeyFile(order.file);
			return isRefusal(key)
				? key
				: deliver({type: 'link', name: order.name, key}, place, secret, stdio, machine);
		}

		default:
			return deliver(order, place, secret, stdio, machine);
	}
}

/** Excel reads a file as UTF-8 only after a byte order mark, which some programs trip on, so it comes only if needed. */
function printReportTable(stdio: Stdio, {columns, rows}: ReportTable): void {
	const text = printCsv(columns, rows);
	stdio.write(/[^\0-~]/.test(text) ? `\uFEFF${text}` : text);
}

/** Gives the exit code, or the game that is to be reviewed. */
export async function runAdmin(
	request: AdminRequest & LocalOptions,
	stdio: Stdio,
	machine: Machine,
): Promise<number | NonNullable<Report['game']>> {
	const report = await obtain(request, stdio, machine);
	if (isRefusal(report)) {
		return fail(stdio, report);
	}

	const {lines, table, game} = report;
	if (table && request.json) {
		printJson(stdio, table.rows);
	} else if (lines) {
		printLines(stdio, lines);
	} else if (table) {
		printReportTable(stdio, table);
	}

	return game ?? 0;
}
