import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import {expect, onTestFinished, test, vi} from 'vitest';
import {pipeGame} from '../../scripts/harness/piped-process.ts';
import {Documents} from '../../source/storage/files/documents.ts';
import {backUp} from '../../source/storage/server/backup.ts';
import {sweep} from '../helpers/admin.ts';
import {scratch} from '../helpers/scratch.ts';

test('locks, files and the mark of a backup go where rmSync does nothing, as on Windows under José', () => {
	const [folder, copy] = [path.join(scratch(), 'José'), scratch()];
	const stale = `1@0@0@${os.hostname()}`;
	for (const file of [`lock/held/${stale}`, `lock/${stale}/${stale}`, 'old.json']) {
		fs.mkdirSync(path.dirname(path.join(folder, file)), {recursive: true});
		fs.writeFileSync(path.join(folder, file), '');
	}

	const broken = vi.spyOn(fs, 'rmSync').mockImplementation(() => {});
	onTestFinished(() => broken.mockRestore());
	const documents = new Documents(folder, () => {});
	documents.locked(() => documents.remove('old.json'));
	backUp(folder, copy);
	expect([fs.readdirSync(folder, {recursive: true}), fs.readdirSync(copy)]).toEqual([['lock'], []]);
});

test('--scores-file replaces a sheet of scores, and no other file', async () => {
	const home = scratch();
	const play = (file) => pipeGame(['play', '--mode', 'classic-6', '--scores-file', file], home).run(sweep);
	const read = (file) => fs.readFileSync(path.join(home, file), 'utf8');
	fs.writeFileSync(path.join(home, 'essay.txt'), 'My essay');
	fs.writeFileSync(path.join(home, 'best.txt'), 'BATTLESHIP TOP TEN (format 1)\n');
	expect((await play('essay.txt')).stderr).toMatch(
		/essay.txt could not be written: it holds something other/,
	);
	await play('best.txt');
	expect([read('essay.txt'), read('best.txt')]).toEqual(['My essay', expect.stringMatching(/classic-6/)]);
});
