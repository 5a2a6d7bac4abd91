import {build} from 'esbuild';
import {expect, test} from 'vitest';

test('the menu imports nothing from puzzle/ until a puzzle is asked for', async () => {
	const entryPoints = ['source/start/main.ts', 'source/ui/run.tsx', 'source/ui/screens/puzzles/entries.tsx'];
	const {metafile} = await build({
		entryPoints,
		bundle: true,
		write: false,
		metafile: true,
		packages: 'external',
		format: 'esm',
		outdir: 'unused',
	});
	const loaded = new Set(entryPoints);
	for (const file of loaded) {
		for (const {path, kind} of metafile.inputs[file]?.imports ?? []) {
			if (kind === 'import-statement') {
				loaded.add(path);
			}
		}
	}

	expect(loaded).toContain('source/client/text/puzzles.ts');
	expect([...loaded].filter((file) => file.startsWith('source/puzzle/'))).toEqual([]);
});
