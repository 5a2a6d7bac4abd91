import {expect, test} from 'vitest';
import {keys} from '../../scripts/harness/emulator.ts';
import {seededShips} from '../../scripts/harness/fleets.ts';
import {printReview} from '../../source/plain/analysis/review.ts';
import {shots} from '../helpers/app.tsx';
import {narrow, openDuel, openSolo} from '../helpers/games.ts';

const fleet = seededShips('classic-6', 'golden').flat();

test('a review opens on the costliest mistake, names one cell, and goes on to the next costliest', async () => {
	const app = await openSolo({
		mode: 'classic-6',
		fired: ['c3', 'c3', 'a1', ...fleet.filter((cell) => cell !== 'C3').slice(0, -1)],
	});
	await app.press(shots(fleet.filter((cell) => cell !== 'C3').slice(-1)), 'r review');
	const text = await app.press('r', /mistake 1 of.*Verdict.* play; the costliest/s);
	expect(text).not.toMatch(/admiral|Skill/);
	const {review} = await app.session.work({type: 'review', game: app.session.game.get().id, side: 0});
	const [first, second] = review.costliest.map((index) => `Shot ${index + 1} of`);
	expect(text).toContain(first);
	expect(await app.press('n', 'mistake 2 of')).toContain(second);
	await app.press(keys.home, /Shot 1 of.*Chance at C3 31\.3%/s);
	await app.press(keys.end, /Shot (\d+) of \1\b/);
	await app.press('qq', 'Quit');
	await app.openPastGames();
	await app.press('\r', first);
});

test('the chart shows that a shot was both a hit and a mistake', async () => {
	const app = await openSolo({mode: 'classic-6'});
	await app.press(`${shots(fleet)}r`, 'of 9');
	await app.press('s', /(H +){8}H *\n[ ?!]*[?!][ ?!]*\n.*! blunder/);
});

test('a review opens at 40×20', async () => {
	const app = await openSolo({mode: 'classic-6', ...narrow});
	expect(await app.press(`${shots(fleet)}r`, 'of 9')).toMatch(/costliest\s+mistake.*(likely|hit)\./s);
});

test('either side of a duel can be reviewed', async () => {
	const app = await openDuel({mode: 'classic-6', house: 'shoot-again'});
	await app.press(`\r${shots(fleet)}`, 'You win');
	await app.press('r', /ada's shots.*Shot \d of 9/s);
	await app.press('\t', /cadet's shots.*No shots were fired/s);
});

test('a review whose figures are rough says so, on the screen and in lines', async () => {
	const app = await openSolo({mode: 'classic-6'});
	// Only a game that takes the solver many seconds is really rough.
	const work = app.session.work.bind(app.session);
	app.session.work = async (...asked) => {
		const answer = await work(...asked);
		return {...answer, review: {...answer.review, isRough: true}};
	};
	await app.press(`${shots(fleet)}r`, 'The figures are rough');
	const game = await app.session.send({type: 'finished'});
	const answer = await app.session.work({type: 'review', game: game.id, side: 0});
	expect(printReview(game, answer).at(-1)).toMatch(/^The figures are rough/);
});
