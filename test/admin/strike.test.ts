import fs from 'node:fs';
import path from 'node:path';
import {expect, test} from 'vitest';
import {modes} from '../../source/engine/rules/modes.ts';
import {administered} from '../helpers/admin.ts';
import {ended, pair, placeDraft} from '../helpers/matches.ts';
import {filesIn} from '../helpers/scratch.ts';
import {act, adjusted, finish, playSolo, start} from '../helpers/world.ts';

const rules = modes['classic-6'];

async function tableOf(session) {
	await session.send({type: 'awaitAdjustedScores'});
	return (await session.send({type: 'scores'})).tables.find(({key}) => key === rules.key);
}

test('a struck game leaves every table, stays in History, and comes back as it was', async () => {
	const place = administered();
	const ada = await place.withKey('ada');
	const games = [];
	for (let game = 0; game < 3; game++) {
		await playSolo(ada);
		games.push(await adjusted(ada));
		await place.clock.advance(1);
	}

	const [best, next] = games.toSorted((a, b) => a.adjustedScore.shots - b.adjustedScore.shots);
	const before = await tableOf(ada);
	expect(before.ranking.top).toMatchObject([{game: best.id}]);
	await place.must('strike', {game: best.id.toUpperCase()});
	const struck = {
		ranking: {top: [{game: next.id}]},
		own: {played: 2},
		form: {games: 2, discarded: 0},
		formTable: {top: [{games: 2}]},
	};
	expect(await tableOf(ada)).toMatchObject(struck);
	expect(await ada.send({type: 'finished', game: best.id})).toMatchObject({unranked: 'struck'});

	const derived = filesIn(place.folder, /^(scores|form)|career|ledger/);
	expect(derived.map((file) => path.basename(file)).sort()).toEqual([
		'career.json',
		'classic-6.json',
		'classic-6.json',
		'ledger.json',
	]);
	for (const file of derived) {
		fs.rmSync(file);
	}

	await tableOf(ada);
	expect(await tableOf(ada)).toMatchObject(struck);
	await place.must('unstrike', {game: best.id});
	await tableOf(ada);
	expect(await tableOf(ada)).toMatchObject({
		...before,
		own: {...before.own, histogram: expect.arrayContaining(before.own.histogram)},
	});
});

test('a struck duel is taken out of the ladder and of both records', async () => {
	const place = administered();
	const [ada, bob] = [await place.withKey('ada'), await place.withKey('bob')];
	await pair([ada, bob]);
	await Promise.all([ada, bob].map(placeDraft));
	await act(bob, 'giveUp');
	const {id} = await ended(ada);
	expect(place.log).toContain(`duel ${id} ended: resigned; ada beat bob`);
	const ladder = await place.rows('ladder');
	expect(ladder).toHaveLength(2);
	await place.must('strike', {game: id});
	expect(await place.rows('ladder')).toEqual([]);
	expect(await place.rows('players')).toMatchObject(
		new Array(2).fill({games: 1, duelsWon: 0, duelsLost: 0, rating: null}),
	);
	expect(await place.rows('games')).toMatchObject(new Array(2).fill({id, struck: true}));
	await place.must('unstrike', {game: id});
	expect(await place.rows('ladder')).toEqual(ladder);
});

test('a daily board, whose id everybody shares, needs its player, who gets no second attempt', async () => {
	const place = administered();
	const sessions = [await place.withKey('ada'), await place.withKey('bob')];
	for (const session of sessions) {
		await start(session, {type: 'openDaily'});
		await finish(session);
	}

	const {id} = sessions[0].game.get();
	expect((await place.order('strike', {game: id})).refused).toMatch(/2 players .* --player NAME/);
	expect((await place.order('strike', {game: '../x'})).refused).toMatch(/Nobody has a finished game/);
	await place.must('strike', {game: id, player: 'bob'});
	expect(await place.rows('daily')).toMatchObject([{rank: 1, name: 'ada'}]);
	await act(sessions[1], 'leave');
	expect(await start(sessions[1], {type: 'openDaily'})).toMatchObject({phase: 'over', unranked: 'struck'});
});
