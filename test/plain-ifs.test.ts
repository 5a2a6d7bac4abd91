import {spawnSync} from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import {expect, test} from 'vitest';
import {scratch} from './helpers/scratch.ts';

const refused = [
	'void (ready && run());',
	'await (ready && run());',
	'await (ready ? run() : undefined);',
	'export const stop = () => void run();',
	'listen(() => void run());',
];
const allowed = ['void run();', 'await run();', 'await (await load()).run();'];

test('the linter refuses void and await where they stand for an if or for a value', () => {
	const folder = scratch();
	const lines = [...refused, ...allowed];
	fs.copyFileSync('scripts/plain-ifs.grit', path.join(folder, 'plain-ifs.grit'));
	fs.writeFileSync(path.join(folder, 'biome.json'), JSON.stringify({plugins: ['plain-ifs.grit']}));
	fs.writeFileSync(path.join(folder, 'sample.ts'), lines.join('\n'));
	const biome = path.resolve('node_modules/@biomejs/biome/bin/biome');
	const {stdout} = spawnSync(process.execPath, [biome, 'lint', '--reporter=github', 'sample.ts'], {
		cwd: folder,
		encoding: 'utf8',
	});
	const found = [...stdout.matchAll(/title=plugin,.*?line=(\d+)/g)].map(([, line]) => lines[line - 1]);
	expect(found.toSorted()).toEqual(refused.toSorted());
});
