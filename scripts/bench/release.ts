import {execFileSync, execSync} from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import type {Row} from './row.ts';

/** Version 1.2.0. */
const commit = '6c66e11';
/** What has been added since may cost those who do not use it no more than this. */
const allowedRatio = 1.1;

/** The released game, built from git with its own lock file and build script, and kept for the next run. */
export function buildRelease(): string {
	const folder = path.resolve('.build', `release-${commit}`);
	if (!fs.existsSync(folder)) {
		// Under another name until it is whole, so that a build which fails is not taken for a finished one.
		const cwd = `${folder}-unfinished`;
		fs.rmSync(cwd, {recursive: true, force: true});
		fs.mkdirSync(cwd, {recursive: true});
		const input = execFileSync('git', ['archive', commit], {maxBuffer: 100_000_000});
		execFileSync('tar', ['-x'], {cwd, input});
		execSync('npm ci --include=dev --ignore-scripts --no-audit --no-fund', {cwd, stdio: ['ignore', 2, 2]});
		execFileSync(process.execPath, ['scripts/build.js'], {cwd, stdio: 'inherit'});
		fs.renameSync(cwd, folder);
	}

	return path.join(folder, 'dist/cli.js');
}

/** A row that holds one of our figures to the release's. */
export function againstRelease(
	measure: string,
	ours: number,
	release: number,
	print: (figure: number) => string,
): Row {
	return {
		measure,
		result: `${print(ours)}, ${(ours / release).toFixed(2)}x the release's ${print(release)}`,
		target: `at most ${allowedRatio}x`,
		met: ours <= allowedRatio * release,
	};
}
