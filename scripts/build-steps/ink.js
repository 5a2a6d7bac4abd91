import fs from 'node:fs';
import path from 'node:path';

/** The version that the modules in source/terminal/ink stand in for parts of. */
const inkVersion = '6.8.0';

/** Ink's modules that ours replace whole: the compositor, and two caches that never shrink. */
const replaced = ['renderer', 'measure-text', 'wrap-text'];

/** Puts our modules in place of Ink's, and fails a bundle that has one of Ink's own after all, or lacks ours. */
export function replaceInkModules(root) {
	const {version} = JSON.parse(fs.readFileSync(path.join(root, 'node_modules/ink/package.json'), 'utf8'));
	if (version !== inkVersion) {
		throw new Error(
			`Ink is ${version}, but source/terminal/ink was written for ${inkVersion}. Check it, then change inkVersion.`,
		);
	}

	const inkFolder = fs.realpathSync(path.join(root, 'node_modules/ink/build'));
	return {
		name: 'replace-ink-modules',
		setup(build) {
			const done = new Set();
			build.onResolve(
				{filter: new RegExp(`^\\./(${replaced.join('|')})\\.js$`)},
				({path: file, resolveDir}) => {
					if (resolveDir !== inkFolder) {
						return undefined;
					}

					const name = path.basename(file, '.js');
					done.add(name);
					return {path: path.join(root, 'source/terminal/ink', `${name}.ts`)};
				},
			);
			build.onEnd(({metafile}) => {
				const inputs = Object.keys(metafile?.inputs ?? {});
				const missed = replaced.filter(
					(name) => !done.has(name) || inputs.some((file) => file.endsWith(`/ink/build/${name}.js`)),
				);
				return {errors: metafile ? missed.map((name) => ({text: `Ink's ${name}.js was not replaced`})) : []};
			});
		},
	};
}

/** With DEV=true, which a player may have set for something else, Ink would load React's developer tools. */
export const ignoreDevVariable = {
	name: 'ignore-dev-variable',
	setup(build) {
		build.onResolve({filter: /^\.\/devtools\.js$/}, ({path: file}) => ({path: file, external: true}));
		build.onLoad({filter: /[\\/]ink[\\/]build[\\/].*\.js$/}, ({path: file}) => ({
			contents: fs.readFileSync(file, 'utf8').replaceAll("process.env['DEV']", 'undefined'),
		}));
	},
};

/**
 * Left to itself, Yoga decodes its WebAssembly a byte at a time and compiles it in the background. Node, with
 * nothing else to wait for, then also waits for the optimizing compiler before it lets the first frame out.
 */
export const loadYogaAtOnce = {
	name: 'load-yoga-at-once',
	setup(build) {
		build.onLoad({filter: /yoga-wasm-base64-esm\.js$/}, ({path: file}) => {
			const code = fs.readFileSync(file, 'utf8');
			const [, binary] = /"data:application\/octet-stream;base64,([^"]+)"/.exec(code);
			const instantiateWasm = `(imports, done) => {
				const instance = new WebAssembly.Instance(new WebAssembly.Module(Buffer.from('${binary}', 'base64')), imports);
				done(instance);
				return instance.exports;
			}`;
			return {
				contents: code
					.replace(binary, '')
					.replace(
						'export default loadYoga',
						`export default () => loadYoga({instantiateWasm: ${instantiateWasm}})`,
					),
			};
		});
	},
};
