import assert from 'node:assert/strict';
import {setTimeout as sleep} from 'node:timers/promises';
import {printedBy} from '../../harness/plain-browser.ts';
import {serveWithWeb} from '../../harness/ssh.ts';
import {openSocket, WebClient} from '../../harness/web.ts';
import {importClass} from '../orders.ts';
import {assertKept, script} from './plain-games.ts';
import type {Scenario} from './scenario.ts';

const pupils = 3;

/** A server on which pupils with passes play over WebSockets, each after a lost network and a return. */
export const killWebServer: Scenario = async (home, random) => {
	const names = Array.from({length: pupils}, () => `pupil${random(1_000_000_000)}`);
	const passes = await importClass(home, 'browsers', names);
	const {webPort, process: server} = await serveWithWeb(home);

	async function startGame(pass: string): Promise<WebClient> {
		const first = new WebClient(await openSocket(webPort), {
			isPlain: true,
			pass,
			command: 'play --mode classic-6',
		});
		await printedBy(first, /BATTLESHIP classic-6/);
		first.socket.terminate();
		return new WebClient(await openSocket(webPort), {isPlain: true, pass, token: first.token});
	}

	try {
		const clients = await Promise.all(passes.map(startGame));
		for (const client of clients) {
			client.type(script(random));
		}

		await printedBy(clients[0] as WebClient, /: (MISS|HIT)/);
		await sleep(random(100));
		await server.kill();
		await Promise.all(clients.map(({closed}) => closed));
		const results = clients.map(({printed}) => printed);
		return ({added}) => {
			const shown = results.reduce((sum, output) => sum + assertKept(output, added), 0);
			assert.ok(shown > 0, `No shot was read from:\n${results[0]}`);
			return shown;
		};
	} finally {
		await server.kill();
	}
};
