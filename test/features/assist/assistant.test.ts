import {expect, test} from 'vitest';
import {seededRandom} from '../../../source/engine/random/random.ts';
import {finish} from '../../../source/engine/task.ts';
import {Assistant, possibleSinkings} from '../../../source/features/assist/assistant.ts';
import {startJob} from '../../../source/solver/jobs.ts';
import {PositionAnalyzer} from '../../../source/solver/position-analyzer.ts';
import {cell} from '../../helpers/cells.ts';
import {rulesOf} from '../../solver/brute-force.ts';

const rules = rulesOf(5, 5, '2,1,1', {apart: true, sinking: 'wreck'});

function start(signal?: AbortSignal): Promise<Assistant> {
	const analyzer = new PositionAnalyzer();
	const ask = async (kind, question, options) => {
		options?.signal?.throwIfAborted();
		return finish(startJob(analyzer, kind, question));
	};

	return Assistant.start({rules, level: 'admiral', solver: {ask}, random: seededRandom('assist'), signal});
}

test('ships of one name are offered once, and sink in turn', async () => {
	const assistant = await start();
	const offered = (name) => possibleSinkings(assistant.get().waters, cell(name));
	expect(offered('a1')).toEqual([{location: cell('a1'), result: 'sunk', ship: 1, wreck: [cell('a1')]}]);
	await assistant.record({location: cell('a1'), result: 'sunk', ship: 1});
	expect(offered('e5')).toMatchObject([{ship: 2}]);
	await assistant.record({location: cell('e5'), result: 'sunk', ship: 1});
	expect(assistant.get().waters.sunk).toEqual([false, true, true]);
	expect(offered('c3')).toEqual([]);
	expect((await assistant.record({location: cell('c3'), result: 'sunk', ship: 1})).refused).toMatch(
		/cannot be true/,
	);
});

test('a hit beside a wreck is refused', async () => {
	const assistant = await start();
	await assistant.record({location: cell('a1'), result: 'sunk', ship: 1});
	expect((await assistant.record({location: cell('b2'), result: 'hit'})).refused).toMatch(/cannot be true/);
});

test('aborting drops the work, and leaves the advice as it was', async () => {
	const stop = new AbortController();
	const assistant = await start(stop.signal);
	const before = assistant.get();
	stop.abort(new Error('screen closed'));
	await expect(assistant.record({location: cell('a1'), result: 'miss'})).rejects.toThrow('screen closed');
	expect(assistant.get()).toBe(before);
});
