import {expect, test} from 'vitest';
import {Observable, until} from '../../source/common/observable.ts';
import {administered} from '../helpers/admin.ts';
import {adjusted, finish, start} from '../helpers/world.ts';

/** Two keys play the daily board. The second's adjusted score is held up on its way to storage. */
async function withLateFigure() {
	const step = new Observable('passing');
	const disk = (transport) => async (call) => {
		if (step.get() !== 'passing' && call.method === 'enterAdjusted') {
			step.set('held');
			await until(step, (now) => now === 'passing');
		}

		return transport(call);
	};

	const place = administered({disk});
	const [early, late] = [await place.withKey('early'), await place.withKey('late')];
	await start(early, {type: 'openDaily'});
	await finish(early);
	const earlyScore = (await adjusted(early)).adjustedScore.adjustedShots;
	await early.send({type: 'awaitAdjustedScores'});
	await place.clock.advance(1);
	step.set('holding');
	await start(late, {type: 'openDaily'});
	const {id} = await finish(late);
	await until(step, (now) => now === 'held');

	async function rowsOnceEntered() {
		step.set('passing');
		await place.host().scoreAdjuster.caughtUp('late');
		await (late.game.get() && adjusted(late));
		return place.rows('daily');
	}

	return {place, id, earlyScore, rowsOnceEntered};
}

test('a figure that comes after its game was struck does not bring the game back', async () => {
	const {place, id, rowsOnceEntered} = await withLateFigure();
	await place.must('strike', {game: id, player: 'late'});
	expect(await rowsOnceEntered()).toMatchObject([{name: 'early'}]);
});

test("one that comes after a join does not take the place of the other account's first attempt", async () => {
	const {place, id, earlyScore, rowsOnceEntered} = await withLateFigure();
	await place.list({late: 'ada', early: 'ada'});
	expect(await rowsOnceEntered()).toMatchObject([{name: 'ada', adjustedShots: earlyScore}]);
	expect((await place.rows('games')).find((game) => game.id === id).adjustedShots).toBeCloseTo(earlyScore, 2);
});
