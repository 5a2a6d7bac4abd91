import {once} from 'node:events';
import http from 'node:http';
import {gzipSync} from 'node:zlib';
import {expect, test} from 'vitest';
import {parseLocal} from '../../../scripts/harness/command-lines.ts';
import {loopback} from '../../../scripts/harness/ssh.ts';
import {openSocket, WebClient, WebScreen} from '../../../scripts/harness/web.ts';
import {hostedServer} from '../../helpers/server.ts';

async function get(port, path, options = {}) {
	const [response] = await once(http.get({host: loopback, port, path, agent: false, ...options}), 'response');
	return {
		status: response.statusCode,
		headers: response.headers,
		body: Buffer.concat(await response.toArray()),
	};
}

const opens = (port, options, path) =>
	openSocket(port, options, path).then(
		(socket) => socket.terminate() ?? true,
		(error) => (error.message.includes('403') ? false : error),
	);

test('there is one page, under 200 KB compressed, which may load nothing from anywhere', async () => {
	const {webPort} = await hostedServer({web: {}});
	const {status, headers, body} = await get(webPort, '/');
	expect(status).toBe(200);
	expect(gzipSync(body).length).toBeLessThan(200_000);
	expect(headers['content-security-policy']).toMatch(/^default-src 'none'; script-src 'sha256-[^' ]+';/);
	expect(headers['content-security-policy']).toContain("frame-ancestors 'none'");
	expect((await get(webPort, '/', {headers: {'If-None-Match': headers.etag}})).status).toBe(304);
	expect((await get(webPort, '/', {method: 'POST'})).status).toBe(405);
	for (const path of [
		'/program.js',
		'/../package.json',
		'/%2e%2e/package.json',
		'/page.html',
		'//page.html',
	]) {
		expect([path, (await get(webPort, path)).status]).toEqual([path, 404]);
	}
});

test("only the server's own page can open a socket", async () => {
	const {webPort, log} = await hostedServer({web: {address: new URL('https://games.example/sea/')}});
	const named = (host) => ({origin: `http://${host}`, headers: {Host: host}});
	expect(await opens(webPort)).toBe(true);
	expect(await opens(webPort, {origin: 'https://games.example'}, '/sea/')).toBe(true);
	expect(await opens(webPort, named('laptop.local:8080'))).toBe(true);
	for (const origin of ['https://other.example', `http://${loopback}:1`, 'null', undefined]) {
		expect([origin, await opens(webPort, {origin})]).toEqual([origin, false]);
	}

	// Another site's name, pointed at this server's address.
	expect(await opens(webPort, named('other.example'))).toBe(false);
	expect((await get(webPort, '/', named('other.example'))).body.toString()).toContain('--web-address');
	expect((await get(webPort, '/sea', named('games.example'))).status).toBe(200);
	expect(log.join('\n')).toContain('a page at "https://other.example" asked for a socket');
});

test('the page is served to an offer of HTTP/2, and under a doubled slash', async () => {
	const {webPort} = await hostedServer({web: {address: new URL('https://games.example/sea')}});
	const {body} = await get(webPort, '/');
	const offer = await get(webPort, '/', {headers: {Connection: 'Upgrade, HTTP2-Settings', Upgrade: 'h2c'}});
	expect([offer.status, offer.body.equals(body)]).toEqual([200, true]);
	for (const path of ['//', '//?plain', '/sea//', '//sea']) {
		expect([path, (await get(webPort, path)).status, await opens(webPort, {}, path)]).toEqual([
			path,
			200,
			true,
		]);
	}
});

test('the log names a proxy that drops Upgrade', async () => {
	const {webPort, log} = await hostedServer({web: {}});
	expect((await get(webPort, '/', {headers: {'Sec-WebSocket-Key': 'a'}})).status).toBe(400);
	expect(log.join('\n')).toContain('did not pass on the headers Upgrade and Connection');
});

test.each([
	[[], '192.0.2.7', loopback],
	[['192.0.2.1'], '192.0.2.7', loopback],
	[[loopback], '192.0.2.7', '192.0.2.7'],
	[[loopback], '192.0.2.7:50123', '192.0.2.7'],
	[[loopback], '[2001:db8::7]:50123', '2001:db8::7'],
	[[loopback], '2001:db8::7', '2001:db8::7'],
])('with the proxies %j, a client forwarded as %s is %s', async (proxies, forwarded, address) => {
	const {webPort, log} = await hostedServer({web: {proxies}});
	const socket = await openSocket(webPort, {headers: {'X-Forwarded-For': `198.51.100.1, ${forwarded}`}});
	new WebClient(socket, {isPlain: true});
	await expect.poll(() => log.find((line) => line.includes('joined'))?.split(/:\d+ /)[0]).toBe(address);
});

test.each([
	['too large a message', (client) => client.type('x'.repeat(20_000)), 'dropped: Max payload'],
	['what is not JSON', (client) => client.socket.send('{'), 'dropped: it sent a message'],
	['a size of nothing', (client) => client.send({type: 'resize', columns: 0, rows: 0}), 'dropped: it sent'],
	['too many messages', (client) => Array.from({length: 1100}, () => client.type('')), 'dropped: it flooded'],
	[
		'too much input',
		(client) => Array.from({length: 9}, () => client.type('x'.repeat(8000))),
		'Too much input',
	],
])('%s ends that session, and frees its seat', async (_, misbehave, line) => {
	const {webPort, log} = await hostedServer({web: {}, limits: {players: 1}});
	const client = new WebClient(await openSocket(webPort), {isPlain: true});
	await expect.poll(() => client.printed).toContain('BATTLESHIP');
	misbehave(client);
	await client.closed;
	await expect.poll(() => log.join('\n')).toMatch(new RegExp(`${line}[^]* left as`));
	await (await WebScreen.open(webPort)).shows('New game');
});

test('a socket that says nothing is closed, as is one that stops reading, but not one that answers', async () => {
	const {webPort, clock} = await hostedServer({web: {}});
	const silent = once(await openSocket(webPort), 'close');
	const [alive, deaf] = [await WebScreen.open(webPort), await WebScreen.open(webPort)];
	await Promise.all([alive.shows('New game'), deaf.shows('New game')]);
	deaf.client.socket.pause();
	await clock.advance(10);
	await expect.poll(() => alive.client.messages.some(({type}) => type === 'ping')).toBe(true);
	alive.type('?');
	await alive.shows('How to play');
	await clock.advance(10);
	deaf.client.socket.resume();
	await Promise.all([silent, deaf.client.closed]);
	alive.type('q');
	await alive.shows('High scores');
});

test.each([
	['--tls-cert a --tls-key b', 'need --web-port'],
	['--web-port 0 --tls-cert a', 'go together'],
	['--web-port 0 --web-address example.org', 'such as https://'],
	['--web-port 0 --web-address https://me:secret@example.org', 'such as https://'],
	['--web-port 0 --trust-proxy everybody', 'takes IP addresses'],
])('serve %s is refused', (words, message) => {
	expect(parseLocal(['serve', ...words.split(' ')])).toMatchObject({
		code: 2,
		text: expect.stringContaining(message),
	});
});
