import {isIP} from 'node:net';
import type {Command} from 'commander';
import {isTimeZone} from '../../common/time-zones.ts';
import {quote} from '../../engine/refusal.ts';
import {defaultLimits} from '../../server/admission/limits.ts';
import type {Settings} from '../../storage/server/settings.ts';
import {type LogFormat, logFormats} from '../server/log.ts';
import {nameOption, numberOption, parseChoice, pathOption, textOption, UsageError} from './options.ts';

/** With no port, it is the one that the server listens on. */
export type PublicAddress = {readonly host: string; readonly port?: number};

/** A setting that is left out stays as the data folder has it. */
export type ServeRequest = Partial<Settings> & {
	readonly command: 'serve';
	readonly host: string;
	readonly port: number;
	readonly publicAddress?: PublicAddress;
	readonly webPort?: number;
	readonly webAddress?: string;
	readonly tlsCert?: string;
	readonly tlsKey?: string;
	readonly trustProxy?: readonly string[];
	readonly logFormat?: LogFormat;
	readonly maxPlayers: number;
	readonly maxPerAddress: number;
};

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

type ServeFlags = Omit<ServeRequest, 'command'>;

function checkWebFlags({webPort, webAddress, tlsCert, tlsKey, trustProxy}: ServeFlags): void {
	if (webPort === undefined && (webAddress ?? tlsCert ?? tlsKey ?? trustProxy)) {
		throw new UsageError('--web-address, --tls-cert, --tls-key and --trust-proxy need --web-port');
	}

	if ((tlsCert === undefined) !== (tlsKey === undefined)) {
		throw new UsageError('--tls-cert and --tls-key go together');
	}
}

export function addServeCommand(program: Command, request: (request: ServeRequest) => void): void {
	program
		.command('serve')
		.description('host the game over SSH, and for browsers')
		.addOption(textOption('--host <address>', 'the address to listen on').default('127.0.0.1'))
		.addOption(numberOption('--port', 'the port; 0 picks a free one', [0, 65_535], 2222))
		.option('--public-address <host[:port]>', 'where others reach the server, for invitations', parseAddress)
		.addOption(
			numberOption('--web-port', 'also serve browsers, on this port', [0, 65_535], 0).default(undefined),
		)
		.option(
			'--web-address <url>',
			'where browsers reach the server, if by a name or a proxy',
			parseWebAddress,
		)
		.addOption(pathOption('--tls-cert <file>', 'serve HTTPS with this certificate'))
		.addOption(pathOption('--tls-key <file>', "the certificate's private key"))
		.option('--trust-proxy <addresses>', 'believe X-Forwarded-For from these IP addresses', parseProxies)
		.addOption(pathOption('--authorized-keys <file>', 'admit only the keys in this file (remembered)'))
		.option('--no-authorized-keys', 'admit anybody again')
		.addOption(nameOption('--server-name <name>', 'the name in the results that players share (remembered)'))
		.option('--no-server-name', 'drop that name')
		.option(
			'--time-zone <zone>',
			'whose midnight turns the daily board, such as Europe/Oslo (remembered; at first, the zone of this machine)',
			parseTimeZone,
		)
		.option('--chat', 'let players chat again')
		.option('--no-chat', 'let no player chat (remembered)')
		.option('--log-format <format>', 'text, or json for one object a line', (text) =>
			parseChoice('log format', logFormats, text),
		)
		.addOption(numberOption('--max-players', 'players at once', [1, 100_000], defaultLimits.players))
		.addOption(
			numberOption(
				'--max-per-address',
				'connections from one address',
				[1, 100_000],
				defaultLimits.connectionsPerAddress,
			),
		)
		.action((flags: ServeFlags) => {
			checkWebFlags(flags);
			request({command: 'serve', ...flags});
		});
}
