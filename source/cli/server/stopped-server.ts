import {stoppedContext} from '../../admin/context.ts';
import type {Report} from '../../admin/report.ts';
import type {Facts} from '../../common/log.ts';
import type {OnProgress} from '../../common/progress.ts';
import {isRefusal, type Refusal, refuse} from '../../engine/refusal.ts';
import {storageCause} from '../../host/resources.ts';
import {Documents} from '../../storage/files/documents.ts';
import {giveToOwner} from '../../storage/files/ownership.ts';
import {readSettings, type Settings} from '../../storage/server/settings.ts';
import type {StoreOptions} from '../../storage/store-part.ts';
import type {Stdio} from '../../terminal/terminal.ts';
import {execute} from '../orders/execute.ts';
import type {Order} from '../orders/order.ts';
import {loadOrders} from '../orders/order-table.ts';
import type {Machine} from '../startup/machine.ts';
import {claimFolder} from './folder-claim.ts';
import {openHost} from './open-host.ts';

function settingsIn(documents: Documents): Settings | Refusal {
	try {
		return readSettings(documents);
	} catch (error) {
		return refuse(`In ${documents.root}, ${storageCause(error)}`);
	}
}

/** Carries out an order with a host that nobody can connect to. Gives nothing if another process has the folder. */
export async function executeOnStoppedServer(
	order: Order,
	place: StoreOptions,
	dailySecret: string,
	stdio: Stdio,
	machine: Machine,
	onProgress: OnProgress,
): Promise<Report | Refusal | undefined> {
	const releaseFolder = await claimFolder(place.folder, dailySecret);
	if (isRefusal(releaseFolder)) {
		return undefined;
	}

	const log = (sentence: string, facts?: Facts): void => {
		if (facts?.event === 'storage') {
			stdio.writeError(`${sentence}\n`);
		}
	};
	const onFault = (error: unknown): never => {
		throw error;
	};
	// Even after Ctrl+C, nothing of root's may be left in the way of the server.
	const handOver = (): void => giveToOwner(place.folder);
	process.once('exit', handOver);

	const documents = new Documents(place.folder, (notice) => log(notice, {event: 'storage'}));
	const settings = settingsIn(documents);
	if (isRefusal(settings)) {
		releaseFolder();
		return settings;
	}

	const {host, watching, release} = await openHost(
		{place, secrets: {dailySecret}, timeZone: settings.timeZone, log, onFault},
		machine,
	);
	try {
		await host.load();
		const orders = await loadOrders(machine.features);
		return await watching(onProgress, () => execute(orders, {...stoppedContext(host), onProgress}, order));
	} catch (error) {
		return refuse(`That could not be done: ${storageCause(error)}`);
	} finally {
		host.close();
		await release();
		process.off('exit', handOver);
		handOver();
		releaseFolder();
	}
}
