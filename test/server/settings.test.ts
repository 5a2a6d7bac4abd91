import fs from 'node:fs';
import path from 'node:path';
import {expect, test} from 'vitest';
import {pipeGame} from '../../scripts/harness/piped-process.ts';
import {settleSettings} from '../../source/cli/server/settings.ts';
import {Documents} from '../../source/storage/files/documents.ts';
import {adminIn, newKey} from '../helpers/admin.ts';
import {scratch} from '../helpers/scratch.ts';
import {builtServer} from '../helpers/server.ts';

const settle = (folder, flags = {}) => settleSettings(new Documents(folder, () => {}), flags);

test('a server that is started from a backup is run as the original was, until a flag says otherwise', async () => {
	const [home, elsewhere, ada] = [scratch(), scratch(), newKey()];
	fs.writeFileSync(path.join(home, 'keys'), ada.line);
	await builtServer(home, {
		words: '--authorized-keys keys --time-zone Asia/Tokyo --server-name Dock'.split(' '),
	});
	await adminIn(home, 'chat', 'off');
	await adminIn(home, 'backup', path.join(elsewhere, 'data'));
	const copy = await builtServer(elsewhere);
	await copy.process.prints(/name: Dock\nAdmits: .*keys\nChat: off\nTime zone: Asia\/Tokyo \(UTC\+09:00\)\n/);
	await copy.connect('ada', ada.secret);
	await expect(copy.connect('eve', newKey().secret)).rejects.toThrow();
	await copy.process.kill();

	fs.unlinkSync(path.join(home, 'keys'));
	const keyless = await builtServer(elsewhere);
	await expect(keyless.connect('ada', ada.secret)).rejects.toThrow();
	await keyless.process.kill();

	const open = await builtServer(elsewhere, {words: ['--no-authorized-keys', '--chat', '--no-server-name']});
	await open.connect('eve', newKey().secret);
	expect(settle(path.join(elsewhere, 'data'))).toEqual({
		authorizedKeys: false,
		chat: true,
		timeZone: 'Asia/Tokyo',
		serverName: false,
	});
});

test.each([
	['cut short', (file) => fs.truncateSync(file, 20)],
	[
		'without its keys',
		(file) => fs.writeFileSync(file, '{"format":1,"chat":true,"timeZone":"UTC","serverName":false}'),
	],
	['deleted', (file) => fs.unlinkSync(file)],
])('settings that are %s stop every start, until all of them are given', (_how, damage) => {
	const folder = scratch();
	const flags = {authorizedKeys: path.join(folder, 'keys'), chat: false, timeZone: 'Europe/Oslo'};
	settle(folder, flags);
	damage(path.join(folder, 'settings.json'));
	for (const given of [{}, {chat: true, timeZone: 'UTC'}, {}]) {
		expect(settle(folder, given).refused).toMatch(/settings.json is (damaged|missing); restore it/);
	}

	settle(folder, flags);
	expect(settle(folder)).toMatchObject(flags);
});

test('a keys file inside the data folder goes with a copy', () => {
	const [folder, copy] = [scratch(), scratch()];
	settle(folder, {authorizedKeys: path.join(folder, 'keys')});
	fs.cpSync(folder, copy, {recursive: true});
	expect(settle(copy).authorizedKeys).toBe(path.join(copy, 'keys'));
});

test.each([
	['1.0.0', 'UTC'],
	['1.2.0', 'Europe/Oslo'],
])('a folder of release %s keeps its zone, %s', async (release, zone) => {
	const home = scratch();
	fs.cpSync(`test/fixtures/release-${release}/server`, path.join(home, 'data'), {recursive: true});
	const server = await builtServer(home, {environment: {TZ: 'America/Los_Angeles'}});
	expect((await server.process.prints(/Time zone: (\S+)/))[1]).toBe(zone);
});

test("a new folder takes the machine's zone, and the start says if the machine's clock disagrees", async () => {
	const home = scratch();
	const environment = {TZ: 'Asia/Kolkata', PATH: home};
	fs.writeFileSync(path.join(home, 'date'), '#!/bin/sh\necho +0630', {mode: 0o755});
	await pipeGame('admin --data-dir data motd Welcome'.split(' '), home, environment).run();
	fs.mkdirSync(path.join(home, 'data/players'), {recursive: true});
	const order = 'admin --data-dir data event create cup --games 1 --until 2099-01-29';
	expect((await pipeGame(order.split(' '), home, environment).run()).stdout).toMatch(
		/the end of 2099-01-29 Asia\/\w+ \(UTC\+05:30\)/,
	);
	const server = await builtServer(home, {environment});
	await server.process.prints(/clock is at UTC\+06:30, but Node puts Asia\/\w+ at UTC\+05:30/);
	expect((await adminIn(home, 'event', 'list', '--json')).stdout).toContain('2099-01-29T18:30:00.000Z');
});
