import {expect, test} from 'vitest';
import {modes} from '../../source/engine/rules/modes.ts';
import {simulate} from '../../source/solver/players/simulate.ts';
import {bundlePool} from './bundled-pool.ts';

const {openPool} = bundlePool();

test('a simulation comes out the same on any number of workers', async () => {
	const progress: number[] = [];
	const simulation = {
		rules: modes['classic-6'],
		levels: ['cadet', 'admiral'],
		games: 151,
		seed: 'workers',
	} as const;
	const alone = await simulate(openPool(1), {...simulation, onProgress: (done) => progress.push(done)});
	expect(await simulate(openPool(3), simulation)).toEqual(alone);
	expect(alone).toMatchObject([
		{level: 'cadet', games: 151},
		{level: 'admiral', games: 151},
	]);
	expect(progress.at(-1)).toBe(1);
});
