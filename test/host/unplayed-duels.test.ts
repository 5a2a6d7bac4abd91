import {expect, test} from 'vitest';
import {brisk, ended, pair, placeDraft} from '../helpers/matches.ts';
import {act, fireAt, world} from '../helpers/world.ts';

/** A duel in which ada has placed her fleet, and bob has done nothing. */
async function halfBegun(choices) {
	const place = world();
	const [ada, bob] = [await place.keyed('ada'), await place.keyed('bob')];
	await pair([ada, bob], choices);
	await placeDraft(ada);
	return {...place, ada, bob};
}

test('a quick match is void, and moves no rating, if one side leaves without having acted', async () => {
	const {ada, bob, clock} = await halfBegun();
	bob.close();
	await clock.advance(120);
	expect((await ended(ada)).ending).toEqual({reason: 'void'});
	expect((await ada.send({type: 'scores'})).ladder.top).toEqual([]);
});

test('a duel is void if one side sits through it without acting', async () => {
	const {ada, clock} = await halfBegun(brisk);
	await clock.advance(90);
	for (const cell of ['a1', 'a2', 'a3']) {
		await fireAt(ada, cell);
		await clock.advance(15);
	}

	expect((await ended(ada)).ending).toEqual({reason: 'void'});
});

test('giving up on an opponent who left without having acted loses nothing', async () => {
	const {ada, bob} = await halfBegun();
	bob.close();
	await act(ada, 'giveUp');
	expect((await ended(ada)).ending).toEqual({reason: 'void'});
});
