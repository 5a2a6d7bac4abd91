import fs from 'node:fs';
import path from 'node:path';
import {expect, test} from 'vitest';
import {pipeGame} from '../../scripts/harness/piped-process.ts';
import {openServerFolder} from '../../source/cli/server/secrets.ts';
import {modes} from '../../source/engine/rules/modes.ts';
import {adminIn, administered} from '../helpers/admin.ts';
import {scratch} from '../helpers/scratch.ts';

function releasedServer() {
	const home = scratch();
	fs.cpSync(new URL('../fixtures/release-1.2.0/server', import.meta.url), path.join(home, 'data'), {
		recursive: true,
	});
	return {home, folder: path.join(home, 'data')};
}

test("without its roster, a released server's folder neither starts nor exports", async () => {
	const {home, folder} = releasedServer();
	fs.rmSync(path.join(folder, 'roster.json'));
	const refused = {code: 1, stdout: '', stderr: expect.stringMatching(/roster.json is missing; restore it/)};
	expect(await adminIn(home, 'export', 'players')).toMatchObject(refused);
	expect(await pipeGame(['serve', '--port', '0', '--data-dir', 'data'], home).run()).toMatchObject(refused);
});

test('a roster that left no other trace is missed, and can be given up once', async () => {
	const place = administered();
	const roster = path.join(place.folder, 'roster.json');
	const importAda = async () => {
		await place.restart().catch(() => undefined);
		return (await place.order('class import', {pupils: ['Ada']})).refused;
	};

	await importAda();
	fs.rmSync(roster);
	expect(await importAda()).toMatch(/roster.json is missing.*roster.json.lost/);
	fs.writeFileSync(`${roster}.lost`, '');
	expect(await importAda()).toBeUndefined();
	fs.rmSync(roster);
	expect(await importAda()).toMatch(/roster.json is missing/);
});

test.each(['host-key.json', 'daily-secret.json'])(
	'a lost %s is replaced only when the admin says so',
	(name) => {
		const {folder} = releasedServer();
		const file = path.join(folder, name);
		fs.rmSync(file);
		expect(openServerFolder(folder).refused).toContain(`${file} is missing; restore it`);
		expect(fs.existsSync(file)).toBe(false);
		fs.writeFileSync(`${file}.lost`, '');
		expect(openServerFolder(folder)).toHaveProperty('secrets');
	},
);

test('both secrets are missed together', () => {
	const folder = scratch();
	openServerFolder(folder);
	fs.rmSync(path.join(folder, 'host-key.json'));
	fs.rmSync(path.join(folder, 'daily-secret.json'));
	expect(openServerFolder(folder).refused).toMatch(/host key .* is missing/);
});

test('lost events are never exported as none, until the admin lets them go', async () => {
	const place = administered();
	await place.must('event create', {name: 'cup', games: 1, until: '2099-01-01', rules: modes['classic-6']});
	fs.rmSync(path.join(place.folder, 'club.json'));
	await place.restart();
	expect((await place.order('export', {table: 'events'})).refused).toMatch(
		/club.json.damaged-1 cannot be read; restore/,
	);
	fs.rmSync(path.join(place.folder, 'club.json.damaged-1'));
	expect(await place.rows('events')).toEqual([]);
});
