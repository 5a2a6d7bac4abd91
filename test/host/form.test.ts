import fs from 'node:fs';
import {describe, expect, test} from 'vitest';
import {seededShips} from '../../scripts/harness/fleets.ts';
import {describeForm} from '../../source/client/text/analysis.ts';
import {describeLuck} from '../../source/client/text/results.ts';
import {cellsOf} from '../../source/engine/fleet/fleet.ts';
import {printLocation} from '../../source/engine/notation/notation.ts';
import {modes} from '../../source/engine/rules/modes.ts';
import {fakeClock} from '../helpers/clock.ts';
import {battle, brisk, fillableDisk} from '../helpers/matches.ts';
import {filesIn, scratch} from '../helpers/scratch.ts';
import {act, adjusted, finish, fireAt, playSolo, start, world} from '../helpers/world.ts';

const rules = modes['classic-6'];
const mean = (figures) => figures.reduce((sum, figure) => sum + figure) / figures.length;
const tableOf = async (session) =>
	(await session.send({type: 'scores'})).tables.find(({key}) => key === rules.key);
const history = async (session) => (await session.send({type: 'history', skip: 0, take: 100})).games;

async function play(place, session, games) {
	const figures = [];
	for (let game = 0; game < games; game++) {
		await place.clock.advance(60);
		await playSolo(session);
		figures.push((await adjusted(session)).adjustedScore.adjustedShots);
	}

	await session.send({type: 'awaitAdjustedScores'});
	return figures;
}

async function discard(session) {
	await start(session, {type: 'startSolo', rules});
	await fireAt(session, 'a1');
	await act(session, 'giveUp');
	await adjusted(session);
	await session.send({type: 'awaitAdjustedScores'});
}

describe('the end of a game', () => {
	test('is shown and scored first, and the figure follows, as the review gives it', async () => {
		const ada = await world().local();
		const ended = await playSolo(ada);
		expect([ended.outcome.place.rank, ended.isAdjusting, ended.adjustedScore]).toEqual([1, true, undefined]);
		const view = await adjusted(ada);
		const {review} = await ada.work({type: 'review', game: view.id, side: 0});
		expect(view.adjustedScore.adjustedShots).toBeCloseTo(review.adjustedShots);
		expect(describeLuck(view)).toMatch(/^(Good|Bad) luck .* you \d+ missiles?\.$|^Luck played no part\.$/);
	});

	test.each([
		[57, 45.2, 'Bad luck cost you 12 missiles.'],
		[46, 45.4, 'Bad luck cost you 1 missile.'],
		[38, 44.6, 'Good luck saved you 7 missiles.'],
		[45, 45.4, 'Luck played no part.'],
	])('%i shots, adjusted to %f, take one line', (shots, adjustedShots, line) => {
		const adjustedScore = {side: 0, shots, adjustedShots};
		expect(describeLuck({side: 0, policy: {}, adjustedScore})).toBe(line);
	});

	test("against a person's fleet only the winner has a figure, which is marked and stays out of form", async () => {
		const {mover, waiter} = await battle({...brisk, house: 'shoot-again'});
		const {waters, side} = waiter.game.get();
		const cells = waters[side].fleet.flatMap(cellsOf).map(printLocation);
		await finish(mover, cells);
		expect(describeLuck(await adjusted(mover))).toMatch(/^Good luck saved you about \d+ missiles\.$/);
		expect(describeLuck(await adjusted(waiter))).toBeUndefined();
		expect(await history(mover)).toMatchObject([
			{state: 'won', isChosen: true, adjustedShots: expect.any(Number)},
		]);
		expect((await tableOf(mover)).form).toBeUndefined();
	});

	test('a player who leaves at once still gets the figure, later', async () => {
		const ada = await world().local();
		await start(ada, {type: 'startSolo', rules, seed: 'unranked'});
		await finish(ada);
		await act(ada, 'leave');
		await new Promise((resolve) => ada.listen(({type}) => type === 'adjustedScoresChanged' && resolve()));
		expect(await history(ada)).toMatchObject([{adjustedShots: expect.any(Number)}]);
	});

	test('a disk that refuses the figure does not keep it from the player, and it is worked out again', async () => {
		const disk = fillableDisk('saveAdjustedScore');
		const place = world({disk});
		const ada = await place.local();
		disk.isFull = true;
		const [figure] = await play(place, ada, 1);
		disk.isFull = false;
		expect(describeForm((await tableOf(ada)).form)).toBe('No form yet, 1 being worked out, 0 discarded');
		await ada.send({type: 'awaitAdjustedScores'});
		expect((await tableOf(ada)).form.mean).toBe(figure);
	});
});

test('form is the mean of the last ten ranked games, and counts those discarded', async () => {
	const place = world();
	const ada = await place.local();
	const figures = await play(place, ada, 12);
	await discard(ada);
	await start(ada, {type: 'startSolo', rules, seed: 'known'});
	await finish(ada, seededShips('classic-6', 'known').flat());
	await adjusted(ada);
	const {form} = await tableOf(await place.local());
	expect(form).toEqual({
		mean: expect.closeTo(mean(figures.slice(2))),
		games: 10,
		dailies: 0,
		pending: 0,
		trend: figures,
		hinted: 0,
		discarded: 1,
	});
});

test("a server ranks by form beside the top ten, under each player's name of today", async () => {
	const place = world();
	const [ada, bob] = [await place.keyed('ada'), await place.keyed('bob')];
	const forms = {ada: mean(await play(place, ada, 2)), rob: mean(await play(place, bob, 3))};
	await discard(bob);
	await bob.send({type: 'rename', name: 'rob'});
	const expected = [
		{name: 'ada', form: expect.closeTo(forms.ada), games: 2, discarded: 0},
		{name: 'rob', form: expect.closeTo(forms.rob), games: 3, discarded: 1},
	].sort((a, b) => forms[a.name] - forms[b.name]);
	expect((await tableOf(await place.guest())).formTable.top).toMatchObject(expected);

	for (const file of filesIn(place.folder, /ledger|^form/)) {
		fs.rmSync(file);
	}

	await place.restart();
	const guest = await place.guest();
	expect((await tableOf(guest)).formTable.top).toEqual([]);
	await expect.poll(async () => (await tableOf(guest)).formTable.top).toMatchObject(expected);
});

test("the release's games are listed at once, and their figures follow", async () => {
	const folder = scratch();
	fs.cpSync('test/fixtures/release-1.0.0/local', folder, {recursive: true});
	const ada = await world({folder, clock: fakeClock('2026-12-25T12:00:00Z')}).local();
	const events = [];
	ada.listen(({type}) => events.push(type));
	const sunk = async () =>
		(await history(ada)).filter(({hasSunk}) => hasSunk).map((game) => game.adjustedShots);
	const before = await sunk();
	expect(new Set(before)).toEqual(new Set([undefined]));
	await ada.send({type: 'awaitAdjustedScores'});
	expect(await sunk()).toEqual(before.map(() => expect.any(Number)));
	expect(events).toEqual(before.map(() => 'adjustedScoresChanged'));
});

test('a damaged ledger is set aside and filled again, past the games that one call reads', async () => {
	const place = world();
	const ada = await place.local();
	const [figure] = await play(place, ada, 1);
	await discard(ada);
	const [, discarded] = filesIn(place.folder, /finished/).toSorted(
		(a, b) => fs.statSync(b).size - fs.statSync(a).size,
	);
	const record = JSON.parse(fs.readFileSync(discarded, 'utf8'));
	for (let copy = 0; copy < 100; copy++) {
		const id = `copy${copy}`;
		fs.writeFileSync(
			discarded.replace(/\d{8}T.*/, `20310101T000000000Z-${id}.json`),
			JSON.stringify({...record, id}),
		);
	}

	fs.writeFileSync(filesIn(place.folder, /ledger/)[0], '{"format": 1, "games": [');
	const again = await place.local();
	await tableOf(again);
	await again.send({type: 'awaitAdjustedScores'});
	expect((await tableOf(again)).form).toMatchObject({mean: figure, discarded: 101});
	expect(again.notices.all()).toEqual([expect.stringMatching(/set aside.*ledger\.json\.damaged-1/)]);
});
