import {execFileSync} from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import {describe, expect, onTestFinished, test} from 'vitest';
import {everyCell} from '../../scripts/harness/fleets.ts';
import {PtyProcess} from '../../scripts/harness/game-process.ts';
import {choose} from '../../scripts/harness/menus.ts';
import {PipedProcess, pipeGame} from '../../scripts/harness/piped-process.ts';
import {testWith} from '../helpers/programs.ts';
import {filesIn, resultsIn, scratch} from '../helpers/scratch.ts';
import {builtServer} from '../helpers/server.ts';

const opensshTest = testWith('ssh', 'ssh-keygen');

function keygen(home, name, ...type) {
	execFileSync('ssh-keygen', [
		'-q',
		'-N',
		'',
		'-C',
		'a "comment"',
		'-f',
		path.join(home, name),
		'-t',
		...(type.length > 0 ? type : ['ed25519']),
	]);
	return fs.readFileSync(path.join(home, `${name}.pub`), 'utf8').trim();
}

/** The real OpenSSH client, with none of the settings or keys of whoever runs the tests. */
function openssh({home, port}, user, ...keys) {
	const options = [
		'IdentitiesOnly=yes',
		'UserKnownHostsFile=known_hosts',
		'HostKeyAlias=game',
		'StrictHostKeyChecking=accept-new',
		'LogLevel=ERROR',
	];
	const identities = keys.length > 0 ? keys.flatMap((key) => ['-i', key]) : ['-o', 'PubkeyAuthentication=no'];
	const words = [
		'-F',
		'/dev/null',
		'-p',
		String(port),
		'-l',
		user,
		...options.flatMap((option) => ['-o', option]),
		...identities,
	];
	return {
		run: (command, input = '', extra = []) =>
			new PipedProcess(
				'ssh',
				[...words, ...extra, '127.0.0.1', ...command.split(' ').filter(Boolean)],
				home,
			).run(input),
		screen(...command) {
			const screen = new PtyProcess('ssh', [...words, '-t', '127.0.0.1', ...command], {home});
			onTestFinished(() => screen.kill());
			return screen;
		},
	};
}

opensshTest('a player joins, resizes, drops, and finds every shot after kill -9 and a restart', async () => {
	const home = scratch();
	keygen(home, 'ada');
	keygen(home, 'spare');
	const server = await builtServer(home, {environment: {CI: 'true', NO_COLOR: '1'}});
	const screen = openssh(server, 'ada', 'ada', 'spare').screen();
	await screen.shows(/ada.*Online/s);
	await choose(screen, 'New game', 'valencia');
	await screen.shows('Enemy waters');
	screen.type('b5\r');
	await screen.shows('B5: ');
	expect(screen.received).toContain('48;5;');
	screen.resize(120, 40);
	await screen.shows((text) => text.split('\n').some((line) => line.length > 100));
	await screen.kill();
	await server.process.kill();

	const fingerprint = execFileSync('ssh-keygen', ['-lf', path.join(home, 'known_hosts')], {
		encoding: 'utf8',
	}).split(' ')[1];
	const restarted = await builtServer(home);
	await restarted.process.prints(/--host 0\.0\.0\.0/);
	expect(restarted.process.stdout).toContain(
		`Host key: ${fingerprint}\nJoin with: ssh -p ${restarted.port} NAME@127.0.0.1\n`,
	);
	expect(fs.statSync(path.join(home, 'data/host-key.json')).mode & 0o777).toBe(0o600);

	const back = openssh(restarted, 'someone-else', 'ada', 'spare').screen();
	await back.shows(/ada\n.*Resume/s);
	await choose(back, 'Resume');
	await back.shows('B5: ');
	expect((await restarted.process.kill('SIGTERM')).code).toBe(0);
	await back.exited;
	expect([back.isRestored, back.text]).toEqual([
		true,
		expect.stringContaining('The server is shutting down'),
	]);
});

opensshTest('commands work as they do locally, with their exit codes, and nothing else runs', async () => {
	const server = await builtServer();
	keygen(server.home, 'ada');
	keygen(server.home, 'eve');
	const [ada, eve] = [openssh(server, 'ada', 'ada'), openssh(server, 'ada', 'eve')];
	expect((await ada.run('play --mode classic-6', everyCell('classic-6').join('\n'))).stdout).toContain(
		'Rank: 1 in classic-6',
	);
	expect(JSON.parse((await eve.run('scores --json')).stdout)).toMatchObject([{rank: 1, name: 'ada'}]);

	const [, unfinished] = /Game (\w+) is saved/.exec((await ada.run('', 'a1\n')).stdout);
	const {id} = JSON.parse((await ada.run('battleship review --json')).stdout);
	expect(resultsIn((await ada.run('resume', 'a1\n')).stdout)).toEqual(['A1: ALREADY GUESSED']);
	expect([(await eve.run(`resume ${unfinished}`)).code, (await eve.run(`review ${id}`)).code]).toEqual([
		1, 1,
	]);

	for (const command of [
		'ls',
		'serve',
		'odds /etc/passwd',
		'simulate',
		'play --name x',
		'scores --data-dir /',
		'scores --scores-file x',
		'play --mode chess',
	]) {
		expect([command, await ada.run(command)]).toMatchObject([command, {code: 2, stdout: ''}]);
	}

	expect((await ada.run('sftp', '', ['-s'])).stderr).toContain('subsystem request failed');
	expect((await ada.run('', '', ['-W', `127.0.0.1:${server.port}`])).stderr).toContain('forwarding failed');
	expect(
		(await ada.run('', '', ['-N', '-o', 'ExitOnForwardFailure=yes', '-R', `0:127.0.0.1:${server.port}`]))
			.stderr,
	).toContain('forwarding failed');
});

opensshTest(
	'SFTP over a shared connection is refused at once, and leaves the connection usable',
	async () => {
		const ada = openssh(await builtServer(), 'ada');
		const shared = ['-o', 'ControlPath=shared'];
		const master = ada.run('', '', [...shared, '-M', '-N']);
		await expect.poll(async () => (await ada.run('', '', [...shared, '-O', 'check'])).code).toBe(0);
		for (let count = 0; count < 5; count++) {
			expect((await ada.run('sftp', '', [...shared, '-s'])).code).toBe(255);
		}

		expect((await ada.run('whoami', '', shared)).code).toBe(0);
		await ada.run('', '', [...shared, '-O', 'exit']);
		await master;
	},
);

opensshTest(
	'with no key you are a guest: no prompt, unranked, not kept, and told to choose a name',
	async () => {
		const server = await builtServer();
		const guest = openssh(server, 'gus');
		const {stdout} = await guest.run('play --mode classic-6', everyCell('classic-6').join('\n'));
		expect(stdout).toMatch(/^You are a guest\..*choose a name.*Rank: unranked \(guest\)/s);
		expect(await guest.run('play --daily')).toMatchObject({
			code: 1,
			stderr: expect.stringContaining('needs a name'),
		});
		expect((await openssh(server, 'guest').run('scores --json', '', ['-o', 'BatchMode=yes'])).stdout).toBe(
			'[]\n',
		);

		const plain = guest.screen('play', '--plain');
		await plain.shows('Your shot:');
		plain.type('b6\u007F5\r');
		await plain.shows(/^Your shot: b5\nB5: /m);
		plain.type('quit\r');
		await plain.shows('Name:');
		plain.type('quit\r');
		await expect.poll(() => filesIn(path.join(server.home, 'data'), /players|names/)).toEqual([]);
	},
);

opensshTest('--authorized-keys admits only the keys that it can honour, and follows changes', async () => {
	const home = scratch();
	const [ed, rsa, ecdsa, fenced, late] = [
		keygen(home, 'ed'),
		keygen(home, 'rsa', 'rsa', '-b', '2048'),
		keygen(home, 'ecdsa', 'ecdsa'),
		keygen(home, 'fenced'),
		keygen(home, 'late'),
	];
	const lines = [
		'\uFEFF# the club',
		'',
		`  ${ed}`,
		`no-agent-forwarding,environment="A=b c, \\"d\\"" ${rsa}`,
		`restrict ${ecdsa}`,
		`from="10.0.0.1" ${fenced}`,
		late.slice(0, 60),
	];
	fs.writeFileSync(path.join(home, 'keys'), lines.join('\r\n'));
	const server = await builtServer(home, {words: ['--authorized-keys', 'keys']});
	const codeFor = async (keys, extra) =>
		(await openssh(server, 'guest', ...keys).run('scores', '', extra)).code;

	await server.process.prints(
		/line 6 admits nobody: the option from cannot be honoured\n.*line 7 admits nobody: the key is damaged\n/,
	);
	expect(
		await Promise.all(
			[['ed'], ['rsa'], ['ecdsa'], ['late', 'ed'], ['fenced'], ['late'], []].map((keys) => codeFor(keys)),
		),
	).toEqual([0, 0, 0, 0, 255, 255, 255]);
	expect(await codeFor(['rsa'], ['-o', 'PubkeyAcceptedAlgorithms=ssh-rsa'])).toBe(255);

	fs.writeFileSync(path.join(home, 'keys'), late);
	expect([await codeFor(['late']), await codeFor(['ed'])]).toEqual([0, 255]);
	fs.rmSync(path.join(home, 'keys'));
	expect(await codeFor(['late'])).toBe(255);
});

describe('the server does not start', () => {
	const start = (home, ...words) =>
		pipeGame(['serve', '--port', '0', '--data-dir', 'data', ...words], home).run();

	test('on a damaged host key, which stays as it is', async () => {
		const server = await builtServer();
		await server.process.kill();
		const file = path.join(server.home, 'data/host-key.json');
		const sound = fs.readFileSync(file, 'utf8');
		for (const damaged of [
			'',
			sound.slice(0, 200),
			`${sound.slice(0, 150)}AAAAAAAA${sound.slice(158, 300)}AAAAAAAA${sound.slice(308)}`,
		]) {
			fs.writeFileSync(file, damaged);
			expect(await start(server.home)).toMatchObject({
				code: 1,
				stderr: expect.stringContaining(`The host key in ${file} is damaged`),
			});
			expect(fs.readFileSync(file, 'utf8')).toBe(damaged);
		}
	});

	test("in another server's folder, on its port, or without its keys file", async () => {
		const server = await builtServer();
		expect((await start(server.home)).stderr).toContain(
			`Another server (process ${server.process.child.pid}) is using`,
		);
		expect((await start(scratch(), '--port', String(server.port))).stderr).toContain('the port is in use');
		expect((await start(scratch(), '--authorized-keys', 'nowhere')).stderr).toContain(
			'there is no such file',
		);
	});
});
