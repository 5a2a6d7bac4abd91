import {execFileSync} from 'node:child_process';
import {once} from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import path from 'node:path';
import {setTimeout as sleep} from 'node:timers/promises';
import ssh2 from 'ssh2';
import {describe, expect, onTestFinished, test} from 'vitest';
import {builtGame, PtyProcess} from '../../scripts/harness/game-process.ts';
import {choose} from '../../scripts/harness/menus.ts';
import {PipedProcess} from '../../scripts/harness/piped-process.ts';
import {logIn, loopback, makeKey, runRemotely} from '../../scripts/harness/ssh.ts';
import {testWith} from '../helpers/programs.ts';
import {scratch} from '../helpers/scratch.ts';
import {builtServer, hostedServer} from '../helpers/server.ts';

const keyTypes = [['ed25519'], ['rsa', '2048'], ['ecdsa', '256'], ['ecdsa', '384'], ['ecdsa', '521']];

const dropbear = {
	program: 'dbclient',
	keygen: 'dropbearkey',
	keyWords: (file, type, bits) => ['-f', file, '-t', type, ...(bits ? ['-s', bits] : [])],
	words: () => ['-y', '-p'],
};

const putty = {
	program: 'plink',
	keygen: 'puttygen',
	keyWords: (file, type, bits) => [
		'-o',
		file,
		'--new-passphrase',
		'/dev/null',
		'-t',
		type,
		...(bits ? ['-b', bits] : []),
	],
	words: (fingerprint) => ['-batch', '-no-antispoof', '-hostkey', fingerprint, '-P'],
};

async function serverFor({program, keygen, keyWords, words}) {
	const server = await builtServer();
	const {home, port} = server;
	const [, fingerprint] = await server.process.prints(/Host key: (\S+)\n/);
	const line = (user, options, command) => [
		...words(fingerprint),
		`${port}`,
		...options,
		`${user}@${loopback}`,
		...command,
	];
	const ended = (client) => {
		onTestFinished(() => client.kill());
		return client;
	};

	return {
		log: server.process,
		key(type, bits = '') {
			execFileSync(keygen, keyWords(type + bits, type, bits), {
				cwd: home,
				env: {...process.env, HOME: home},
				stdio: 'ignore',
			});
			return ['-i', type + bits];
		},
		pipe: (user, options, ...command) => ended(new PipedProcess(program, line(user, options, command), home)),
		screen: (user, options) => ended(new PtyProcess(program, line(user, options, []), {home})),
	};
}

describe.each([dropbear, putty])('$program', (client) => {
	const test = testWith(client.program, client.keygen);

	test('every type of key is a player, and no key is a guest', async () => {
		const server = await serverFor(client);
		for (const type of keyTypes) {
			const {code, stdout} = await server.pipe(type.join(''), server.key(...type), 'play').run('b5\n');
			expect([type, code, stdout]).toEqual([type, 0, expect.stringMatching(/^B5: .*Game \w+ is saved/ms)]);
			expect(stdout).not.toContain('guest');
		}

		expect((await server.pipe('gus', [], 'play').run('b5\n')).stdout).toMatch(/^You are a guest.*^B5: /ms);
		expect((await server.pipe('gus', [], 'play', '--mode', 'chess').run()).code).toBe(2);
	});

	test('the full screen is played, resized and left', async () => {
		const server = await serverFor(client);
		const screen = server.screen('ada', server.key('ed25519'));
		await screen.shows(/ada.*Online/s);
		await choose(screen, 'New game', 'valencia');
		await screen.shows('Enemy waters');
		screen.type('b5\r');
		await screen.shows('B5: ');
		screen.resize(120, 40);
		await screen.shows((text) => text.split('\n').some((line) => line.length > 100));
		screen.type('\u0003');
		await screen.exited;
		expect(screen.isRestored).toBe(true);
	});
});

testWith('dbclient')('keepalives are answered while a game waits', async () => {
	const player = (await serverFor(dropbear)).pipe('gus', ['-K', '1'], 'play');
	await player.prints(/guest/);
	// Dropbear gives up after three intervals without an answer.
	await sleep(5000);
	expect(await player.run('b5\n')).toMatchObject({code: 0, stdout: expect.stringMatching(/^B5: /m)});
});

test('an RSA key is still the same player after a new key exchange', async () => {
	const server = await hostedServer();
	const client = await server.connect('ada', ssh2.utils.generateKeyPairSync('rsa', {bits: 2048}).private);
	const [, id] = /Game (\w+) is saved/.exec((await runRemotely(client, 'play', 'b5\n')).stdout);
	client._protocol.rekey();
	await once(client, 'handshake');
	expect((await runRemotely(client, `resume ${id}`, 'b5\n')).stdout).toContain('B5: ALREADY GUESSED');
});

test('a newcomer has two minutes to check the fingerprint', async () => {
	const server = await hostedServer();
	const hostVerifier = (_key, trust) => void server.clock.advance(119).then(() => trust(true));
	const client = await server.connect('ada', makeKey(), {hostVerifier});
	expect((await runRemotely(client, 'scores --json')).stdout).toBe('[]\n');

	const silent = net.connect(server.port, loopback).on('error', () => {});
	await once(silent, 'data');
	await Promise.all([server.clock.advance(120), once(silent.resume(), 'close')]);
});

describe('for a user with no home folder', () => {
	/** Only root can become a user that the system does not list, so Node is made to answer as it does for one. */
	function homeless(...words) {
		const folder = scratch();
		const preload = path.join(folder, 'homeless.cjs');
		fs.writeFileSync(
			preload,
			`const os = require('node:os');
			const unlisted = () => { throw new Error('uv_os_homedir returned ENOENT'); };
			Object.assign(os, {userInfo: unlisted, homedir: () => process.env.HOME ?? unlisted()});`,
		);
		const game = new PipedProcess(process.execPath, ['-r', preload, builtGame, ...words], folder, {
			HOME: undefined,
		});
		onTestFinished(() => game.kill());
		return game;
	}

	test('the server runs in the folder that it is given', async () => {
		const [, port] = await homeless('serve', '--port', '0', '--data-dir', 'data').prints(
			/Listening on \S+:(\d+)\n/,
		);
		const client = await logIn(Number(port), 'ada', makeKey());
		onTestFinished(() => void client.destroy());
		expect((await runRemotely(client, 'play', 'b5\n')).stdout).toMatch(/Game \w+ is saved/);
	});

	test.each(['serve', 'play'])('%s without a folder says what it needs', async (command) => {
		expect(await homeless(command).run()).toEqual({
			code: 1,
			stdout: '',
			stderr:
				'Error: This user has no home folder. Say where to keep games with --data-dir or BATTLESHIP_DATA_DIR.\n',
		});
	});
});
