import {expect, test} from 'vitest';
import {forgetDuels} from '../../source/client/actions.ts';
import {describeLuck, describeRemarks} from '../../source/client/text/results.ts';
import {until} from '../../source/common/observable.ts';
import {allLocations} from '../../source/engine/location.ts';
import {modes} from '../../source/engine/rules/modes.ts';
import {isOwnTurn} from '../../source/protocol/games/views.ts';
import {act, adjusted, cell, start, world} from '../helpers/world.ts';

const rules = modes['classic-8'];
const across = (bow) => ({bow: cell(bow), direction: 'across'});
const habit = [across('a1'), across('a6'), across('h1'), across('h6'), {bow: cell('b8'), direction: 'down'}];
const nemesis = {type: 'startDuel', rules, opponent: 'nemesis', house: 'standard'};

async function place(clock, session, opening, ships = habit) {
	await clock.advance(60);
	await start(session, opening);
	expect(await act(session, 'place', {ships})).toBeUndefined();
}

async function resignFive(clock, session, opening = {...nemesis, opponent: 'cadet'}, ships = habit) {
	for (let duel = 0; duel < 5; duel++) {
		await place(clock, session, opening, ships);
		await act(session, 'giveUp');
		await adjusted(session);
	}
}

/** Plays a duel out by firing in reading order. */
async function duel(clock, session, opening = nemesis) {
	await place(clock, session, opening);
	for (const target of allLocations(rules)) {
		if (!(await until(session.game, (view) => view.ending || isOwnTurn(view))).ending) {
			await act(session, 'fire', {cells: [target]});
		}
	}

	const view = await adjusted(session);
	return {...view, shots: view.waters[0].shots};
}

test('nemesis finds a fleet that it has met five times, says why, and can be made to forget', async () => {
	const {clock, local} = world();
	await resignFive(clock, await local());
	const ada = await local();
	const learned = await duel(clock, ada);
	expect(learned.shots.length).toBeLessThanOrEqual(20);
	expect(describeRemarks(learned)).toMatch(/^Nemesis has noticed: you /);
	expect(describeLuck(learned)).toBeUndefined();

	await forgetDuels(ada).run();
	const forgotten = await duel(clock, await local());
	expect(forgotten.shots.length).toBeGreaterThan(25);
	expect(describeRemarks(forgotten)).not.toBe(describeRemarks(learned));
});

test('it learns nothing from another player, another board or a game in play, and no other level learns', async () => {
	const {clock, keyed} = world();
	const [ada, bob] = [await keyed('ada'), await keyed('bob')];
	await resignFive(clock, bob);
	await resignFive(clock, ada, {...nemesis, opponent: 'cadet', rules: modes['classic-10']});
	for (let unfinished = 0; unfinished < 5; unfinished++) {
		await place(clock, ada, {...nemesis, opponent: 'cadet'});
	}

	expect((await duel(clock, ada)).shots.length).toBeGreaterThan(25);
	const plain = await duel(clock, bob, {...nemesis, opponent: 'admiral'});
	expect([plain.shots.length > 25, describeRemarks(plain)]).toEqual([true, undefined]);
});

test('a seeded duel repeats, whatever was played in between', async () => {
	const {clock, local} = world();
	const ada = await local();
	const seeded = {...nemesis, seed: 'again'};
	const first = await duel(clock, ada, seeded);
	await resignFive(clock, ada);
	expect((await duel(clock, ada, seeded)).waters).toEqual(first.waters);
});
