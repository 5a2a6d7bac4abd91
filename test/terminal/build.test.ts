import esbuild from 'esbuild';
import {expect, test} from 'vitest';
import {commonOptions, root} from '../../scripts/build.js';
import {replaceInkModules} from '../../scripts/build-steps/ink.js';
import {leaveOutUnused} from '../../scripts/build-steps/packages.js';

function bundle(contents) {
	return esbuild.build({
		...commonOptions,
		stdin: {contents, resolveDir: root},
		plugins: [replaceInkModules(root), leaveOutUnused],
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
