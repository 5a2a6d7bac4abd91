import fs from 'node:fs';
import {build} from 'esbuild';
import {expect, test} from 'vitest';

const {metafile} = await build({
	entryPoints: ['source/start/main.ts'],
	bundle: true,
	write: false,
	metafile: true,
	packages: 'external',
	format: 'esm',
	outdir: 'unused',
});

/** The files and packages that are evaluated with these files, which leaves out what is behind `import()`. */
function evaluatedWith(files) {
	const loaded = new Set(files);
	for (const file of loaded) {
		for (const {path, kind} of metafile.inputs[file]?.imports ?? []) {
			if (kind === 'import-statement') {
				loaded.add(path);
			}
		}
	}

	return [...loaded];
}

test('the menu starts without the parser of command lines', () => {
	const loaded = evaluatedWith(['source/start/main.ts']);
	expect(loaded).toContain('source/cli/commands/game.ts');
	expect(loaded).not.toContain('commander');
});

test('reading a command line evaluates neither a server, the orders nor Ink', () => {
	const parts = fs.readdirSync('source/features').map((name) => `source/features/${name}/commands.ts`);
	const loaded = evaluatedWith(['source/start/main.ts', 'source/cli/startup/command-line.ts', ...parts]);
	expect(loaded).toContain('commander');
	const heavy = /^(ink|react|ssh2|ws)$|^source\/(admin\/|cli\/orders\/|server\/server\.ts)/;
	expect(loaded.filter((file) => heavy.test(file))).toEqual([]);
});
