// Builds our own screens on stock Ink: its compositor and caches, and whole frames.
import path from 'node:path';
import {buildGame, root} from '../build.js';

const wholeFrames = {
	name: 'whole-frames',
	setup(build) {
		build.onResolve({filter: /^\.\/painter\.ts$/}, () => ({
			path: path.join(root, 'scripts/bench/whole-frames.ts'),
		}));
	},
};

await buildGame(process.argv[2], [wholeFrames]);
