import {BlockList, isIP} from 'node:net';
import os from 'node:os';

const loopback = ['127.0.0.0/8', '::1/128'];
const privateNetworks = ['10.0.0.0/8', '172.16.0.0/12', '192.168.0.0/16', 'fc00::/7'];
const linkLocal = ['169.254.0.0/16', 'fe80::/10'];

const familyOf = (address: string): 'ipv4' | 'ipv6' => (isIP(address) === 6 ? 'ipv6' : 'ipv4');

/** Each network is an address or `ADDRESS/BITS`. */
export function isAmong(address: string, networks: readonly string[]): boolean {
	// The list knows the several ways of writing one address.
	const list = new BlockList();
	for (const network of networks) {
		const [start = network, bits] = network.split('/');
		if (bits === undefined) {
			list.addAddress(start, familyOf(start));
		} else {
			list.addSubnet(start, Number(bits), familyOf(start));
		}
	}

	return list.check(address, familyOf(address));
}

/** Read afresh each time, since a machine can join a network after the server has started. */
function readOwnSubnets(): string[] {
	try {
		const addresses = Object.values(os.networkInterfaces()).flat();
		return addresses.flatMap((address) => address?.cidr ?? []);
	} catch {
		// A sandbox may forbid the question, and a visitor must not be able to stop the server with it.
		return [];
	}
}

/** Whoever alters plain HTTP can change the page, so it is served only where the traffic stays nearby. */
export function mayUsePlainHttp(
	address: string,
	proxies: readonly string[],
	ownSubnets: () => readonly string[] = readOwnSubnets,
): boolean {
	return (
		isAmong(address, [...loopback, ...privateNetworks, ...linkLocal, ...proxies]) ||
		isAmong(address, ownSubnets())
	);
}
