import {expect, test} from 'vitest';
import {isRefusal} from '../../source/engine/refusal.ts';
import {finish} from '../../source/engine/task.ts';
import {deal} from '../../source/solver/dealing/deal.ts';
import {rulesOf} from './brute-force.ts';

const apart = {apart: true};

test.each([
	[rulesOf(4, 4, '1,1,1,1,1', apart), 'cannot fit on a board of 4x4 with the ships apart'],
	[rulesOf(6, 6, '4,4,4,4,4,4,4,4,4'), /cannot fit|too crowded/],
	[rulesOf(10, 10, '5,5,4,4,3,3,3,2,2,2,2', apart), 'too crowded to deal'],
])('refusal %# names the cause, whatever the seed', (rules, cause) => {
	const refusal = finish(deal(rules, 'one'));
	expect(isRefusal(refusal) && refusal.refused).toMatch(cause);
	expect(finish(deal(rules, 'another'))).toEqual(refusal);
});
