import fs from 'node:fs';
import path from 'node:path';
import {describe, expect, test} from 'vitest';
import {pipeGame} from '../../scripts/harness/piped-process.ts';
import {newKey, realAdmin, sweep} from '../helpers/admin.ts';
import {scratch} from '../helpers/scratch.ts';

const solo = 'play --mode classic-6 --no-reveal';
const json = async (running) => JSON.parse((await running).stdout);

describe('a backup', () => {
	test('taken while people play is a server of its own, with the same host key and whole scores', async () => {
		const server = await realAdmin();
		const keys = [newKey(), newKey()];
		let isPlaying = true;
		await server.ssh(keys[0], solo, sweep);
		const players = keys.map(async (key) => {
			while (isPlaying) {
				await server.ssh(key, solo, sweep);
			}
		});
		const home = scratch();
		expect((await server.admin('backup', path.join(home, 'data'))).stdout).toMatch(/^Copied \d+ files/);
		isPlaying = false;
		await Promise.all(players);

		const copy = await realAdmin({home});
		const hostKey = ({process}) => /Host key: .*/.exec(process.stdout)[0];
		expect(hostKey(copy)).toBe(hostKey(server));
		const history = await json(copy.ssh(keys[0], 'history --json'));
		const career = JSON.parse(fs.readFileSync(path.join(home, 'data/players', keys[0].id, 'career.json')));
		const finished = (history.games ?? history).filter((game) => game.finished).length;
		expect([finished > 0, career.solo.reduce((sum, {games}) => sum + games, 0)]).toEqual([true, finished]);
		expect(fs.statSync(path.join(home, 'data')).mode & 0o077).toBe(0);
	});

	test('overwrites nothing, and one that was cut short does not start', async () => {
		const server = await realAdmin();
		expect((await server.admin('backup', 'data/copy')).stderr).toMatch(/inside the data folder/);
		expect((await server.admin('backup', '.')).stderr).toMatch(/not empty/);
		await server.admin('backup', 'copy');
		fs.writeFileSync(path.join(server.home, 'copy/unfinished-backup'), '');
		const {code, stderr} = await pipeGame(['serve', '--port', '0', '--data-dir', 'copy'], server.home).run();
		expect([code, stderr]).toEqual([1, expect.stringMatching(/a backup that was not finished/)]);
	});
});
