import os from 'node:os';
import type {WaysIn} from '../../protocol/ways-in.ts';
import type {Server} from '../../server/admission/visits.ts';
import type {WebOptions} from '../../server/web/options.ts';
import {printWebOrigin} from './web-options.ts';

type Settings = {
	readonly host: string;
	readonly publicAddress?: WaysIn['sshAddress'];
	readonly web?: WebOptions;
};

/** Networks that lead only to this machine's own containers and virtual machines. */
const innerNetwork = /^(docker|br-|veth|virbr|vboxnet|vmnet|vEthernet)/;

/** A Chromebook or a phone can seldom look a laptop up by name, so this is a number. */
function ownAddress(): string {
	const outer = Object.entries(os.networkInterfaces()).flatMap(([name, addresses = []]) =>
		innerNetwork.test(name) ? [] : addresses,
	);
	const found = outer.find(
		({family, internal, address}) => family === 'IPv4' && !internal && !address.startsWith('169.254.'),
	);
	return found?.address ?? os.hostname();
}

/** The admin's public address where there is one, and otherwise where the server listens. */
export function findWaysIn({host, web, publicAddress}: Settings, {port, webPort}: Server): WaysIn {
	const name = publicAddress?.host ?? (['0.0.0.0', '::'].includes(host) ? ownAddress() : host);
	const url = web && webPort ? (web.address ?? new URL(printWebOrigin(web, name, webPort))) : undefined;
	const sshPort = publicAddress?.port || port;
	return {
		sshAddress: {host: name, port: sshPort},
		webAddress: url?.href.replace(/(?<=\/\/[^/]+)\/$/, ''),
		sshCommand: `ssh -p ${sshPort} guest@${name}`,
	};
}
