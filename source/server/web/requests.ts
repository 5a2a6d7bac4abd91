// What to believe of an HTTP request.
import type {IncomingMessage} from 'node:http';
import {BlockList, isIP} from 'node:net';
import type {WebOptions} from './options.ts';

/** Whether it asks for the page, which a proxy may pass on with or without the path that it serves it under. */
export function isForPage({url = ''}: IncomingMessage, {address}: WebOptions): boolean {
	const trimmed = (path: string): string => path.replace(/\/?(\?.*)?$/, '');
	return ['', trimmed(address?.pathname ?? '')].includes(trimmed(url));
}

/**
 * Another site can point its own name at this server's address, and its pages would then pass for ours. So a
 * name counts only if it is known to be the server's, or is of a kind that nobody can register.
 */
export function isOwnHost({headers}: IncomingMessage, {address, names}: WebOptions): boolean {
	const name = URL.parse(`http://${headers.host ?? ''}`)?.hostname;
	return (
		name !== undefined &&
		(isIP(name) !== 0 ||
			!name.includes('.') ||
			name.endsWith('.local') ||
			[address?.hostname, ...names].some((own) => own?.toLowerCase() === name))
	);
}

/** A browser lets any page open a WebSocket to anywhere, but says truthfully which page is asking. */
export function isFromOwnPage(request: IncomingMessage, options: WebOptions): boolean {
	const {origin, host} = request.headers;
	return (
		origin !== undefined &&
		(origin === options.address?.origin ||
			(origin === `${options.tls ? 'https' : 'http'}://${host}` && isOwnHost(request, options)))
	);
}

export function isProxy(address: string, {proxies}: WebOptions): boolean {
	const familyOf = (text: string): 'ipv4' | 'ipv6' => (isIP(text) === 6 ? 'ipv6' : 'ipv4');
	// The list knows the several ways of writing one address.
	const list = new BlockList();
	for (const proxy of proxies) {
		list.addAddress(proxy, familyOf(proxy));
	}

	return list.check(address, familyOf(address));
}

/** Each proxy adds the address that it saw. The last that is not a proxy's is the client's; any before it may be made up. */
export function clientAddress({socket, headers}: IncomingMessage, options: WebOptions): string {
	const forwarded = String(headers['x-forwarded-for'] ?? '')
		.split(',')
		.map((entry) => entry.trim());
	let address = socket.remoteAddress ?? '';
	while (isProxy(address, options) && isIP(forwarded.at(-1) ?? '') !== 0) {
		address = forwarded.pop() ?? address;
	}

	return address;
}
