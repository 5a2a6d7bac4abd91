import {execFileSync, spawnSync} from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import {expect, onTestFinished} from 'vitest';
import {WebSocket} from 'ws';
import {builtGame} from '../../../scripts/harness/game-process.ts';
import {serveWithWeb} from '../../../scripts/harness/ssh.ts';
import {WebClient, WebScreen, whenOpen} from '../../../scripts/harness/web.ts';
import {testWith} from '../../helpers/programs.ts';
import {scratch} from '../../helpers/scratch.ts';

testWith('openssl')(
	'the built server speaks HTTPS, and says what is wrong with a certificate or a port',
	async () => {
		const home = scratch();
		const request =
			'req -x509 -newkey ed25519 -nodes -keyout key -out cert -subj /CN=test -addext subjectAltName=IP:127.0.0.1';
		execFileSync('openssl', request.split(' '), {cwd: home, stdio: 'ignore'});
		const words = '--tls-cert cert --tls-key key --web-address https://games.example/sea'.split(' ');
		const {webPort, process: server} = await serveWithWeb(home, {words});
		onTestFinished(() => server.kill());
		const origin = `https://127.0.0.1:${webPort}`;
		await server.prints(new RegExp(`Web on ${origin}\nJoin in a browser: https://games.example/sea\n`));
		const socket = new WebSocket(origin, {origin, ca: fs.readFileSync(path.join(home, 'cert'))});
		const screen = new WebScreen(new WebClient(await whenOpen(socket)));
		await screen.shows('New game');

		const refusal = (flags) =>
			spawnSync(
				process.execPath,
				[builtGame, ...`serve --port 0 --data-dir other --web-port ${flags}`.split(' ')],
				{
					cwd: home,
					encoding: 'utf8',
					timeout: 20_000,
				},
			).stderr;
		expect(refusal('0 --tls-cert cert --tls-key lost')).toContain(
			'lost cannot be read: there is no such file',
		);
		expect(refusal('0 --tls-cert key --tls-key cert')).toContain('must be a certificate and its own key');
		execFileSync('openssl', 'genpkey -algorithm EC -pkeyopt ec_paramgen_curve:P-256 -out ec'.split(' '), {
			cwd: home,
		});
		expect(refusal('0 --tls-cert cert --tls-key ec')).toContain('must be a certificate and its own key');
		expect(refusal(webPort)).toContain(`${webPort}: the port is in use; choose another with --web-port`);

		expect((await server.kill('SIGTERM')).code).toBe(0);
		await screen.client.closed;
		expect(screen.client.messages.at(-1).message).toContain('shutting down');
	},
);
