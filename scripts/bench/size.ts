import {execSync} from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import {gzipSync} from 'node:zlib';
import type {Row} from './row.ts';

function bytesIn(folder: string): number {
	return fs
		.readdirSync(folder, {recursive: true, encoding: 'utf8'})
		.map((file) => fs.lstatSync(path.join(folder, file)))
		.reduce((sum, stats) => sum + (stats.isFile() ? stats.size : 0), 0);
}

/** Packs the game and installs it as a user would, which needs the registry. */
function installedBytes(home: string): number {
	const run = (command: string, cwd: string): string =>
		execSync(`npm ${command} --ignore-scripts --silent`, {cwd, encoding: 'utf8'}).trim();
	const tarball = run(`pack "${process.cwd()}"`, home);
	run(`install --prefix . --no-audit --no-fund ./${tarball}`, home);
	return bytesIn(path.join(home, 'node_modules'));
}

export async function benchSize(home: string): Promise<Row[]> {
	const page = gzipSync(fs.readFileSync('dist/page.html')).length;
	const installed = installedBytes(home);
	return [
		{
			measure: 'The page, compressed',
			result: `${Math.round(page / 1000)} KB`,
			target: 'under 200 KB',
			met: page < 200_000,
		},
		{
			measure: 'The install, with its dependencies',
			result: `${(installed / 1_000_000).toFixed(1)} MB`,
			target: 'under 8 MB',
			met: installed < 8_000_000,
		},
	];
}
