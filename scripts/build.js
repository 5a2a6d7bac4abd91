// Bundles the game into dist/. Plain JavaScript, since it must run before anything has been built.

import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import {fileURLToPath} from 'node:url';
import esbuild from 'esbuild';
import {onlyPart} from './build-steps/features.js';
import {ignoreDevVariable, loadYogaAtOnce, replaceInkModules} from './build-steps/ink.js';
import {leaveOutExitHooks, loadOnFirstCall, requireOutsiders, shareExports} from './build-steps/packages.js';
import {buildPage} from './build-steps/page.js';
import {withQuickSpreads} from './build-steps/spreads.js';
import {startToMenu} from './build-steps/start.js';

export const root = fileURLToPath(new URL('..', import.meta.url));

export const commonOptions = {
	absWorkingDir: root,
	bundle: true,
	platform: 'node',
	format: 'esm',
	target: 'node20',
	logLevel: 'warning',
	define: {'process.env.NODE_ENV': '"production"'},
	// The bundled CommonJS packages still call `require` for Node's own modules.
	banner: {
		js: "import {createRequire as $createRequire} from 'node:module'; const require = $createRequire(import.meta.url);",
	},
};

/**
 * ASCII needs no decoding, and takes half the memory. Once templates are strings, esbuild leaves other
 * characters only in regular expressions and comments.
 */
function inAscii(code) {
	const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
	return code.replace(/\\\\|\\?([\u0080-\uffff])/g, (whole, character) =>
		character ? escaped(character) : whole,
	);
}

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

/** One file with no `import` in it, between the two halves of a `wrapper` that gives it `require`. */
async function bundle(entry, [before, after], plugins = []) {
	const {outputFiles, metafile} = await esbuild.build({
		...commonOptions,
		entryPoints: [entry],
		define: {
			...commonOptions.define,

			'import.meta.url': '""',
			// Without these, ws looks for two native add-ons that we do not install.
			'process.env.WS_NO_BUFFER_UTIL': 'true',
			'process.env.WS_NO_UTF_8_VALIDATE': 'true',
		},
		banner: {js: `${before}'use strict';`},
		footer: {js: after},
		supported: {'template-literal': false},
		minifySyntax: true,
		minifyWhitespace: true,
		lineLimit: 200,
		metafile: true,
		write: false,
		plugins: [...plugins, leaveOutExitHooks, loadOnFirstCall, shareExports, requireOutsiders],
	});
	return {code: inAscii(withQuickSpreads(outputFiles[0].text)), inputs: Object.keys(metafile.inputs)};
}

function writeFiles(folder, files) {
	fs.rmSync(folder, {recursive: true, force: true});
	fs.mkdirSync(folder);
	// Starting Node's loader of ES modules would take a tenth of the time to the menu.
	fs.writeFileSync(path.join(folder, 'package.json'), '{"type": "commonjs"}\n');
	for (const [name, {code}] of Object.entries(files)) {
		fs.writeFileSync(path.join(folder, name), code, {mode: name === 'cli.js' ? 0o755 : 0o644});
	}
}

/** Writes the files into `outdir`, once they have been seen to start. If they do not, it is left as it was. */
export async function writeIfItStarts(outdir, files) {
	const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'battleship-build-'));
	try {
		writeFiles(path.join(scratch, 'dist'), files);
		await startToMenu(path.join(scratch, 'dist'), scratch);
	} finally {
		fs.rmSync(scratch, {recursive: true, force: true});
	}

	writeFiles(outdir, files);
}

export async function buildGame() {
	// A worker is also started from memory, where it is a module and has no `require` of its own.
	const asWorker = ['(function (require) {', '})(process.getBuiltinModule);'];
	const files = {
		'program.js': await bundle(
			'source/start/main.ts',
			['(async function (require, launch) {', '})'],
			[replaceInkModules(root), ignoreDevVariable, loadYogaAtOnce],
		),
		'solver-worker.js': await bundle('source/start/solver-worker.ts', asWorker, [onlyPart('jobs')]),
		'storage-worker.js': await bundle('source/start/storage-worker.ts', asWorker, [onlyPart('store')]),
		'page.html': await buildPage(root),
		'cli.js': await bundle('source/start/launch.ts', ['#!/usr/bin/env node\n', '']),
	};
	const licences = licenceNotices(Object.values(files).flatMap(({inputs}) => inputs));
	await writeIfItStarts(path.join(root, 'dist'), {...files, 'licences.txt': {code: licences}});
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
	await buildGame();
}
