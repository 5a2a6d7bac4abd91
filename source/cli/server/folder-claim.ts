import {createHmac} from 'node:crypto';
import {once} from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import {type Refusal, refuse} from '../../engine/refusal.ts';
import {diskCause, errorCode} from '../../storage/files/errors.ts';
import {removeFile} from '../../storage/files/folders.ts';

/** Node versions differ on whether they fill an abstract name out to this length, so it is given full. */
const abstractNameLength = 108;
/** A server that is suspended accepts a connection but never answers. */
const answerTimeout = 2000;

const mostCallers = 64;

/** Takes over a connection to the claim, which has been told the id of this process. */
type OnCaller = (socket: net.Socket) => void;

type Address = {readonly name: string; readonly isFile: boolean};

/** The same by whatever path the folder is reached, and another for a copy of it. */
function addressOf(folder: string, secret: string, platform: NodeJS.Platform): Address {
	const {dev, ino} = fs.statSync(folder, {bigint: true});
	const name = `battleship-${createHmac('sha256', secret).update(`folder ${dev} ${ino}`).digest('hex').slice(0, 24)}`;
	switch (platform) {
		case 'linux':
			return {name: `\0${name}`.padEnd(abstractNameLength, '\0'), isFile: false};
		case 'win32':
			return {name: `\\\\.\\pipe\\${name}`, isFile: false};
		default:
			// Not the temporary folder, which differs between users and between shells.
			return {name: `/tmp/${name}`, isFile: true};
	}
}

/** Gives nothing if the address is taken. */
async function listenAt({name}: Address, onCaller: OnCaller): Promise<net.Server | undefined> {
	const listener = net.createServer((socket) => {
		socket.on('error', () => {}).write(`${process.pid}\n`, () => onCaller(socket));
	});
	listener.maxConnections = mostCallers;
	try {
		await once(listener.listen(name), 'listening');
		return listener.on('error', () => {}).unref();
	} catch (error) {
		if (errorCode(error) === 'EADDRINUSE') {
			return undefined;
		}

		throw error;
	}
}

/** Whoever listens at an address, in words; nothing if nobody does. */
function askWhoListens({name}: Address): Promise<string | undefined> {
	return new Promise((resolve) => {
		const socket = net.connect(name);
		const settle = (answer: string | undefined): void => {
			socket.destroy();
			resolve(answer);
		};

		socket
			.setTimeout(answerTimeout, () => socket.destroy())
			.on('data', (pid) => settle(`Another server (process ${Number.parseInt(pid.toString(), 10)})`))
			.on('close', () => settle('Another server'))
			.on('error', (error) =>
				settle(['ECONNREFUSED', 'ENOENT'].includes(errorCode(error)) ? undefined : 'Another server'),
			);
	});
}

/**
 * Takes a data folder for one server, until the returned function is called: two would end each other's
 * duels. The claim is a listening socket outside the folder, so it dies with the process and is never copied.
 */
export async function claimFolder(
	folder: string,
	secret: string,
	onCaller: OnCaller = (socket) => socket.destroy(),
	platform = process.platform,
): Promise<(() => void) | Refusal> {
	try {
		const address = addressOf(folder, secret, platform);
		// Wine lets a second process listen on a named pipe.
		const isTaken = platform === 'win32' && (await askWhoListens(address));
		let listener = isTaken ? undefined : await listenAt(address, onCaller);
		const rival = listener ? undefined : await askWhoListens(address);
		if (!listener && !rival) {
			if (address.isFile) {
				removeFile(address.name);
			}

			listener = await listenAt(address, onCaller);
		}

		if (!listener) {
			return refuse(`${rival ?? 'Another server'} is using ${folder}; stop it, or choose another --data-dir`);
		}

		return (): void => {
			listener.close();
		};
	} catch (error) {
		return refuse(`Cannot open the local socket that marks ${folder} as in use: ${diskCause(error)}`);
	}
}

/** A connection to whoever has claimed a folder, if anybody has. */
export function callClaimant(
	folder: string,
	secret: string,
	platform = process.platform,
): Promise<net.Socket | undefined> {
	return new Promise((resolve) => {
		const socket = net.connect(addressOf(folder, secret, platform).name);
		socket.on('connect', () => resolve(socket)).on('error', () => resolve(undefined));
	});
}
