import fs from 'node:fs';
import path from 'node:path';
import esbuild from 'esbuild';
import {expect, onTestFinished, test, vi} from 'vitest';
import {commonOptions, root, writeIfItStarts} from '../../scripts/build.js';
import {replaceInkModules} from '../../scripts/build-steps/ink.js';
import {scratch} from '../helpers/scratch.ts';

function bundle(contents) {
	return esbuild.build({
		...commonOptions,
		stdin: {contents, resolveDir: root},
		plugins: [replaceInkModules(root)],
		external: ['react-devtools-core'],
		logLevel: 'silent',
		metafile: true,
		write: false,
	});
}

test("a bundle of Ink has our modules in place of Ink's", async () => {
	const inputs = Object.keys((await bundle("export {render} from 'ink';")).metafile.inputs);
	expect(inputs.filter((file) => /\/(renderer|measure-text|wrap-text)\./.test(file)).sort()).toEqual(
		['measure-text', 'renderer', 'wrap-text'].map((name) => `source/terminal/ink/${name}.ts`),
	);
});

test.each([
	['Ink no longer asks for it by that name', "export * from 'ink/build/dom.js';", 'renderer'],
	[
		"Ink's own comes in by another path",
		"export {render} from 'ink'; export {default} from 'ink/build/wrap-text.js';",
		'wrap-text',
	],
])('the build fails, and names the module, if %s', async (_, contents, name) => {
	await expect(bundle(contents.replace('ink/build', './node_modules/ink/build'))).rejects.toMatchObject({
		errors: [{text: `Ink's ${name}.js was not replaced`}],
	});
});

test('a build that does not start fails with the cause, and leaves the last one in place', async () => {
	const outdir = scratch();
	fs.writeFileSync(path.join(outdir, 'cli.js'), 'the last build');
	await expect(writeIfItStarts(outdir, {'cli.js': {code: 'missingFunction();'}})).rejects.toThrow(
		/did not start.*missingFunction is not defined/s,
	);
	expect(fs.readFileSync(path.join(outdir, 'cli.js'), 'utf8')).toBe('the last build');
});

test("starting a build leaves nothing in the user's folders", async () => {
	const home = scratch();
	onTestFinished(() => vi.unstubAllEnvs());
	for (const name of ['HOME', 'XDG_DATA_HOME', 'XDG_CACHE_HOME', 'BATTLESHIP_DATA_DIR']) {
		vi.stubEnv(name, home);
	}

	const dist = path.join(root, 'dist');
	const files = fs.readdirSync(dist).map((name) => [name, {code: fs.readFileSync(path.join(dist, name))}]);
	const outdir = scratch();
	await writeIfItStarts(outdir, Object.fromEntries(files));
	expect([fs.readdirSync(home), fs.readdirSync(outdir)]).toEqual([[], fs.readdirSync(dist)]);
});
