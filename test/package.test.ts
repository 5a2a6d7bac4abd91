import fs from 'node:fs';
import {isBuiltin} from 'node:module';
import esbuild from 'esbuild';
import {expect, test} from 'vitest';
import {filesIn} from './helpers/scratch.ts';

const readJson = (file) => JSON.parse(fs.readFileSync(file, 'utf8'));

test('an install fetches exactly the packages that the built game imports', async () => {
	const files = filesIn('dist', /\.js$/);
	const {metafile} = await esbuild.build({
		entryPoints: files,
		bundle: true,
		platform: 'node',
		format: 'esm',
		external: ['*'],
		outdir: 'unused',
		write: false,
		metafile: true,
		logLevel: 'error',
	});
	const imported = Object.values(metafile.inputs).flatMap(({imports}) => imports.map(({path}) => path));
	// The build turns each call of `require` into `__require`, which esbuild does not follow.
	const required = files.flatMap((file) =>
		[
			...fs
				.readFileSync(file, 'utf8')
				.replaceAll('\\\n', '')
				.matchAll(/__require\("([^"]+)"\)/g),
		].map(([, name]) => name),
	);
	const packages = [...imported, ...required].filter((name) => !/^[.<]/.test(name) && !isBuiltin(name));
	expect([...new Set(packages)].sort()).toEqual(Object.keys(readJson('package.json').dependencies));
});
