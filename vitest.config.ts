import fs from 'node:fs';
import os from 'node:os';
import {fileURLToPath} from 'node:url';
import {defineConfig} from 'vitest/config';

/** Checks that take long: many samples, injected faults, a browser, other SSH clients, or a tour of every screen. */
const soak = ['test/**/*.slow.test.{ts,tsx}'];
/** Pure code, which needs no file, process or connection. */
const unit = [
	'test/{engine,scoring,solver,client}/**/*.test.ts',
	'test/features/assist/{assistant,shot-list}.test.ts',
	'test/features/puzzles/unit/*.test.ts',
	'test/layers.test.ts',
];

const globalSetup = 'scripts/harness/kept-code.ts';

/** Waiting for the disk is most of many tests' time, so their folders are in memory if there is room. The soak's never are. */
function scratchRoot(): string {
	const memory = '/dev/shm';
	try {
		fs.accessSync(memory, fs.constants.W_OK);
		const {bavail, bsize} = fs.statfsSync(memory);
		return bavail * bsize > 1024 ** 3 ? memory : os.tmpdir();
	} catch {
		return os.tmpdir();
	}
}

export default defineConfig({
	// Ink does not export the modules that our compositor shares with it.
	resolve: {alias: {'ink/build': fileURLToPath(new URL('node_modules/ink/build', import.meta.url))}},
	test: {
		testTimeout: 120_000,
		// Most tests wait on other processes, so even two cores can carry two files at once.
		maxWorkers: Math.max(2, os.availableParallelism() - 1),
		// Loading the source again for each file would take longer than most of the tests.
		isolate: false,
		expect: {poll: {timeout: 20_000, interval: 10}},
		projects: [
			{extends: true, test: {name: 'unit', include: unit, exclude: soak}},
			{
				extends: true,
				test: {
					name: 'integration',
					include: ['test/**/*.test.{ts,tsx}'],
					exclude: [...unit, ...soak],
					globalSetup,
					env: {TMPDIR: scratchRoot()},
				},
			},
			{extends: true, test: {name: 'soak', include: soak, globalSetup}},
		],
	},
});
