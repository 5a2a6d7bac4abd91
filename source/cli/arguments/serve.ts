import {isIP} from 'node:net';
import {isTimeZone} from '../../common/time-zones.ts';
import {quote} from '../../engine/refusal.ts';
import {defaultLimits} from '../../server/admission/limits.ts';
import {logFormats} from '../server/log.ts';
import {
	combine,
	type Field,
	negatable,
	option,
	optionWithDefault,
	parsedOption,
	toggle,
	type ValuesOf,
} from './fields.ts';
import {filePath, oneOf, playerName, someText, UsageError, wholeNumber} from './value-types.ts';

/** With no port, it is the one that the server listens on. */
type PublicAddress = {readonly host: string; readonly port?: number};

/** Three letters are a zone's real name only in these cases. `Intl` takes others too, but reads BST as Bangladesh. */
const shortZones = ['UTC', 'UCT', 'GMT', 'CET', 'EET', 'MET', 'WET', 'HST', 'PRC', 'ROC', 'ROK'];
const likelyZones = new Map(
	Object.entries({
		BST: 'Europe/London',
		AST: 'America/Halifax',
		NST: 'America/St_Johns',
		EST: 'America/New_York',
		EDT: 'America/New_York',
		CST: 'America/Chicago',
		CDT: 'America/Chicago',
		MST: 'America/Denver',
		MDT: 'America/Denver',
		PST: 'America/Los_Angeles',
		PDT: 'America/Los_Angeles',
		IST: 'Asia/Kolkata',
		JST: 'Asia/Tokyo',
		CEST: 'Europe/Berlin',
		AEST: 'Australia/Sydney',
	}),
);

function parseTimeZone(zone: string): string {
	const likely = likelyZones.get(zone.toUpperCase());
	if (likely || (/^[a-z]{3}$/i.test(zone) && !shortZones.includes(zone.toUpperCase()))) {
		throw new UsageError(
			`${quote(zone)} is an abbreviation, which can mean several time zones; give a place, such as ${likely ?? 'Europe/Oslo'}`,
		);
	}

	if (!isTimeZone(zone)) {
		throw new UsageError(`${quote(zone)} is not a time zone; choose one such as UTC or America/Los_Angeles`);
	}

	return zone;
}

/** Players paste it into a shell, so it holds nothing that a shell or ssh would obey. */
function parseAddress(text: string): PublicAddress {
	const [, name, six, port] =
		/^(?:(\w[\w.-]{0,252})|\[([\da-f:.]{2,45})\])(?::(\d{1,5}))?$/i.exec(text) ?? [];
	const host = name ?? six;
	if (host === undefined || Number(port) < 1 || Number(port) > 65_535) {
		throw new UsageError(
			`--public-address takes HOST or HOST:PORT, such as example.org:2222, not ${quote(text)}`,
		);
	}

	return {host, port: port === undefined ? undefined : Number(port)};
}

/** It goes on the projector and into a QR code, so it is kept short, and holds no secret. */
function parseWebAddress(text: string): string {
	const url = URL.parse(text);
	if (
		!url ||
		!/^https?:$/.test(url.protocol) ||
		url.href !== url.origin + url.pathname ||
		url.href.length > 200
	) {
		throw new UsageError(
			`--web-address takes an address such as https://example.org/battleship, of up to 200 characters, not ${quote(text)}`,
		);
	}

	return url.href;
}

function parseProxies(text: string): string[] {
	const addresses = text.split(',').map((address) => address.trim());
	if (!addresses.every((address) => isIP(address))) {
		throw new UsageError(`--trust-proxy takes IP addresses, such as 127.0.0.1,::1, not ${quote(text)}`);
	}

	return addresses;
}

function checkWebFlags(request: ServeRequest): ServeRequest {
	const {webPort, webAddress, tlsCert, tlsKey, trustProxy} = request;
	if (webPort === undefined && (webAddress ?? tlsCert ?? tlsKey ?? trustProxy)) {
		throw new UsageError('--web-address, --tls-cert, --tls-key and --trust-proxy need --web-port');
	}

	if ((tlsCert === undefined) !== (tlsKey === undefined)) {
		throw new UsageError('--tls-cert and --tls-key go together');
	}

	return request;
}

const portNumber = wholeNumber(0, 65_535);
const limit = wholeNumber(1, 100_000);

const fields = {
	host: optionWithDefault('--host <address>', 'the address to listen on', someText, '127.0.0.1'),
	port: optionWithDefault('--port <number>', 'the port; 0 picks a free one', portNumber, 2222),
	publicAddress: parsedOption(
		'--public-address <host[:port]>',
		'where others reach the server, for invitations',
		parseAddress,
	),
	webPort: option('--web-port <number>', 'also serve browsers, on this port', portNumber),
	webAddress: parsedOption(
		'--web-address <url>',
		'where browsers reach the server, if by a name or a proxy',
		parseWebAddress,
	),
	tlsCert: option('--tls-cert <file>', 'serve HTTPS with this certificate', filePath),
	tlsKey: option('--tls-key <file>', "the certificate's private key", filePath),
	trustProxy: parsedOption(
		'--trust-proxy <addresses>',
		'believe X-Forwarded-For from these IP addresses',
		parseProxies,
	),
	authorizedKeys: negatable(
		option('--authorized-keys <file>', 'admit only the keys in this file (remembered)', filePath),
		'--no-authorized-keys',
		'admit anybody again',
	),
	serverName: negatable(
		option('--server-name <name>', 'the name in the results that players share (remembered)', playerName),
		'--no-server-name',
		'drop that name',
	),
	timeZone: parsedOption(
		'--time-zone <zone>',
		'whose midnight turns the daily board, such as Europe/Oslo (remembered; at first, the zone of this machine)',
		parseTimeZone,
	),
	chat: toggle('--chat', 'let players chat again', 'let no player chat (remembered)'),
	logFormat: option(
		'--log-format <format>',
		'text, or json for one object a line',
		oneOf('log format', logFormats),
	),
	maxPlayers: optionWithDefault('--max-players <number>', 'players at once', limit, defaultLimits.players),
	maxPerAddress: optionWithDefault(
		'--max-per-address <number>',
		'connections from one address',
		limit,
		defaultLimits.connectionsPerAddress,
	),
};

/** A setting that is left out stays as the data folder has it. */
export type ServeRequest = ValuesOf<typeof fields>;

export const serveRequest: Field<ServeRequest> = combine(fields, checkWebFlags);
