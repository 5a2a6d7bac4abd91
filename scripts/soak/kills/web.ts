import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import {setTimeout as sleep} from 'node:timers/promises';
import {pipeGame} from '../../harness/piped-process.ts';
import {serveWithWeb} from '../../harness/ssh.ts';
import {openSocket, WebClient} from '../../harness/web.ts';
import {assertKept, script} from './plain-games.ts';
import type {Scenario} from './scenario.ts';

const pupils = 3;

async function until(client: WebClient, pattern: RegExp): Promise<void> {
	for (const deadline = Date.now() + 20_000; !pattern.test(client.printed); await sleep(2)) {
		assert.ok(Date.now() < deadline, `The page never got ${pattern}:\n${client.printed}`);
	}
}

/** A server on which pupils with passes play over WebSockets, each after a lost network and a return. */
export const killWebServer: Scenario = async (home, random) => {
	const names = Array.from({length: pupils}, () => `pupil${random(1_000_000_000)}`);
	fs.writeFileSync(path.join(home, 'class.txt'), names.join('\n'));
	const imported = await pipeGame('admin --data-dir data class import class.txt'.split(' '), home).run();
	const passes = names.map((name) => new RegExp(`${name}\\W+([\\w-]+)`).exec(imported.stdout)?.[1]);
	assert.ok(passes.every(Boolean), imported.stderr);
	// A class list closes the server, and later scenarios come to this folder with new keys.
	await pipeGame('admin --data-dir data access open'.split(' '), home).run();
	const {webPort, process: server} = await serveWithWeb(home);

	async function startGame(pass: string | undefined): Promise<WebClient> {
		const first = new WebClient(await openSocket(webPort), {
			isPlain: true,
			pass,
			command: 'play --mode classic-6',
		});
		await until(first, /BATTLESHIP classic-6/);
		first.socket.terminate();
		return new WebClient(await openSocket(webPort), {isPlain: true, pass, token: first.token});
	}

	try {
		const clients = await Promise.all(passes.map(startGame));
		for (const client of clients) {
			client.type(script(random));
		}

		await until(clients[0] as WebClient, /: (MISS|HIT)/);
		await sleep(random(100));
		await server.kill();
		await Promise.all(clients.map(({closed}) => closed));
		// A result follows its prompt on the same line.
		const results = clients.map(({printed}) => printed.replace(/^Your shot: /gm, ''));
		return ({added}) => {
			const shown = results.reduce((sum, output) => sum + assertKept(output, added), 0);
			assert.ok(shown > 0, `No shot was read from:\n${results[0]}`);
			return shown;
		};
	} finally {
		await server.kill();
	}
};
