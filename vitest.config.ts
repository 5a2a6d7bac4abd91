import os from 'node:os';
import {fileURLToPath} from 'node:url';
import {defineConfig} from 'vitest/config';

export default defineConfig({
	// Ink does not export the modules that our compositor shares with it.
	resolve: {alias: {'ink/build': fileURLToPath(new URL('node_modules/ink/build', import.meta.url))}},
	test: {
		include: ['test/**/*.test.{ts,tsx}'],
		testTimeout: 120_000,
		// Most tests wait on other processes, so even two cores can carry two files at once.
		maxWorkers: Math.max(2, os.availableParallelism() - 1),
		expect: {poll: {timeout: 20_000, interval: 10}},
	},
});
