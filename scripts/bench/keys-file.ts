import {randomBytes} from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import {setTimeout as sleep} from 'node:timers/promises';
import {logIn, makeKey, openChannel, publicLineOf, runRemotely, serve} from '../harness/ssh.ts';
import type {Row} from './row.ts';

const mostMilliseconds = 500;
const keyStart = Buffer.from('\0\0\0\vssh-ed25519\0\0\0 ', 'latin1');

function labelledLines(count: number): string {
	const line = (index: number): string =>
		`player="Pupil ${index}" ssh-ed25519 ${Buffer.concat([keyStart, randomBytes(32)]).toString('base64')}\n`;
	return Array.from({length: count}, (_, index) => line(index)).join('');
}

/** The longest that a piece of work takes, as it is repeated for so many milliseconds. */
async function slowest(milliseconds: number, work: () => Promise<unknown>): Promise<number> {
	let longest = 0;
	for (const end = performance.now() + milliseconds; performance.now() < end; await sleep(150)) {
		const start = performance.now();
		await work();
		longest = Math.max(longest, performance.now() - start);
	}

	return longest;
}

/** How long an edit of the keys file holds up somebody who is playing, and somebody who logs in. */
export async function benchKeysFile(home: string): Promise<Row[]> {
	const [key, file] = [makeKey(), path.join(home, 'keys')];
	const own = `player="ada" ${publicLineOf(key)}\n`;
	fs.writeFileSync(file, own);
	const {port, process: server} = await serve(home, {words: ['--authorized-keys', 'keys']});
	try {
		const game = await openChannel(await logIn(port, 'ada', key), {
			command: 'play --board 15x15 --fleet 8,7,6 --seed keys --quiet',
		});
		const cells = Array.from(
			{length: 225},
			(_, index) => `${String.fromCharCode(65 + Math.floor(index / 15))}${(index % 15) + 1}`,
		);
		const fire = (): Promise<unknown> =>
			new Promise((resolve) => {
				const cell = cells.shift();
				const hear = (bytes: Buffer): unknown =>
					bytes.includes(`${cell}: `) && resolve(game.off('data', hear));
				game.on('data', hear).write(`${cell}\n`);
			});
		const login = async (): Promise<unknown> => {
			const client = await logIn(port, 'ada', key);
			await runRemotely(client, 'whoami');
			return client.end();
		};

		await Promise.all([fire(), login()]);
		const rows: Row[] = [];
		const all = labelledLines(20_000).split(/(?<=\n)/);
		for (const count of [3000, 20_000]) {
			fs.writeFileSync(file, own + all.slice(0, count).join(''));
			const [shot, entry] = await Promise.all([slowest(10_000, fire), slowest(10_000, login)]);
			rows.push({
				measure: `Slowest shot and login as the keys file grows to ${count} labels`,
				result: `${shot.toFixed(0)} ms, ${entry.toFixed(0)} ms`,
				target: `${mostMilliseconds} ms`,
				met: Math.max(shot, entry) <= mostMilliseconds,
			});
		}

		return rows;
	} finally {
		await server.kill();
	}
}
