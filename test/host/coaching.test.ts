import {describe, expect, test} from 'vitest';
import {everyCell, seededShips} from '../../scripts/harness/fleets.ts';
import {describeJudgement, describeSurvival, reviewFigures} from '../../source/client/text/analysis.ts';
import {until} from '../../source/common/observable.ts';
import {cellsOf} from '../../source/engine/fleet/fleet.ts';
import {allLocations, cellIndex, includesLocation} from '../../source/engine/location.ts';
import {printLocation} from '../../source/engine/notation/notation.ts';
import {modes} from '../../source/engine/rules/modes.ts';
import {describeRound} from '../../source/features/training/text.ts';
import {isOwnTurn} from '../../source/protocol/games/views.ts';
import {fillableDisk, placeDraft} from '../helpers/matches.ts';
import {filesIn} from '../helpers/scratch.ts';
import {act, answerWith, cell, finish, fireAt, start, world} from '../helpers/world.ts';

const rules = modes['classic-6'];
// This seed hides ships at C6-D6, C1-C3 and E1-E4.
const golden = {type: 'startSolo', rules, seed: 'golden'};
const work = (session, type, given) => session.work({type, game: session.game.get().id, ...given});
const mistakesIn = ({review}) => review.shots.flatMap(({mistake}, index) => (mistake ? index : []));

const best = (odds) => odds.best;
function worst({chances}, {rules: board, shots}) {
	const fired = shots.map(({location}) => location);
	const open = allLocations(board).filter((location) => !includesLocation(fired, location));
	return open.sort((a, b) => chances[cellIndex(board, a)] - chances[cellIndex(board, b)])[0];
}

async function playRound(session, choose, place) {
	const round = [];
	while (!round.at(-1)?.summary) {
		round.push(await answerWith(session, choose, place));
	}

	return round;
}

describe('hints', () => {
	test('are given only on record, and a game played by them has no mistake', async () => {
		const ada = await world().local();
		await start(ada, golden);
		expect((await work(ada, 'advise')).refused).toMatch(/on record as hinted/);
		await act(ada, 'hint');
		while (!ada.game.get().ending) {
			await act(ada, 'fire', {cells: [(await work(ada, 'advise')).cell]});
		}

		expect(mistakesIn(await work(ada, 'review', {side: 0}))).toEqual([]);
		expect((await work(ada, 'advise')).refused).toBe('The game is over');
	});

	test('fill a salvo, and each of its shots passes a retry too', async () => {
		const ada = await world().local();
		await start(ada, {type: 'startDuel', rules, opponent: 'cadet', house: 'salvo', seed: 'golden'});
		await placeDraft(ada);
		await act(ada, 'hint');
		const {shotsDue} = await until(ada.game, isOwnTurn);
		const aimed = [];
		while (aimed.length < shotsDue) {
			aimed.push((await work(ada, 'advise', {aimed})).cell);
		}

		expect((await work(ada, 'advise', {aimed})).refused).toBe('Every shot of this turn is aimed');
		expect(await act(ada, 'fire', {cells: aimed})).toBeUndefined();
		await act(ada, 'giveUp');
		const {review} = await work(ada, 'review', {side: 0});
		for (const [shot, target] of aimed.entries()) {
			const {mistake, cost} = await work(ada, 'retry', {side: 0, shot, cell: target});
			expect([mistake, cost]).toEqual([undefined, review.shots[shot].cost]);
		}

		expect((await work(ada, 'retry', {side: 0, shot: 1, cell: aimed[0]})).code).toBe('already-guessed');
	});
});

describe('a review', () => {
	test('gives the fleet, and grades another try at a mistake', async () => {
		const ada = await world().local();
		await start(ada, golden);
		await finish(ada, ['e2', 'a6', ...everyCell('classic-6').filter((text) => !/E2|A6/.test(text))]);
		const {fleet, isChosen, review} = await work(ada, 'review', {side: 0});
		expect([fleet.map((ship) => cellsOf(ship).map(printLocation)), isChosen]).toEqual([
			seededShips('classic-6', 'golden'),
			false,
		]);
		const retry = async (target, shot = 1) => {
			const answer = await work(ada, 'retry', {side: 0, shot, cell: target});
			return answer.refused ?? describeJudgement(target, answer);
		};

		expect(await retry(cell('a6'))).toMatch(
			/^Wrong: A6 \(.*%\)\. A damaged ship was waiting at E2\. The admiral/,
		);
		expect(await retry(review.shots[1].advised)).toMatch(/^Right: /);
		expect(await retry(cell('j1'))).toMatch(/off the board/);
		expect(await retry(cell('a1'), 99)).toMatch(/^That game has only \d+ shots$/);
		expect((await work(ada, 'survival', {side: 1})).refused).toBe('Nobody placed that fleet');
	});

	test("of a lost duel has no par, and judges the player's placing", async () => {
		const ada = await world().local();
		await start(ada, {type: 'startDuel', rules, opponent: 'cadet', house: 'standard'});
		await placeDraft(ada);
		await until(ada.game, isOwnTurn);
		await fireAt(ada, 'a1');
		await act(ada, 'giveUp');
		const {review} = await work(ada, 'review', {side: 0});
		expect(reviewFigures(review).map(([label]) => label)).toEqual(['Accuracy', 'Luck']);
		expect(describeSurvival(await work(ada, 'survival', {side: 0}))).toMatch(
			/needs about \d+ shots for such a fleet, and 18 for a random one/,
		);
	});
});

describe('training', () => {
	test('gives a newcomer ten positions over every topic, which get harder, also in a later run', async () => {
		const place = world();
		const round = await playRound(await place.local(), best, place);
		expect(round.map(({number, level}) => `${number}:${level}`).join(' ')).toBe(
			'1:1 2:1 3:1 4:1 5:2 6:2 7:2 8:2 9:3 10:3',
		);
		expect(new Set(round.map(({topic}) => topic)).size).toBe(4);
		expect(describeRound(round.at(-1).summary)).toEqual([
			'You got 10 of 10 right.',
			expect.stringMatching(/^Rating \d+ \(\+\d+\)\. Streak: 10 right in a row, and 10 at best\.$/),
		]);
		expect(await (await place.local()).work({type: 'drill'})).toMatchObject({number: 1, level: 3});
	});

	test('sets own mistakes first, turned, until they are got right', async () => {
		const place = world();
		const ada = await place.local();
		await start(ada, golden);
		await finish(ada);
		const {shots} = ada.game.get().waters[1];
		const ownMistakes = (round) => round.filter(({topic}) => topic === 'own');
		const lengths = (round) => ownMistakes(round).map(({evidence}) => evidence.shots.length);

		const failed = await playRound(ada, worst, place);
		expect(ownMistakes(failed)).toEqual(failed.slice(0, 5));
		for (const {evidence} of ownMistakes(failed).filter((drill) => drill.evidence.shots.length > 1)) {
			const played = shots.slice(0, evidence.shots.length);
			expect(evidence.shots.map(({result}) => result)).toEqual(played.map(({result}) => result));
			expect(evidence.shots).not.toEqual(played);
		}

		expect(describeRound(failed.at(-1).summary).join('\n')).toMatch(
			/^You got 0 of 10 right\.\nWhat costs you most: .*\n5 mistakes of your own will come back/,
		);
		const later = await place.local();
		expect(lengths(await playRound(later, best, place))).toEqual(lengths(failed));
		expect((await later.work({type: 'drill'})).topic).not.toBe('own');
	});

	test('keeps a position until it has a real answer, and takes only one', async () => {
		const guest = await world().guest();
		const answer = (target) => guest.work({type: 'answerDrill', cell: target});
		expect((await answer(cell('a1'))).refused).toBe('No position is waiting for an answer');
		const drill = await guest.work({type: 'drill'});
		expect((await answer(drill.evidence.shots[0].location)).code).toBe('already-guessed');
		expect(await guest.work({type: 'drill'})).toEqual(drill);
		const target = worst({chances: []}, drill.evidence);
		expect((await Promise.all([answer(target), answer(target)])).filter(({refused}) => refused)).toHaveLength(
			1,
		);
		expect((await guest.work({type: 'drill'})).number).toBe(2);
	});

	test('goes on unsaved on a full disk', async () => {
		const disk = fillableDisk('changeProgress');
		const place = world({disk});
		const unsaved = async (session) =>
			describeRound((await playRound(session, best, place)).at(-1).summary).at(-1);
		disk.isFull = true;
		const ada = await place.local();
		expect(await unsaved(ada)).toBe('Your progress is not saved.');
		expect([ada.notices.all(), filesIn(place.folder, /training/)]).toEqual([
			['Your training is not being saved: the disk is full.'],
			[],
		]);
	});
});
