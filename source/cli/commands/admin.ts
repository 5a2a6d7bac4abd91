import fs from 'node:fs';
import path from 'node:path';
import {buffer} from 'node:stream/consumers';
import {setTimeout as pause} from 'node:timers/promises';
import {checkKeys, screenfulOfFaults} from '../../admin/accounts/check-keys.ts';
import {parseClassList} from '../../admin/accounts/class-list.ts';
import type {Order} from '../../admin/orders.ts';
import type {Report} from '../../admin/report.ts';
import {say} from '../../admin/report.ts';
import {giveOrder} from '../../admin/transport/socket.ts';
import {decodeText, isKnownEncoding} from '../../common/text-files.ts';
import {count} from '../../engine/notation/notation.ts';
import {isRefusal, quote, type Refusal, refuse, spellOutControls} from '../../engine/refusal.ts';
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
import {fail} from '../io/output.ts';
import {writeExport} from '../io/output-file.ts';
import {detachedCaller} from '../server/detached-caller.ts';
import {callClaimant} from '../server/folder-claim.ts';
import {adminSecret, openServerFolder} from '../server/secrets.ts';
import {settleSettings} from '../server/settings.ts';
import {executeOnStoppedServer} from '../server/stopped-server.ts';
import {type Machine, storePlace} from '../startup/machine.ts';
import {type Give, handOutPasses, printReport, printWarnings} from './admin-output.ts';

const largestKeyFile = 16 * 1024;
const largestClassFile = 2 * 1024 * 1024;
/** Another command, or a server that is starting or stopping, may have the folder for a moment. */
const [tries, pauseMilliseconds] = [600, 100];
/** These may come before the server's first start. */
const preparations: readonly string[] = ['motd', 'event create', 'tournament create', 'classFile'];

/** The file may be a pipe, which is read to its end. */
async function readTextFile(file: string, mostBytes: number, encoding?: string): Promise<string | Refusal> {
	try {
		const bytes = await buffer(fs.createReadStream(file, {end: mostBytes}));
		return bytes.length > mostBytes
			? refuse(`${file} is larger than ${mostBytes / 1024} KB, which is too large for that`)
			: decodeText(bytes, encoding);
	} catch (error) {
		return refuse(`${file} cannot be read: ${diskCause(error)}`);
	}
}

async function readClassFile({file, column, encoding}: ClassFile): Promise<string[] | Refusal> {
	if (encoding !== undefined && !isKnownEncoding(encoding)) {
		return refuse(`${quote(encoding)} is not an encoding; choose one such as windows-1252 or windows-1251`);
	}

	const content = await readTextFile(file, largestClassFile, encoding);
	return isRefusal(content) ? content : parseClassList(content, column);
}

function showsProjector({plain}: Pick<AdminRequest, 'plain'>, {terminal}: Stdio): boolean {
	return terminal !== undefined && !plain;
}

async function checkKeysFile(folder: string, file: string): Promise<Report | Refusal> {
	const content = await readTextFile(file, largestKeysFile);
	try {
		return isRefusal(content)
			? content
			: checkKeys(new Documents(folder, () => {}), parseAuthorizedKeys(content, screenfulOfFaults));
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
			if (order.type === 'stop' && order.seconds === 0) {
				await untilStopped(place.folder, secret);
			}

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
			const pupils = await readClassFile(order);
			return isRefusal(pupils)
				? pupils
				: deliver(
						{type: 'class import', pupils, html: order.html, isDraft: true},
						place,
						secret,
						stdio,
						machine,
					);
		}

		case 'pass':
			return deliver({...order, isDraft: !order.passes}, place, secret, stdio, machine);
		case 'lesson':
			// With nobody at a projector to start it, it starts at once.
			return deliver({...order, waits: showsProjector(request, stdio)}, place, secret, stdio, machine);
		case 'withKeyFile': {
			const key = await readTextFile(order.file, largestKeyFile);
			return isRefusal(key) ? key : deliver({...order.order, key}, place, secret, stdio, machine);
		}

		default:
			return deliver(order, place, secret, stdio, machine);
	}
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

	const give: Give = (order) => obtain({...request, order}, stdio, machine);
	if (request.order.type === 'classFile' || request.order.type === 'pass') {
		return handOutPasses(request, report, give, stdio);
	}

	printWarnings(stdio, report);
	if (report.projector && request.order.type !== 'pin' && showsProjector(request, stdio)) {
		const {runProjector} = await import('./projector.ts');
		return runProjector(report.projector, give, detachedCaller(machine, stdio, 'projector'));
	}

	const printed = printReport(report, request.json);
	if (request.output === undefined) {
		stdio.write(printed);
		return report.game ?? 0;
	}

	const problem = await writeExport(request.output, printed);
	return problem ? fail(stdio, problem) : 0;
}
