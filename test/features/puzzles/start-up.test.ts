import {build} from 'esbuild';
import {expect, test} from 'vitest';

test('the menu evaluates none of the rules or the reasoning until a puzzle is asked for', async () => {
	const folder = 'source/features/puzzles';
	const entryPoints = [
		'source/start/main.ts',
		'source/ui/run.tsx',
		`${folder}/screens/menu.tsx`,
		`${folder}/host/service.ts`,
	];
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

	expect(loaded).toContain(`${folder}/text.ts`);
	expect(
		[...loaded].filter((file) => /puzzles\/(rules|reasoning|search|making|formats)\//.test(file)),
	).toEqual([]);
});
