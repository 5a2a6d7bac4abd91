import fs from 'node:fs';
import path from 'node:path';
import {setTimeout as pause} from 'node:timers/promises';
import {checkKeys} from '../../admin/accounts/check-keys.ts';
import {parseClassList} from '../../admin/accounts/class-list.ts';
import type {Order} from '../../admin/orders.ts';
import type {Report} from '../../admin/report.ts';
import {say} from '../../admin/report.ts';
import {giveOrder} from '../../admin/transport/socket.ts';
import {decodeText, isKnownEncoding} from '../../common/text-files.ts';
import {count} from '../../engine/notation/notation.ts';
import {isRefusal, quote, type Refusal, refuse} from '../../engine/refusal.ts';
import {largestKeysFile} from '../../server/accounts/authorized-keys.ts';
import {parseAuthorizedKeys} from '../../server/accounts/key-list.ts';
import {Documents} from '../../storage/files/documents.ts';
import {diskCause} from '../../storage/files/errors.ts';
import {giveToOwner, mayManage} from '../../storage/files/ownership.ts';
import {backUp} from '../../storage/server/backup.ts';
import {orderLogFile, recordOrder} from '../../storage/server/order-log.ts';
import type {StoreOptions} from '../../storage/store.ts';
import type {Stdio} from '../../terminal/terminal.ts';
import type {AdminRequest} from '../arguments/admin.ts';
import type {ClassFile} from '../arguments/admin-lessons.ts';
import type {LocalOptions} from '../arguments/request.ts';
import {csvText} from '../io/csv.ts';
import {fail} from '../io/output.ts';
import {detachedCaller} from '../server/detached-caller.ts';
import {callClaimant} from '../server/folder-claim.ts';
import {adminSecret, openServerFolder} from '../server/secrets.ts';
import {executeOnStoppedServer} from '../server/stopped-server.ts';
import {type Machine, storePlace} from '../startup/machine.ts';

const largestKeyFile = 16 * 1024;
const largestClassFile = 2 * 1024 * 1024;
/** Another command, or a server that is starting or stopping, may have the folder for a moment. */
const [tries, pauseMilliseconds] = [600, 100];
/** These may come before the server's first start. */
const preparations: readonly string[] = ['motd', 'event create', 'tournament create', 'classFile'];

function readTextFile(file: string, mostBytes: number, encoding?: string): string | Refusal {
	try {
		const bytes = Buffer.alloc(mostBytes + 1);
		const length = fs.readSync(fs.openSync(file, 'r'), bytes);
		return length > mostBytes
			? refuse(`${file} is larger than ${mostBytes / 1024} KB, which is too large for that`)
			: decodeText(bytes.subarray(0, length), encoding);
	} catch (error) {
		return refuse(`${file} cannot be read: ${diskCause(error)}`);
	}
}

function readClassFile({file, column, encoding}: ClassFile): string[] | Refusal {
	if (encoding !== undefined && !isKnownEncoding(encoding)) {
		return refuse(`${quote(encoding)} is not an encoding; choose one such as windows-1252 or windows-1251`);
	}

	const content = readTextFile(file, largestClassFile, encoding);
	return isRefusal(content) ? content : parseClassList(content, column);
}

function showsProjector({plain}: Pick<AdminRequest, 'plain'>, {terminal}: Stdio): boolean {
	return terminal !== undefined && !plain;
}

function checkKeysFile(folder: string, file: string): Report | Refusal {
	const content = readTextFile(file, largestKeysFile);
	try {
		return isRefusal(content)
			? content
			: checkKeys(new Documents(folder, () => {}), parseAuthorizedKeys(content));
	} catch (error) {
		return refuse(`In ${folder}, ${diskCause(error)}`);
	}
}

function makeBackup(folder: string, copy: string, {clock}: Machine): Report | Refusal {
	let report: Report | Refusal;
	try {
		report = say(`Copied ${count(backUp(folder, path.resolve(copy)), 'file')} to ${path.resolve(copy)}.`);
	} catch (error) {
		report = refuse(`No backup could be made in ${copy}: ${diskCause(error)}`);
	}

	try {
		const refused = isRefusal(report) ? report.refused : undefined;
		recordOrder(folder, {
			time: new Date(clock.now()).toISOString(),
			order: `backup ${path.resolve(copy)}`,
			refused,
		});
		giveToOwner(folder, path.join(folder, orderLogFile));
		return report;
	} catch (error) {
		return {...report, warnings: [`The order could not be recorded: ${diskCause(error)}.`]};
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
	if (order.type === 'check-keys') {
		return checkKeysFile(place.folder, order.file);
	}

	const secret = secretOf(place.folder, preparations.includes(order.type), stdio);
	if (isRefusal(secret)) {
		return secret;
	}

	switch (order.type) {
		case 'backup':
			return makeBackup(place.folder, order.folder, machine);
		case 'classFile': {
			const pupils = readClassFile(order);
			return isRefusal(pupils)
				? pupils
				: deliver({type: 'class import', pupils, html: order.html}, place, secret, stdio, machine);
		}

		case 'lesson':
			// With nobody at a projector to start it, it starts at once.
			return deliver({...order, waits: showsProjector(request, stdio)}, place, secret, stdio, machine);
		case 'withKeyFile': {
			const key = readTextFile(order.file, largestKeyFile);
			return isRefusal(key) ? key : deliver({...order.order, key}, place, secret, stdio, machine);
		}

		default:
			return deliver(order, place, secret, stdio, machine);
	}
}

/** The file is replaced only by a whole export. */
function writeExport(file: string, content: string): Refusal | undefined {
	const part = `${file}.${process.pid}.part`;
	try {
		fs.writeFileSync(part, content);
		fs.renameSync(part, file);
		return undefined;
	} catch (error) {
		void (fs.existsSync(part) && fs.rmSync(part));
		return refuse(`${file} cannot be written: ${diskCause(error)}`);
	}
}

function printReport({lines, table}: Report, json: boolean): string {
	if (table && json) {
		return `${JSON.stringify(table.rows)}\n`;
	}

	return lines ? lines.map((line) => `${line}\n`).join('') : table ? csvText(table.columns, table.rows) : '';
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

	if (report.projector && request.order.type !== 'pin' && showsProjector(request, stdio)) {
		stdio.writeError((report.warnings ?? []).map((warning) => `Warning: ${warning}\n`).join(''));
		const {runProjector} = await import('./projector.ts');
		const give = (order: Order): Promise<Report | Refusal> => obtain({...request, order}, stdio, machine);
		return runProjector(report.projector, give, detachedCaller(machine, stdio, 'projector'));
	}

	const printed = printReport(report, request.json);
	stdio.writeError((report.warnings ?? []).map((warning) => `Warning: ${warning}\n`).join(''));
	if (request.output === undefined) {
		stdio.write(printed);
		return report.game ?? 0;
	}

	const problem = writeExport(request.output, printed);
	if (problem && request.order.type === 'classFile') {
		// The accounts have been made, and their passes cannot be read back.
		stdio.writeError(`Warning: ${problem.refused}, so the passes are printed here.\n`);
		stdio.write(printed);
		return 0;
	}

	return problem ? fail(stdio, problem) : 0;
}
