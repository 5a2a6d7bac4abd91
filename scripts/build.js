// Bundles the game into dist/. Plain JavaScript, since it must run before anything has been built.
import fs from 'node:fs';
import path from 'node:path';
import {fileURLToPath} from 'node:url';
import esbuild from 'esbuild';

export const root = fileURLToPath(new URL('..', import.meta.url));

/** The version that the modules in source/terminal/ink stand in for parts of. */
const inkVersion = '6.8.0';

/** Ink's modules that ours replace whole: the compositor, and two caches that never shrink. */
function replaceInkModules() {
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
			build.onResolve({filter: /^\.\/(renderer|measure-text|wrap-text)\.js$/}, ({path: name, resolveDir}) =>
				resolveDir === inkFolder
					? {path: path.join(root, 'source/terminal/ink', name.replace(/js$/, 'ts'))}
					: undefined,
			);
		},
	};
}

/** Packages behind features that the game never turns on: React's developer tools, and conf's schemas and migrations. */
const leaveOutUnused = {
	name: 'leave-out-unused',
	setup(build) {
		build.onResolve({filter: /^(react-devtools-core|ws|ajv|ajv-formats|semver)(\/|$)/}, ({path: name}) => ({
			path: name,
			namespace: 'unused',
		}));
		build.onLoad({filter: /./, namespace: 'unused'}, () => ({
			contents: 'export default {}; export class Ajv2020 {}',
		}));
	},
};

/** conf's and Ink's exit hooks catch signals and raise them again, which on Windows kills outright. */
const leaveOutExitHooks = {
	name: 'leave-out-exit-hooks',
	setup(build) {
		build.onResolve({filter: /^(when-exit|signal-exit)$/}, ({path: name}) => ({
			path: name,
			namespace: 'hook',
		}));
		build.onLoad({filter: /./, namespace: 'hook'}, () => ({contents: 'export default () => () => {};'}));
	},
};

/** The server is one whole file, so that it needs nothing more from a folder that an upgrade may replace. */
const keepServerApart = {
	name: 'keep-server-apart',
	setup(build) {
		build.onResolve({filter: /\/commands\/serve\.ts$/}, () => ({path: './serve.js', external: true}));
	},
};

/** These take longer to load than the rest of the game together, and most screens never call them. */
const loadOnFirstCall = {
	name: 'load-on-first-call',
	setup(build) {
		build.onResolve(
			{filter: /^(string-width|wrap-ansi|cli-truncate)$/},
			({path: name, namespace, resolveDir}) =>
				namespace === 'lazy'
					? undefined
					: {
							path: `${name} for ${path.relative(root, resolveDir)}`,
							namespace: 'lazy',
							pluginData: {name, resolveDir},
						},
		);
		build.onLoad({filter: /./, namespace: 'lazy'}, ({pluginData: {name, resolveDir}}) => ({
			resolveDir,
			contents: `export default (...values) => require('${name}').default(...values);`,
		}));
	},
};

/** The bundled CommonJS packages still call `require` for Node's own modules. */
function requireBanner(base) {
	return {
		js: `import {createRequire as $createRequire} from 'node:module'; const require = $createRequire(${base});`,
	};
}

export const commonOptions = {
	absWorkingDir: root,
	bundle: true,
	platform: 'node',
	format: 'esm',
	target: 'node20',
	logLevel: 'warning',
	define: {'process.env.NODE_ENV': '"production"'},
	banner: requireBanner('import.meta.url'),
};

function licenceNotices(inputs) {
	const folders = new Set(
		inputs.flatMap((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []),
	);
	const notices = [...folders]
		.filter((folder) => !folder.includes(':'))
		.sort()
		.map((folder) => {
			const {name, version, license} = JSON.parse(
				fs.readFileSync(path.join(root, folder, 'package.json'), 'utf8'),
			);
			const file = fs.readdirSync(path.join(root, folder)).find((entry) => /^licen[cs]e/i.test(entry));
			return `${name} ${version} (${license})\n\n${file ? fs.readFileSync(path.join(root, folder, file), 'utf8').trim() : ''}\n`;
		});
	return notices.join(`\n${'-'.repeat(80)}\n\n`);
}

/** `inkPlugins` is what stands in for parts of Ink; the benchmark's baseline passes its own. */
export async function buildGame(folder = 'dist', inkPlugins = [replaceInkModules()]) {
	const outdir = path.resolve(root, folder);
	const options = {
		...commonOptions,
		outdir,
		// Given the chance, Yoga loads Node's whole HTTP client just to read its own inlined WebAssembly.
		define: {...commonOptions.define, 'process.env.DEV': '"false"', fetch: 'undefined'},
		minifySyntax: true,
		minifyWhitespace: true,
		lineLimit: 200,
		external: ['ssh2'],
		metafile: true,
		write: false,
		plugins: [...inkPlugins, leaveOutUnused, leaveOutExitHooks, loadOnFirstCall],
	};
	// The workers share no chunks with the command: every file that the menu loads costs it a millisecond.
	const results = await Promise.all([
		esbuild.build({
			...options,
			entryPoints: {'solver-worker': 'source/solver/worker.ts', 'storage-worker': 'source/storage/worker.ts'},
			// A server starts them from memory, where they have no file of their own.
			banner: requireBanner('process.execPath'),
		}),
		esbuild.build({...options, entryPoints: {serve: 'source/cli/commands/serve.ts'}}),
		esbuild.build({
			...options,
			entryPoints: {cli: 'source/cli/main.ts'},
			splitting: true,
			plugins: [...options.plugins, keepServerApart],
		}),
	]);
	fs.rmSync(outdir, {recursive: true, force: true});
	fs.mkdirSync(outdir, {recursive: true});
	for (const {path: file, text} of results.flatMap(({outputFiles}) => outputFiles)) {
		const isCommand = path.basename(file) === 'cli.js';
		fs.writeFileSync(file, isCommand ? `#!/usr/bin/env node\n${text}` : text, {
			mode: isCommand ? 0o755 : 0o644,
		});
	}

	fs.writeFileSync(
		path.join(outdir, 'licences.txt'),
		licenceNotices(results.flatMap(({metafile}) => Object.keys(metafile.inputs))),
	);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
	await buildGame();
}
