import fs from 'node:fs';
import path from 'node:path';
import {expect, test} from 'vitest';
import {pipeGame} from '../../scripts/harness/piped-process.ts';
import {serve} from '../../scripts/harness/ssh.ts';
import {giveToOwner} from '../../source/storage/files/ownership.ts';
import {scratch} from '../helpers/scratch.ts';

const owner = 54_321;
const asRoot = test.runIf(process.geteuid?.() === 0);

function ownersIn(folder) {
	const names = ['.', ...fs.readdirSync(folder, {recursive: true})];
	return Object.fromEntries(names.map((name) => [name, fs.lstatSync(path.join(folder, name)).uid]));
}

asRoot("what root wrote goes to the folder's owner, but nothing that a link leads to", () => {
	const [folder, outside] = [scratch(), scratch()];
	fs.mkdirSync(path.join(folder, 'players'));
	for (const file of ['players/profile.json', 'theirs.json']) {
		fs.writeFileSync(path.join(folder, file), '');
	}

	fs.writeFileSync(path.join(outside, 'secret'), '');
	fs.linkSync(path.join(outside, 'secret'), path.join(folder, 'second-name'));
	fs.symlinkSync(outside, path.join(folder, 'shortcut'));
	fs.chownSync(path.join(folder, 'theirs.json'), owner + 1, owner + 1);
	fs.chownSync(folder, owner, owner);
	giveToOwner(folder);
	expect(ownersIn(folder)).toMatchObject({
		players: owner,
		'players/profile.json': owner,
		shortcut: owner,
		'theirs.json': owner + 1,
		'second-name': 0,
	});
	expect(ownersIn(outside)).toEqual({'.': 0, secret: 0});
});

asRoot("root's orders and backups leave no file that the folder's owner could not read", async () => {
	const game = scratch();
	const admin = (...words) => pipeGame(['--data-dir', 'data', 'admin', ...words], game).run();
	const server = await serve(game);
	await server.process.kill('SIGTERM');
	for (const name of Object.keys(ownersIn(path.join(game, 'data')))) {
		fs.lchownSync(path.join(game, 'data', name), owner, owner);
	}

	expect(await admin('motd', 'Hello')).toMatchObject({code: 0});
	expect(await admin('backup', 'copy')).toMatchObject({code: 0});
	for (const folder of ['data', 'copy']) {
		const owners = ownersIn(path.join(game, folder));
		expect(owners).toHaveProperty(['club.json'], owner);
		expect(new Set(Object.values(owners))).toEqual(new Set([owner]));
	}
});
