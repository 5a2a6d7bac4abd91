import {mkdtemp, rm, writeFile} from 'node:fs/promises';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {pathToFileURL} from 'node:url';
import {build} from 'esbuild';
import {afterAll, beforeAll, onTestFinished} from 'vitest';
import {onlyPart} from '../../scripts/build-steps/features.js';
import {createSolverPool, type SolverPool} from '../../source/solver/threads/pool.ts';

/** Bundles the worker and the pool into a folder, for the length of the calling test file. */
export function bundlePool() {
	let folder: string;

	beforeAll(async () => {
		folder = await mkdtemp(join(tmpdir(), 'battleship-solver-'));
		await build({
			entryPoints: {worker: 'source/start/solver-worker.ts', pool: 'source/solver/threads/pool.ts'},
			plugins: [onlyPart('jobs')],
			outdir: folder,
			outExtension: {'.js': '.mjs'},
			bundle: true,
			platform: 'node',
			format: 'esm',
		});
		await writeFile(join(folder, 'fragile.mjs'), "import './tripwire.mjs'; import './worker.mjs';");
		await writeFile(
			join(folder, 'tripwire.mjs'),
			`import {parentPort} from 'node:worker_threads';
		parentPort.on('message', ({kind}) => kind === 'contradiction' && process.exit(1));`,
		);
	});

	afterAll(() => rm(folder, {recursive: true, force: true}));

	function openPool(size: number, file = 'worker.mjs'): SolverPool {
		const pool = createSolverPool({workerFile: pathToFileURL(join(folder, file)), size});
		onTestFinished(() => pool.close());
		return pool;
	}

	return {openPool, pathOf: (file: string) => join(folder, file)};
}
