import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import type {ConnectConfig} from 'ssh2';
import {mostPupils} from '../../source/features/accounts/orders/classes/limits.ts';
import {encryptedProtocol} from '../../source/protocol/web/wire.ts';
import {keys} from '../harness/emulator.ts';
import {builtGame} from '../harness/game-process.ts';
import {inScratch, PipedProcess} from '../harness/piped-process.ts';
import {type Login, logIn, makeKey, openChannel, serve, serveWithWeb} from '../harness/ssh.ts';
import {openSocket, WebClient} from '../harness/web.ts';
import {startWalk} from './local.ts';
import {Stopwatch} from './stopwatch.ts';

/** Resident bytes, and the milliseconds of processor time that all of the threads have used. */
export type Usage = {readonly bytes: number; readonly time: number};

/** Presses a key, and gives the milliseconds until it is answered. */
export type Player = (key: string) => Promise<number>;

/** Players come over SSH with a key, or by a WebSocket with a pass. */
export type Way = 'SSH' | 'web';

export type Crowd = {
	readonly players: readonly Player[];
	/** The server's usage when it had only its first player. */
	readonly alone: Usage;
	usage(): Promise<Usage>;
};

/** OpenSSH's first choice, which costs the server more than ssh2's own. */
const asOpenSsh: ConnectConfig = {algorithms: {cipher: ['chacha20-poly1305@openssh.com']}};

// `ps` counts processor time in whole seconds, so the server is asked.
const meter = `
	let readings = 0;
	process.on('SIGURG', () => {
		const {user, system} = process.cpuUsage();
		console.log('reading', ++readings, process.memoryUsage.rss(), user + system);
	});
`;

/**
 * The last shot's splash may still be sending frames, so an answer is known by its brackets: those of the
 * cursor, or of the latest shot.
 */
function answerTo(key: string): string | RegExp {
	return key === keys.enter ? /\)|SANK/ : ']';
}

/** Makes an account for each of so many pupils, and gives their passes. */
async function makePasses(game: string, home: string, count: number): Promise<string[]> {
	const names = Array.from({length: count}, (_, index) => `pupil${index}`);
	const words = 'admin --data-dir data class import class.txt'.split(' ');
	const passes: string[] = [];
	while (names.length > 0) {
		const list = names.splice(0, mostPupils);
		fs.writeFileSync(path.join(home, 'class.txt'), list.join('\n'));
		const {stdout, stderr} = await new PipedProcess(process.execPath, [game, ...words], home).run();
		const printed = stdout.match(/\b\w{4}-\w{4}-\w{4}\b/g) ?? [];
		assert.equal(printed.length, list.length, stderr);
		passes.push(...printed);
	}

	return passes;
}

/** Each page speaks as its own release's does: the baseline's does not encrypt. */
async function playOnWeb(game: string, port: number, pass: string | undefined): Promise<Stopwatch> {
	const socket = await openSocket(port, {}, '/', game === builtGame ? [encryptedProtocol] : []);
	const client = new WebClient(socket, {command: 'play', pass});
	const stopwatch = new Stopwatch((text) => client.type(text));
	client.onOutput = (text): void => stopwatch.hear(text);
	return stopwatch;
}

/** Does some work with a server on which each of so many players has a new account and a new ranked game. */
export function withCrowd<Result>(
	game: string,
	size: number,
	work: (crowd: Crowd) => Promise<Result>,
	way: Way = 'SSH',
): Promise<Result> {
	return inScratch(async (home) => {
		const meterFile = path.join(home, 'meter.cjs');
		fs.writeFileSync(meterFile, meter);
		const words = ['--max-players', String(size), '--max-per-address', String(size)];
		const options = {node: ['--require', meterFile, game], words};
		const passes = way === 'web' ? await makePasses(game, home, size) : [];
		const web = way === 'web' ? await serveWithWeb(home, options) : undefined;
		const {port, process: server} = web ?? (await serve(home, options));
		const clients: Login[] = [];
		let readings = 0;

		async function usage(): Promise<Usage> {
			server.child.kill('SIGURG');
			const [, bytes, microseconds] = await server.prints(
				new RegExp(`reading ${++readings} (\\d+) (\\d+)\n`),
			);
			return {bytes: Number(bytes), time: Number(microseconds) / 1000};
		}

		async function playOverSsh(index: number): Promise<Stopwatch> {
			const client = await logIn(port, `player${index}`, makeKey(), asOpenSsh);
			clients.push(client);
			const channel = await openChannel(client, {command: 'play', window: [80, 24]});
			const stopwatch = new Stopwatch((text) => {
				// As OpenSSH does, a key goes in one TCP segment. ssh2 alone would send three.
				client.socket.cork();
				channel.write(text);
				client.socket.uncork();
			});
			channel.on('data', (bytes: Buffer) => stopwatch.hear(bytes.toString()));
			return stopwatch;
		}

		async function seat(index: number): Promise<Player> {
			const stopwatch = web ? await playOnWeb(game, web.webPort, passes.pop()) : await playOverSsh(index);
			await startWalk(stopwatch);
			return (key) => stopwatch.answer(key, answerTo(key));
		}

		try {
			const players = [await seat(0)];
			const alone = await usage();
			while (players.length < size) {
				const length = Math.min(10, size - players.length);
				players.push(
					...(await Promise.all(Array.from({length}, (_, index) => seat(players.length + index)))),
				);
			}

			return await work({players, alone, usage});
		} finally {
			await server.kill();
			for (const client of clients) {
				client.destroy();
			}
		}
	});
}
