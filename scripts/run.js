// Runs one of the TypeScript scripts beside this file, which Node 20 cannot do by itself.
import {execFileSync, spawnSync} from 'node:child_process';
import path from 'node:path';
import {fileURLToPath} from 'node:url';

execFileSync(process.execPath, [fileURLToPath(new URL('prepare.js', import.meta.url))], {
	stdio: 'inherit',
});

const {default: esbuild} = await import('esbuild');
const {commonOptions, root} = await import('./build.js');
const [script, ...words] = process.argv.slice(2);
const outfile = path.join(root, '.build', `${path.dirname(script)}.js`);
await esbuild.build({
	...commonOptions,
	entryPoints: [path.join(root, 'scripts', script)],
	outfile,
	packages: 'external',
	// Ink comes in with the features, and this file of it imports a package that is not installed.
	external: ['./devtools.js'],
});
process.exitCode =
	spawnSync(process.execPath, [outfile, ...words], {cwd: root, stdio: 'inherit'}).status ?? 1;
