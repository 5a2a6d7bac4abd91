// Gets a checkout ready to run: installs what is missing and builds what is stale.
import {execSync} from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import {fileURLToPath} from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));

function readJson(file) {
	const full = path.join(root, file);
	return fs.existsSync(full) ? JSON.parse(fs.readFileSync(full, 'utf8')) : {};
}

/** Its output goes to standard error, so that `npm start -- scores --json` still prints only JSON. */
function npm(command) {
	execSync(`npm ${command}`, {cwd: root, stdio: ['ignore', 2, 2]});
}

function changedAt(file) {
	return fs.statSync(path.join(root, file), {throwIfNoEntry: false})?.mtimeMs ?? 0;
}

/** `wanted` is an exact version, or an alias of one: `npm:NAME@VERSION`. */
function isInstalled(folder, wanted) {
	const {name, version} = readJson(`node_modules/${folder}/package.json`);
	return wanted === version || wanted === `npm:${name}@${version}`;
}

const {dependencies, devDependencies} = readJson('package.json');
const wanted = Object.entries({...dependencies, ...devDependencies});
if (!wanted.every(([name, version]) => isInstalled(name, version))) {
	// From a git URL this runs inside another install, whose settings it must not take on.
	npm('install --global=false --include=dev --ignore-scripts --no-save --no-audit --no-fund --dry-run=false');
}

const inputs = ['source', 'scripts/build-steps']
	.flatMap((folder) =>
		fs.readdirSync(path.join(root, folder), {recursive: true}).map((file) => path.join(folder, file)),
	)
	.filter((file) => /\.(tsx?|c?js|html|css|svg)$/.test(file))
	.concat('package.json', 'scripts/build.js');
if (inputs.some((file) => changedAt(file) > changedAt('dist/cli.js'))) {
	const {buildGame} = await import('./build.js');
	await buildGame();
}
