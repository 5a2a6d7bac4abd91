// What to believe of an HTTP request.
import type {IncomingMessage} from 'node:http';
import {isIP} from 'node:net';
import type {Log} from '../../common/log.ts';
import {encryptedProtocol} from '../../protocol/web/wire.ts';
import {isAmong, mayUsePlainHttp} from './networks.ts';
import type {WebOptions} from './options.ts';

/** Whether it asks for the page. A proxy may pass its own path on, strip it, or leave a doubled slash. */
export function isForPage({url = ''}: IncomingMessage, {address}: WebOptions): boolean {
	const trimmed = (path: string): string => path.replace(/\/+/g, '/').replace(/\/?(\?.*)?$/, '');
	return ['', trimmed(address?.pathname ?? '/')].includes(trimmed(url));
}

export const tooFarForHttp = 'it is outside this network, and so needs HTTPS';

/** Whether it came by plain HTTP from too far away. */
export function needsHttps({socket: {remoteAddress}}: IncomingMessage, {tls, proxies}: WebOptions): boolean {
	return !tls && (remoteAddress === undefined || !mayUsePlainHttp(remoteAddress, proxies));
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

/** Whether the page came by HTTPS, or else asks for an encrypted socket and for no other kind. */
export function isEncrypted({headers}: IncomingMessage): boolean {
	return headers.origin?.startsWith('https:') || headers['sec-websocket-protocol'] === encryptedProtocol;
}

/** Some proxies write `192.0.2.7:50123` or `[2001:db8::7]:50123`. */
function withoutPort(entry: string): string {
	return isIP(entry) === 0 ? entry.replace(/:\d+$/, '').replace(/^\[(.*)]$/, '$1') : entry;
}

/** Each proxy adds the address that it saw. The last that is not a proxy's is the client's; any before it may be made up. */
export function clientAddress({socket, headers}: IncomingMessage, options: WebOptions): string {
	const forwarded = String(headers['x-forwarded-for'] ?? '')
		.split(',')
		.map((entry) => withoutPort(entry.trim()));
	let address = socket.remoteAddress ?? '';
	while (isAmong(address, options.proxies) && isIP(forwarded.at(-1) ?? '') !== 0) {
		address = forwarded.pop() ?? address;
	}

	return address;
}

export function logRefusal(request: IncomingMessage, options: WebOptions, log: Log, reason: string): void {
	const address = clientAddress(request, options);
	log(`${address} refused: ${reason}`, {event: 'refused', address, reason});
}
