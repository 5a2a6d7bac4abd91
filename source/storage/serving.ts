import os from 'node:os';
import {type Refusal, refuse} from '../engine/refusal.ts';
import type {Documents} from './documents.ts';
import {makeFolder} from './folders.ts';
import {type Holder, isRunning, makeTicket, readTicket} from './tickets.ts';

const serving = 'serving';

/** After a reboot, or in a new container, the same number is some other process, or this one. */
function isAlive({pid, since, isOnThisHost}: Holder): boolean {
	return isOnThisHost && pid !== process.pid && since > Date.now() - os.uptime() * 1000 && isRunning(pid);
}

/** Takes a data folder for one server, until the returned function is called. Two would end each other's duels. */
export function claimForServer(documents: Documents): (() => void) | Refusal {
	return documents.locked(() => {
		const rival = documents.entries(serving).map(readTicket).find(isAlive);
		if (rival) {
			return refuse(
				`Another server (process ${rival.pid}) is using ${documents.root}; stop it, or choose another --data-dir`,
			);
		}

		const ticket = `${serving}/${makeTicket()}`;
		documents.remove(serving);
		makeFolder(documents.pathOf(ticket));
		return (): void => documents.remove(ticket);
	});
}
